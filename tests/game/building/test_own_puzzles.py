"""The world's own puzzles take no notice of anything built."""

import pytest
from msgspec.structs import replace

from game.building.assembly import arms_a_newcomer, assemble
from game.building.blueprints import Kind
from game.checking.proof import prove
from game.exploring import actions, describing, telling
from game.exploring.explorer import Explorer
from game.exploring.gates import is_held_down
from game.exploring.scene import Scene
from tests.support.contributions import BUNDLED, approved, unproved
from tests.support.worlds import crypt, edited, ferry

ANVIL = approved(Kind.TREASURE, "an anvil", weight="39.5")
SLIME = approved(Kind.MONSTER, "Sam", "pump_room")
WORLD = unproved(ANVIL, SLIME).world


def standing_in(room, **progress):
    return Scene(WORLD, Explorer(visited={room: 0}, rooms_lit=frozenset([room]), **progress))


@pytest.mark.parametrize("room", [name for name, room in BUNDLED.rooms.items() if room.plate])
def test_a_built_weight_presses_no_plate_and_the_plate_says_so(room):
    scene = standing_in(room, moved={f"{ANVIL.thing_id}#1": (None, 1)})
    after = actions.swap(scene, 1, scene.room.plate.place)
    assert after.scene.waiting_plate
    assert not after.scene.explorer.plates_pressed
    assert not is_held_down(room, WORLD, after.scene.belongings)
    assert "home-made" in telling.tell(after.scene, after.events[-1])[0].headline


def test_beating_a_built_monster_does_not_pass_for_pressing_the_plate():
    before = describing.description(standing_in("pump_room"))
    assert describing.description(standing_in("pump_room", beaten=(SLIME.thing_id,))) == before


@pytest.mark.parametrize(
    ("base", "place"), [(ferry(), "yard"), (crypt(), "porch")], ids=["held", "latched"]
)
def test_the_checker_does_not_rely_on_a_built_weight(base, place):
    least = min(room.plate.weight for room in base.rooms.values() if room.plate)
    bricks = [approved(Kind.TREASURE, f"brick {w}", place, weight=str(w)) for w in (least, 25)]
    assert assemble(base, bricks).dormant == {}


def test_a_plate_that_only_a_built_weight_could_press_fails_the_check():
    def home_made(data):
        for treasure in data["treasures"].values():
            treasure["built"] = True

    assert prove(ferry()).problems == []
    assert prove(edited(ferry(), home_made)).problems


@pytest.mark.parametrize(
    ("place", "bonus", "is_flagged"), [("lane", 3, True), ("lane", 2, False), ("eyot", 10, False)]
)
def test_gear_is_flagged_if_it_outdoes_all_that_a_newcomer_can_walk_to(place, bonus, is_flagged):
    sword = approved(Kind.WEAPON, "a sword", place, **{"weapon.damage_modifier": str(bonus)})
    assert arms_a_newcomer(BUNDLED, replace(sword, live=None)) is is_flagged
