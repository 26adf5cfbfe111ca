import codecs
import csv
from itertools import pairwise
from statistics import fmean

import pytest
from hypothesis import given

from game.errors import BadFile
from game.fights.armoury import BUNDLED_ARMOURY, armoury_bytes, load_armoury, load_draft
from game.fights.joust import DUEL_STAMINA, Knight, Lance
from game.fights.odds import joust_odds
from tests.support.mangling import check_message, in_linear_time, mangled_files

CLEAN = "weapon,hit_chance,stamina_cost\népée,10,5\nmast,30,40\n"
WEAPONS = (Lance("épée", 10, 5), Lance("mast", 30, 40))


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "armoury.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_armoury(path)

    return load


SAVED_FORMS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "pipes": CLEAN.replace(",", "|"),
    "spaces": CLEAN.replace(",", " , "),
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "no final newline": CLEAN.strip(),
    "headers retyped": "Weapon,Hit Chance (%), STAMINA-COST\népée,10,5\nmast,30,40",
    "columns reordered": "stamina_cost,weapon,hit_chance\n5,épée,10\n40,mast,30",
    "percent signs": CLEAN.replace("10", "10%").replace("30", "30.00 %"),
    "decimal commas": "weapon;hit_chance;stamina_cost\népée;10,0;5,00\nmast;30;40",
    "blank rows": "\n" + CLEAN.replace("\n", "\n,,\n\n"),
    "title": "My weapons, by weight,,\n\n" + CLEAN,
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "extra columns": ',weapon,notes,hit_chance,stamina_cost\n1,épée,"a,\nb",10,5\n2,mast,,30,40,,',
    "exponents": CLEAN.replace("30", "3.0E+01"),
    "comment": CLEAN.replace("mast", "# heavy ones\nmast"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "colour codes": CLEAN.replace("mast", "\x1b[32mmast\x1b[0m"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "quoted": '"weapon","hit_chance","stamina_cost"\n"épée","10","5"\n"mast","30","40"',
}


@pytest.mark.parametrize("content", SAVED_FORMS.values(), ids=SAVED_FORMS)
def test_each_saved_form_reads_like_the_clean_file(load, content):
    assert load(content) == WEAPONS


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (CLEAN.replace("30", "0.3"), 'row 3, column hit_chance: "0.3" could mean 0.3% or 30%'),
        (CLEAN.replace("30", "101"), 'row 3, column hit_chance: "101" is not a whole percentage'),
        (CLEAN.replace("30", "30.5"), '"30.5" is not a whole percentage from 0 to 100'),
        (CLEAN.replace(",5", ",0"), 'row 2, column stamina_cost: "0" is not a whole number from 1'),
        (CLEAN.replace("40", "1.000"), "could hold decimals or thousands"),
        (CLEAN.replace(",40", ""), "row 3, column stamina_cost: it is empty"),
        (CLEAN.replace("mast", "x" * 41), "longer than 40 characters"),
        (CLEAN.replace("mast", "ÉPÉE"), 'row 3, column weapon: "ÉPÉE" is already in row 2'),
        (CLEAN.replace("40", "5"), '"mast" hits more often than "épée", so it must cost more'),
        (CLEAN.replace("mast", "mast, oak"), "row 3: has more cells than the header"),
        ("Title\n\n" + CLEAN.replace("30", "x"), "row 5, column hit_chance"),
        (CLEAN.replace(",stamina_cost", ",price"), "the column stamina_cost is missing"),
        (CLEAN.replace("weapon,", "weapon,Weapon,"), "the column weapon appears 2 times"),
        ("épée,10,5\nmast,30,40", "no header row was found"),
        (CLEAN + "Total,40,45\n", "row 4: looks like a row of totals"),
        (CLEAN.replace("mast", "ma\0\0st"), "not a text file"),
        (CLEAN.replace("30", "3E-01"), '"3E-01" could mean 0.3% or 30%'),
        ("", "no header row was found"),
        (CLEAN.rsplit("mast")[0], "at least two weapons"),
        (CLEAN + "pole,1,1\n" * 24, "has 26 rows, and the limit is 25"),
        (CLEAN + "\n" * 300_000, "larger than the limit of 256 KiB"),
        (b"PK\3\4\0\0\0\0\xff\xd8", "not a text file"),
    ],
    ids=lambda value: repr(value[-30:]),
)
def test_what_is_ambiguous_or_out_of_range_is_refused_with_its_cause(load, content, problem):
    with pytest.raises(BadFile) as error:
        load(content)
    assert problem in str(error.value)


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+1 lance", "-x", "@SUM(A1)", "'=x", "''=x", "'tis", "007", "1/2", 'a "b", c;', "槍"],
)
def test_a_written_name_is_text_to_a_spreadsheet_and_reads_back_unchanged(load, name):
    armoury = (Lance(name, 10, 5), WEAPONS[1])
    written = armoury_bytes(armoury)
    cell = list(csv.reader(written.decode("utf-8-sig").splitlines()))[1][0]
    assert cell[0] not in "=+-@0123456789"
    assert load(written) == armoury


def test_the_bundled_armoury_makes_the_secret_pick_a_mind_game():
    armoury = load_armoury()
    assert len(armoury) == 5
    for lighter, heavier in pairwise(armoury):
        assert lighter.hit_chance < heavier.hit_chance
        assert lighter.stamina_cost < heavier.stamina_cost
    knights = [Knight("", DUEL_STAMINA, weapon) for weapon in armoury]
    for knight in knights:
        scores = [joust_odds((knight, rival)).score for rival in knights if rival != knight]
        assert 0.47 <= fmean(scores) <= 0.53
        assert max(scores) >= 0.54
        assert min(scores) <= 0.46


@given(
    mangled_files(
        BUNDLED_ARMOURY.read_text("utf-8"),
        'My lances\n\nWeapon;Hit Chance (%);Cost;Notes\n"oak; old";30%;40,0;x\n\'=reed;3;1E+01;\n',
    )
)
def test_a_mangled_file_is_refused_or_can_be_saved_and_read_again(tmp_path_factory, content):
    (path := tmp_path_factory.getbasetemp() / "mangled.csv").write_bytes(content)
    try:
        armoury = load_draft(path)
    except BadFile as error:
        check_message(error)
    else:
        path.write_bytes(armoury_bytes(armoury))
        assert load_draft(path) == armoury


def test_a_long_run_of_returns_is_read(load):
    with in_linear_time():
        assert load(CLEAN + "\r" * 250_000) == WEAPONS
