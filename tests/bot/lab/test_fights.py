import codecs
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import BadFile
from game.lab.fighters import CREATURE, GRAND_KNIGHT, read_pair
from game.words import one_line
from tests.support.mangling import check_message, mangled_files

CREATURES = """\
name,type,pronoun,hit_points,strength,skill,armor_class,weapon,damage_modifier,hit_verb,miss_verb
Zoë,ratcatcher,her,50,15,15,5,broom,3,pokes,sweeps past
Snik,goblin,its,50,15,15,5,ladle,0,clonks,flails at
"""
KNIGHTS = "name,stamina,weapon,hit_chance,stamina_cost\nZoë,50,oak,30,10\nBo,50,ash,15,5\n"
TYPED_KNIGHTS = "Zoë\n50\noak\n30%\n10\nBo\n50\nash\n15\n5\n"
FILES = {"combat": CREATURES, "joust": KNIGHTS}


@pytest.fixture
def lab(grue, tmp_path):
    def lab(command, content, *options):
        data = content if isinstance(content, bytes) else content.encode()
        (tmp_path / "in.csv").write_bytes(data)
        return grue(command, "in.csv", *options)

    return lab


def test_a_fight_shows_the_fighters_every_round_and_the_result(lab):
    run = lab(
        "combat", "name,hp,strength,skill,ac,modifier\nAda,9,0,0,0,4\nBo,8,0,0,0,1", "--seed=1"
    )
    assert run.out == (
        "Ada, with bare hands (+4 damage): 9 hit points, strength 0, skill 0, armor class 0\n"
        "Bo, with bare hands (+1 damage): 8 hit points, strength 0, skill 0, armor class 0\n"
        "\nAda strikes first.\n"
        "\nRound 1\n"
        "  Ada the nondescript creature strikes Bo the nondescript creature with its bare hands"
        " (4 damage)\n"
        "  Bo the nondescript creature strikes Ada the nondescript creature with its bare hands"
        " (1 damage)\n"
        "  Hit points: Ada 8, Bo 4\n"
        "\nRound 2\n"
        "  Ada the nondescript creature strikes Bo the nondescript creature with its bare hands"
        " (4 damage)\n"
        "  Hit points: Ada 8, Bo 0\n"
        "\nBo dies. Ada is victorious!\n"
    )
    assert (run.status, run.err) == (0, "")


@pytest.mark.parametrize("command", [["combat"], ["joust"], ["joust", "--grand"]])
def test_an_unseeded_fight_names_the_seed_that_repeats_it(lab, command):
    arguments = command[0], FILES[command[0]], *command[1:]
    first = lab(*arguments)
    assert lab(*arguments, "--seed", first.err.split()[-1]).out == first.out
    assert len({lab(*arguments, "--seed", seed).out for seed in range(4)}) > 1


@pytest.mark.parametrize(
    ("command", "odds"),
    [
        ("combat", {"first": 0.806235, "second": 0.193765, "draw": 0}),
        ("joust", {"first": 0.550716, "second": 0.314499, "draw": 0.134785}),
    ],
)
def test_odds_as_json_and_as_text(lab, command, odds):
    run = lab(command, FILES[command], "--odds", "--json")
    assert json.loads(run.out) == pytest.approx(odds, abs=5e-7)
    assert f"{odds['first']:.4%}  Zoë (first) wins" in lab(command, FILES[command], "--odds").out


def test_a_fight_as_json_is_the_fight_that_the_text_tells(lab):
    text = lab("combat", CREATURES, "--seed", 0).out
    record = json.loads(lab("combat", CREATURES, "--seed", 0, "--json").out)
    assert (record["kind"], record["seed"]) == ("combat", 0)
    assert len(record["rounds"]) == text.count("\nRound ")
    assert all(event["text"] in text for told in record["rounds"] for event in told["events"])
    assert record["result"] == ("first" if text.endswith("Zoë is victorious!\n") else "second")


def test_the_grand_joust_takes_an_optional_build(lab):
    content = KNIGHTS.replace("cost", "cost,Build").replace(",10", ",10,Nimble")
    record = json.loads(lab("joust", content, "--grand", "--json").out)
    assert record["kind"] == "grand-joust"
    assert [each["figures"].split(",")[0] for each in record["fighters"]] == ["nimble", "mighty"]
    refused = lab("joust", content.replace("Nimble", "tall"), "--grand")
    assert 'row 2, column build: "tall" is not nimble, mighty or ironclad' in refused.err


def test_a_bad_answer_is_explained_and_asked_again(grue, lab):
    run = grue("joust", "--seed", 1, typed="\n" + TYPED_KNIGHTS.replace("30%", "0.3\nlots\n30"))
    assert "It is empty, and needs a name." in run.out
    assert '"0.3" could mean 0.3% or 30%' in run.out
    assert run.out.count("Hit chance (0 to 100%):") == 4
    assert run.out.endswith(lab("joust", KNIGHTS, "--seed", 1).out)


def test_with_json_the_prompts_go_to_stderr_and_enter_takes_the_default(grue):
    run = grue("combat", "--odds", "--json", typed="\n" * 22)
    assert json.loads(run.out)["first"] == pytest.approx(0.545677, abs=5e-7)
    assert "Skill (0 to 25) [15]:" in run.err


def test_input_that_ends_early_is_exit_1_and_says_where(grue):
    run = grue("joust", "--json", typed=TYPED_KNIGHTS.removesuffix("15\n5\n"))
    assert (run.status, run.out) == (1, "")
    assert "The input ended before the second knight's hit chance was given." in run.err


