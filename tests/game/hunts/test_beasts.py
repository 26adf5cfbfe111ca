"""Beasts as data, what can be brought against them, and their pictures."""

import io
import re
import tomllib

import pytest
from msgspec.structs import astuple, replace
from PIL import Image

from game.exploring.explorer import Explorer
from game.hunts import stock
from game.hunts.marks import marks_for
from game.hunts.model import NEEDS, Ending, Kit, Need, Opening
from game.hunts.views import party_view
from game.lab.hunts import rates
from game.pictures.hunts import draw_hunt
from game.world.beasts import Beast
from game.world.loading import load_world
from game.world.tables import Mistakes
from game.world.validation import content_of, validate_world
from tests.support import ROOT
from tests.support.hunting import BEASTS, called_up, sortie
from tests.support.worlds import edited, yard

WORLDS = (ROOT / "docs" / "worlds.md").read_text("utf-8")
MANUAL = WORLDS.partition("\n## Beasts\n")[2].partition("\n## ")[0]
(EXAMPLE,) = map(tomllib.loads, re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL))


@pytest.fixture(scope="module")
def bundled():
    return load_world()


def test_six_beasts_have_their_own_trick_art_words_and_a_soft_spot_to_find(bundled):
    everything = Explorer(seen=frozenset(bundled.treasures))
    assert len(BEASTS) == len({beast.sprite for beast in BEASTS.values()}) == 6
    tells = [tell for beast in BEASTS.values() for some in astuple(beast.tells) for tell in some]
    assert len(tells) == len(set(tells)) == 72
    for beast in BEASTS.values():
        kits = [kit for need in NEEDS for kit in stock.kits(bundled, everything, beast, need)]
        assert any(kit.is_soft_spot for kit in kits), beast.name


def test_what_has_been_found_can_be_brought_and_anybody_can_borrow(bundled):
    found = "lamp step anchor biscuits fish_finger swordfish rock_cake spoon gone"
    explorer, beast = Explorer(seen=frozenset(found.split())), BEASTS["lags"]
    assert [{kit.treasure for kit in stock.kits(bundled, explorer, beast, n)} for n in NEEDS] == [
        {"lamp", None},
        {"step", "swordfish", "rock_cake", None},
        {"biscuits", "fish_finger", "rock_cake", None},
    ]
    assert stock.kits(yard(), None, beast, Need.FOOD) == [Kit(Need.FOOD)]


def test_a_secret_is_neither_named_nor_drawn_in_public(bundled):
    def shown(treasure):
        hunt = sortie(called_up(), 0)
        out = hunt.hunters[0].sortie._replace(kit=Kit(Need.LIGHT, treasure))
        hunt = replace(hunt, hunters=(hunt.hunters[0]._replace(sortie=out),))
        name = stock.thing_of(bundled, out.kit, in_public=True).name
        return name, party_view(bundled, hunt).party[0].holding[0]

    assert shown("golden_duck") == shown("night_light") == shown("gone") == ("a light", "lamp")
    assert shown("baguette") == ("a stale baguette", "baguette")


def test_the_manuals_beast_replaces_the_usual_ones_and_can_be_beaten_and_drawn():
    world = edited(yard(), lambda content: content.update(EXAMPLE))
    ((name, beast),) = stock.beasts_of(world).items()
    assert 0.7 < rates(beast, 1, marks_for(beast.trick, 1), 50).readers[1] < 1
    hunt = called_up(beast.trick, beast=name, health=(0, 100, 200), scars=5)
    assert beast.name in draw_hunt(party_view(world, hunt)).alt
    assert stock.beast_in(yard(), hunt) is BEASTS[beast.trick]
    assert stock.beast_in(world, replace(hunt, trick="votes")) is BEASTS["votes"]
    assert [key for key in Beast.__struct_fields__ if f"`{key}`" not in MANUAL] == []


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"trick": "flips", "signs": []}, "a beast that flips must show it"),
        ({"trick": "juggles"}, "must be 'guards'"),
        ({"heads": ["Only"]}, "must have three names, not 1"),
        ({"sprite": "great_gose"}, 'Did you mean "great_goose"'),
        ({"tells": {"reckless": ["x"], "guarded": ["x"], "precise": []}}, "must not be empty"),
        ({"hint": "x" * 161}, "the limit is 160"),
        ({"parts": {"lihgt": {"name": "x"}}}, 'Did you mean "light"'),
    ],
)
def test_a_mistake_in_a_beast_is_named(change, problem):
    (beast,) = EXAMPLE["beasts"].values()
    with pytest.raises(Mistakes, match=problem):
        validate_world(content_of(yard()) | {"beasts": {"odd": beast | change}})


@pytest.mark.parametrize("name", stock.usual_beasts())
def test_the_picture_shows_wounds_scars_openings_the_party_and_the_ending(name):
    fresh = called_up(stock.usual_beasts()[name].trick, beast=name)
    part = fresh.part_health
    changes = [
        {},
        {"health": (part - 30, part, part)},
        {"health": (0, part, part)},
        {"scars": 1},
        {"hunters": fresh.hunters * 2},
        {"hunters": fresh.hunters * 5},
        *({"ending": ending} for ending in (Ending.ESCAPED, Ending.ROUTED, Ending.FLATTENED)),
        *({"openings": (Opening(need, 0, 6),)} for need in NEEDS),
    ]
    pictures = [draw_hunt(party_view(yard(), replace(fresh, **each))) for each in changes]
    assert max(len(picture.png) for picture in pictures) <= 20 * 1024
    above_the_bars = (Image.open(io.BytesIO(each.png)).crop((0, 0, 640, 280)) for each in pictures)
    assert len({image.convert("RGB").tobytes() for image in above_the_bars}) == len(changes)


def test_the_stars_of_marks_reached_differ_in_grey_and_in_words():
    hunt = called_up(part_health=100, marks=(50, 200, 300), health=(100, 100, 100))
    views = [party_view(yard(), hunt)._replace(mark=mark) for mark in range(4)]
    pictures = list(map(draw_hunt, views))
    greys = [
        Image.open(io.BytesIO(each.png)).convert("L").crop((0, 288, 640, 340)) for each in pictures
    ]
    bright = [sum(grey.histogram()[160:]) for grey in greys]
    assert bright == sorted(set(bright))
    assert pictures[2].alt.endswith("2 of 3 stars reached.")
