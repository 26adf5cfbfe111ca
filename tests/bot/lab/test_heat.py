import re

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.lab.heat import KEY, SHADES, shade_of
from bot.lab.report import grand_report, report
from bot.terminal import display
from bot.terminal.display import show
from game.fights.armoury import load_armoury
from game.lab.balance import matchups
from game.lab.search import suggest


def test_each_shade_begins_where_the_key_says():
    assert tuple(shade_of(int(score) / 100) for score in KEY) == SHADES
    assert (shade_of(0), shade_of(1)) == (SHADES[0], SHADES[-1])
    assert shade_of(0.5394) == shade_of(0.51) != shade_of(0.5396) == shade_of(0.54)


@pytest.mark.parametrize("tables", [report, grand_report])
def test_colour_adds_a_key_and_moves_no_figure(tables, monkeypatch, capsys):
    armoury = load_armoury()[:3]
    show(*tables(armoury))
    piped = capsys.readouterr().out
    monkeypatch.setattr(display, "takes_colour", lambda _: True)
    show(*tables(armoury))
    coloured = capsys.readouterr().out
    cells = re.findall(r";48;5;([0-9]+)m +([0-9]+\.[0-9]) \x1b\[0m", coloured)
    assert len(cells) == (9 if tables is report else 18)
    assert all(int(code) == shade_of(float(n) / 100).colour.number for code, n in cells)
    plain = re.sub(r"   loses .* wins\n\n|\x1b\[[0-9;]+m", "", coloured)
    assert [line.rstrip() for line in plain.split("\n")] == piped.split("\n")


def test_the_picture_has_each_score_in_its_place_and_replaces_nothing(grue, tmp_path):
    (tmp_path / "a.csv").write_text("weapon,hit,cost\n槍,3,10\noak,20,11\nmast,45,50\n", "utf-8")
    assert grue("balance", "a.csv", "--heat-map", "a.png").out.endswith("in a.png.\n")
    with Image.open(tmp_path / "a.png") as file:
        image = file.convert("RGB")
    shades = {shade.colour.get_truecolor(): shade for shade in SHADES}
    for pick, scores in enumerate(matchups(load_armoury(tmp_path / "a.csv")).scores):
        top = [image.getpixel((x, 3 * (46 + 14 * pick))) for x in range(image.width)]
        drawn = [shades[c] for x, c in enumerate(top) if c in shades and top[x - 1] != c]
        assert drawn[:-1] == [shade_of(s) for rival, s in enumerate(scores) if rival != pick]
    for name, said in (("a.png", "already exists"), ("no/a.png", "cannot be written")):
        run = grue("balance", "--heat-map", name)
        assert (run.status, said in run.err) == (1, True)
    assert grue("balance", "--suggest", "--output", "b", "--heat-map", "./b").status == 2


def test_a_search_reports_its_progress():
    first, second = load_armoury()[:2]
    shares = []
    suggest((first, replace(second, hit_chance=60)), progress=shares.append)
    assert 0 < shares[0] < shares[-1] <= 1
    assert shares == sorted(shares)