def retyped(text):
    header, rest = text.split("\n", 1)
    return header.replace("_", " ").replace("armor", "armour").title() + "\n" + rest


SAVED_FORMS = {
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "pipes": lambda text: text.replace(",", "|"),
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "headers retyped": retyped,
    "reordered": lambda text: "\n".join(",".join(r.split(",")[::-1]) for r in text.split("\n")),
    "percent signs": lambda text: text.replace(",30,", ",30%,"),
    "exponents": lambda text: text.replace("50", "5.0E+01"),
    "blank rows": lambda text: text.replace("\n", "\n,,,\n\n"),
    "comment": lambda text: text.replace("\n", "\n# as of May\n", 1),
    "title": lambda text: "Name and shame\n\n" + text,
    "extra columns": lambda text: text.replace("\n", ",notes\n"),
    "a third fighter": lambda text: text + text.splitlines()[1],
}


@pytest.mark.parametrize("command", FILES)
@pytest.mark.parametrize("saved", SAVED_FORMS.values(), ids=SAVED_FORMS)
def test_each_saved_form_gives_the_clean_files_fight(lab, command, saved):
    clean = lab(command, FILES[command], "--seed", 1)
    assert clean.status == 0
    assert lab(command, saved(FILES[command]), "--seed", 1) == clean


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("15,5,broom", "26,5,broom", 'row 2, column skill: "26" is not a whole number from 0 to'),
        ("5,ladle", "21,ladle", 'row 3, column armor_class: "21" is not a whole number from 0'),
        ("its,50", "its,0", 'row 3, column hit_points: "0" is not a whole number from 1 to 10000'),
        ("its,50", "its,10001", "is not a whole number from 1 to 10000"),
        ("her,50", "she,50", 'row 2, column pronoun: "she" is not his, her, their or its'),
        ("strength", "strenght", 'the column strength is missing, and "strenght" looks like it'),
        ("skill", "Skil", 'the column skill is missing, and "Skil" looks like it'),
        ("damage_modifier", "dmg mod", 'damage_modifier is missing, and "dmg mod" looks like it'),
        (CREATURES.splitlines()[2], "", "a fight needs two creatures"),
        ("flails at", "flails at" + "\nRat" * 999, "has 1001 rows, and the limit is 1000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_exit_1_with_row_column_and_cause(lab, old, new, problem):
    run = lab("combat", CREATURES.replace(old, new))
    assert (run.status, run.out) == (1, "")
    assert problem in run.err


@pytest.mark.parametrize(
    ("top", "said"),
    [
        ("Name,Mt,Hit,Weight", 'row 1: no figures can be read, since no column is called "Mt", '),
        ("Monster,Attack,Hit Damage Points", '"Monster", "Attack" or "Hit Damage Points". The'),
        ("Beasts, mine\n\nMonster;Mt;Def", "row 3: no figures can be read, since no column is"),
        ("Ogre,5,90", "no header row was found"),
    ],
)
def test_a_file_with_no_known_figure_is_refused_by_its_headings(lab, top, said):
    run = lab("combat", f"{top}\nKnight,5,90\nArmor,8,70\n", "--odds")
    assert (run.status, run.out) == (1, "")
    assert said in run.err
    assert "The columns are name, " in run.err


def test_a_default_is_announced_when_an_unknown_column_might_have_been_meant(lab):
    run = lab("combat", CREATURES.replace("strength", "might"), "--odds", "--json")
    assert run.err == 'in.csv: ignored "might", and took the default for strength.\n'
    assert json.loads(run.out)["first"] == pytest.approx(0.806235, abs=5e-7)


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        ("Cy,lots,elm,15,5", 'row 4, column stamina: "lots" is not a whole number'),
        ("Cy,50,elm, old,15,5", "row 4: has more cells than the header"),
        ("Total,100,,45,15", "row 4, column weapon: it is empty"),
        ("Cy\n" * 5, "... and 10 more in rows that are not used"),
    ],
)
def test_a_mistake_in_a_row_that_does_not_fight_is_only_a_warning(lab, row, warning):
    run = lab("joust", KNIGHTS + row, "--seed", 1, "--json")
    assert (run.status, run.out) == (0, lab("joust", KNIGHTS, "--seed", 1, "--json").out)
    assert warning in run.err
    assert "That row is not used." in run.err


def test_a_row_of_totals_never_fights(lab):
    run = lab("joust", KNIGHTS.replace("Bo,", "Total,"))
    assert (run.status, "row 3: looks like a row of totals" in run.err) == (1, True)


@pytest.mark.parametrize(
    ("form", "sample"),
    [
        (CREATURE, "name\ttype\thp\tskill\tac\tmodifier\nMaud\trat\t50\t15\t5\t-2\nSnik\n# note\n"),
        (
            GRAND_KNIGHT,
            "knight|stamina|weapon|hit|cost|build\nAl|50|ash|30|10|nimble\nBo|9|elm|15|5|\n",
        ),
    ],
    ids=["creatures", "knights"],
)
@given(data=st.data())
def test_a_mangled_file_is_refused_or_gives_two_named_fighters(
    tmp_path_factory, form, sample, data
):
    path = tmp_path_factory.getbasetemp() / "mangled.csv"
    path.write_bytes(data.draw(mangled_files(sample, f"{sample}Cy|x|||\n")))
    try:
        pair, messages = read_pair(path, form)
    except BadFile as error:
        pair, messages = (), [error]
    assert all(fighter.name == one_line(fighter.name) != "" for fighter in pair)
    for message in messages:
        check_message(message)
