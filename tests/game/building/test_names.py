"""A contribution's name must be one that players can pick out where it appears."""

import pytest

from game.building.assembly import Assembly, assemble, check_addition, check_name
from game.building.blueprints import Kind
from game.errors import Refusal
from game.world.loading import load_world
from tests.support.contributions import amended, approved

WORLD = load_world()
DEN = approved(Kind.ROOM, "Den", **{"entrance.description": "a cat flap"})
JO = approved(Kind.PERSON, "Jo", DEN)
DEREK = approved(Kind.MONSTER, "Derek", DEN)
JAR = approved(Kind.TREASURE, "a jar of bees", DEN)


@pytest.fixture(scope="module")
def assembly():
    return assemble(WORLD, [DEN, JO, DEREK, JAR])


def check(assembly, thing):
    check_name(assembly, thing, thing.live)


@pytest.mark.parametrize(
    ("thing", "said"),
    [
        (approved(Kind.ROOM, "Gift shop", DEN), '"Gift shop", another room'),
        (approved(Kind.ROOM, "The GÍFT-shop!", DEN), '"Gift shop", another room'),
        (approved(Kind.ROOM, "Cat flap"), '"a cat flap", another way out of Ticket hall'),
        (approved(Kind.ROOM, "Nook", **{"entrance.description": "den"}), '^The way in: .*"Den"'),
        (approved(Kind.ROOM, "Nook", **{"entrance.description": "3"}), "^The way in: .*number"),
        (approved(Kind.ROOM, "Back"), "leads back"),
        (approved(Kind.ROOM, "The Start"), "leads to the start"),
        (approved(Kind.TREASURE, "some lint"), '"lint"'),
        (approved(Kind.WEAPON, "Jar of Bees"), '"a jar of bees"'),
        (approved(Kind.TREASURE, "jo"), '"Jo"'),
        (approved(Kind.PERSON, "the jar of bees"), '"a jar of bees"'),
        (approved(Kind.MONSTER, "Jo", DEN), '"Jo"'),
        (approved(Kind.PERSON, "Derek the lodger", DEN), '"Derek the lodger"'),
        (approved(Kind.TREASURE, "2"), "a number"),
        (approved(Kind.PERSON, "#2."), "a number"),
        (approved(Kind.TREASURE, "[1] cake"), "a number"),
        (approved(Kind.TREASURE, "???"), "no word"),
        (approved(Kind.TREASURE, "The"), "no word"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_name_that_cannot_be_told_apart_is_refused(assembly, thing, said):
    with pytest.raises(Refusal, match=said):
        check(assembly, thing)


@pytest.mark.parametrize(
    "thing",
    [
        approved(Kind.ROOM, "Gift shop 2"),
        approved(Kind.ROOM, "Back room"),
        approved(Kind.ROOM, "Nook", DEN, **{"entrance.description": "a cat flap"}),
        approved(Kind.TREASURE, "a jar"),
        approved(Kind.TREASURE, "Den"),
        approved(Kind.TREASURE, "🐝"),
        approved(Kind.TREASURE, "蜂"),
        approved(Kind.PERSON, "JO"),
        amended(DEN, description="Its own name is no rival."),
    ],
    ids=lambda thing: thing.name,
)
def test_a_name_that_stands_out_where_it_appears_is_allowed(assembly, thing):
    check(assembly, thing)


def test_what_is_left_out_for_now_keeps_its_name():
    with pytest.raises(Refusal, match="a jar of bees"):
        check(assemble(WORLD, [JAR]), approved(Kind.WEAPON, "jar of bees"))


def test_a_twin_is_refused_but_one_that_was_approved_stays():
    twin = approved(Kind.ROOM, "Gift shop")
    with pytest.raises(Refusal, match="too like"):
        check_addition(Assembly(WORLD, WORLD), twin)
    assert twin.thing_id in assemble(WORLD, [twin]).included
