"""Travel saves walking, and solves nothing."""

from dataclasses import replace

import pytest

from game.errors import Refusal
from game.exploring import actions
from game.exploring.scene import Scene
from game.world.model import World
from tests.support.charts import playthrough
from tests.support.worlds import arrive, take, walk


def joined(*ways):
    """Rooms named by letters, with a 9 lb anvil in the first."""
    rooms = {}
    for (here, there), gate in ways:
        for near, far in ((here, there), (there, here)):
            room = rooms.setdefault(
                near, {"name": near.upper() * 2, "description": ".", "exits": []}
            )
            room["exits"].append({"to": far, **gate})
    rooms["a"]["treasures"] = ["anvil"]
    anvil = {"name": "an anvil", "description": ".", "weight": 9}
    content = {"title": "T", "start": "a", "rooms": rooms, "treasures": {"anvil": anvil}}
    return arrive(World.read(content))


FRAIL, STOUT = {"max_load": 1}, {"max_load": 10}


def travel(scene, room):
    return actions.travel(scene, scene.travel_menu.choose(room)).scene


def test_the_way_round_a_shut_gate_is_left_to_the_explorer():
    ring = joined(("ab", FRAIL), ("ac", STOUT), ("cb", {}))
    laden = take(walk(ring, "BB", "CC", "AA"), "anvil")
    assert travel(laden, "CC").room_id == "c"
    with pytest.raises(Refusal, match="The direct way to BB is blocked here"):
        travel(laden, "BB")
    assert travel(travel(laden, "CC"), "BB").room_id == "b"


def test_a_shut_short_cut_does_not_close_a_road_that_has_no_gate():
    ring = joined(("ab", FRAIL), ("ac", {}), ("cd", {}), ("db", {}))
    assert travel(take(walk(ring, "BB", "AA"), "anvil"), "BB").room_id == "b"


def test_a_gate_that_was_never_passed_neither_bars_the_way_nor_is_taken():
    ring = joined(("ab", FRAIL), ("ac", STOUT), ("cb", STOUT))
    assert travel(take(walk(ring, "CC", "BB", "CC", "AA"), "anvil"), "BB").room_id == "b"
    ring = joined(("ab", STOUT), ("ac", FRAIL), ("cb", {}))
    with pytest.raises(Refusal, match="blocked here"):
        travel(take(walk(ring, "CC", "BB", "CC", "AA"), "anvil"), "BB")


def test_of_two_gates_side_by_side_the_open_one_is_taken():
    twins = joined(("ab", FRAIL), ("ab", STOUT))
    assert travel(take(walk(twins, "1", "2"), "anvil"), "BB").room_id == "b"


def test_a_gate_is_passed_on_foot_first_and_one_that_is_not_found_is_not_named():
    line = joined(("ab", STOUT), ("bc", {}), ("cd", FRAIL))
    assert actions.obstacle_to_travel(line, "c") == (
        "The way to CC has a gate in AA. Walk through it once yourself."
    )
    assert actions.obstacle_to_travel(walk(line, "BB"), "c") is None
    assert actions.obstacle_to_travel(walk(line, "BB"), "d") == "No open way leads from here to DD."


@pytest.mark.parametrize("room", ["cavern_garden", "seven_fissures", "booking_hall"])
def test_the_travelcard_is_not_carried_round_the_line(room):
    late = (scene for scene in playthrough() if "interchange" in scene.explorer.visited)
    scene = next(s for s in late if "travelcard" in s.carried)
    card = next(
        piece for piece in scene.backpack_places if piece and piece.treasure == "travelcard"
    )
    moved = {key: at for key, at in scene.explorer.moved.items() if at[0] or key == card.key}
    visited = {**scene.explorer.visited, room: scene.explorer.turn + 1}
    there = Scene(scene.world, replace(scene.explorer, moved=moved, visited=visited))
    assert there.carried == {"travelcard", "lint"}
    assert "cannot take a travelcard" in actions.obstacle_to_travel(there, "oubliette_circus")
    assert actions.obstacle_to_travel(there, "elephant_and_chasm") is None
