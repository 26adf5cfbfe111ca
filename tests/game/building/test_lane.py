"""Where built rooms go, and how a friend gets to them."""

from dataclasses import replace

import pytest

from game.building.assembly import assemble
from game.building.blueprints import Kind
from game.building.visiting import Doorstep, Glimpse, unvisited, walk
from game.errors import Refusal
from game.exploring import arrival
from game.exploring.progress import progress
from game.pictures.maps.chart import chart
from game.pictures.maps.text import text_map
from game.world.tables import Mistakes
from game.world.validation import content_of, validate_world
from tests.support import worlds
from tests.support.charts import playthrough
from tests.support.contributions import BUNDLED, approved, unproved
from tests.support.worlds import arrive, ferry, names, take, yard

DEN = approved(Kind.ROOM, "The den", "lane")
NOOK = approved(Kind.ROOM, "The nook", DEN)
SAFE = approved(Kind.ROOM, "The safe", "lane", "colander")
RIDDLE = {"entrance.question": "What has a neck?", "entrance.answers": "a bottle"}
KENNEL = approved(Kind.ROOM, "The kennel", "lane", **RIDDLE)
BASKET = approved(Kind.ROOM, "The basket", KENNEL)
LARDER = approved(Kind.ROOM, "The larder", "gift_shop")
LOOKOUT = approved(Kind.ROOM, "The lookout", "eyot")
BUILT = unproved(DEN, NOOK, SAFE, KENNEL, BASKET, LARDER, LOOKOUT)


def visit(scene, room, assembly=BUILT):
    """Where it ends, and the exit that stopped it."""
    for step in walk(assembly, scene, room.thing_id):
        if isinstance(step, Doorstep):
            return scene, scene.ways[step.number - 1].name
        scene = step.scene
    return scene, None


def test_a_newcomer_walks_through_the_lane_and_built_rooms():
    scene, stop = visit(arrive(BUILT.world), NOOK)
    assert list(scene.explorer.visited) == ["ticket_hall", "lane", DEN.thing_id, NOOK.thing_id]
    assert (stop, len(scene.explorer.exits_taken)) == (None, 3)


def test_a_second_visit_travels_and_one_from_inside_is_refused():
    inside, _ = visit(arrive(BUILT.world), DEN)
    assert visit(worlds.walk(inside, "lane", "ticket"), DEN)[0].room_id == DEN.thing_id
    with pytest.raises(Refusal, match="there already"):
        visit(inside, DEN)


@pytest.mark.parametrize(
    ("room", "door"), [(SAFE, "The safe"), (KENNEL, "The kennel"), (BASKET, "The kennel")]
)
def test_a_visit_stops_at_a_lock_or_a_riddle(room, door):
    scene, stop = visit(arrive(BUILT.world), room)
    assert (scene.room_id, stop) == ("lane", door)


def test_a_visitor_who_has_the_key_goes_in():
    assert visit(take(arrive(BUILT.world), "colander"), SAFE)[0].room_id == SAFE.thing_id


def test_a_visit_finds_none_of_the_worlds_own_rooms_and_names_no_unknown_region():
    start = arrive(BUILT.world)
    with pytest.raises(Refusal, match="a room in The Visitor Centre that you have not found"):
        visit(start, LARDER)
    with pytest.raises(Refusal, match="further on than you have been"):
        visit(start, LOOKOUT)
    assert visit(worlds.walk(start, "gift", "back"), LARDER)[0].room_id == LARDER.thing_id


def test_a_visit_carries_nothing_past_a_gate_and_glimpses_nothing_that_is_locked():
    hut = approved(Kind.ROOM, "The hut", "island")
    built = assemble(ferry(), [hut, safe := approved(Kind.ROOM, "The safe", "island", "loaf")])
    and_back = worlds.walk(take(arrive(built.world), "boat"), "lake", "back")
    assert visit(and_back, hut, built)[0].room_id == hut.thing_id
    ashore = take(and_back, "lint", dropping="boat")
    (glimpse,) = walk(built, ashore, hut.thing_id)
    assert isinstance(glimpse, Glimpse)
    assert "You need to be carrying" in glimpse.obstacle
    with pytest.raises(Refusal, match="You need to be carrying"):
        list(walk(built, ashore, safe.thing_id))


def test_rooms_with_nothing_in_the_way_are_offered_first_and_never_ones_own():
    def offered(scene, player):
        return [room.name for room in unvisited(BUILT, scene, player)]

    start = arrive(BUILT.world)
    assert set(offered(start, 2)[:2]) == {"The den", "The nook"}
    assert set(offered(start, 2)[-2:]) == {"The larder", "The lookout"}
    assert len(offered(visit(start, NOOK)[0], 2)) == 5
    assert offered(start, DEN.author) == []


def test_the_lane_holds_a_hundred_with_the_newest_first_and_other_rooms_keep_their_order():
    key = approved(Kind.TREASURE, "a tin key", "gift_shop")
    rooms = [approved(Kind.ROOM, f"Shed {n}", "lane", None if n else key) for n in range(100)]
    built = unproved(key, *rooms, LARDER, pantry := approved(Kind.ROOM, "Pantry", "gift_shop"))
    lane, shop = ([door.to for door in built.world.rooms[r].exits] for r in ("lane", "gift_shop"))
    assert lane == ["ticket_hall", *(room.thing_id for room in reversed(rooms))]
    assert shop[2:] == [LARDER.thing_id, pantry.thing_id]
    assert built.world.rooms["ticket_hall"] == BUNDLED.rooms["ticket_hall"]


def test_the_terminals_map_draws_only_a_few_built_rooms_and_keeps_every_number():
    built = unproved(*(approved(Kind.ROOM, f"Shed {n}", "lane") for n in range(20)))
    scene = worlds.walk(arrive(built.world), "lane")
    for number in range(2, 22):
        scene = worlds.walk(scene, str(number), "1")
    scene = worlds.walk(scene, "ticket", "gift")
    assert [room.number for room in chart(scene).rooms] == [*range(1, 9), 23]
    assert text_map(chart(scene))[-1] == "Built rooms that are listed but not drawn: 14."
    inside = chart(worlds.walk(scene, "ticket", "lane", "21"))
    assert (inside.here, inside.uncharted) == (22, 13)
    assert [r.cell for r in inside.rooms[:-1]] == [r.cell for r in chart(scene).rooms]


def test_building_disturbs_no_save_even_with_no_search(monkeypatch):
    monkeypatch.setattr(arrival, "_MOST_STATES", 0)
    for scene in playthrough()[::15]:
        after = arrival.arrive(BUILT.world, scene.explorer)
        assert after.events == ()
        assert (after.scene.room_id, names(after.scene.backpack), progress(after.scene).score) == (
            scene.room_id,
            names(scene.backpack),
            progress(scene).score,
        )
        assert replace(after.scene.explorer, edition=0) == replace(scene.explorer, edition=0)


def test_a_world_without_a_lane_uses_its_start():
    assert yard().building_site == "yard"
    assert validate_world(content_of(yard()) | {"lane": "shed"}).building_site == "shed"


@pytest.mark.parametrize(
    ("lane", "said"), [("vault", "give yard a plain exit to it"), ("shod", "no room with the id")]
)
def test_a_lane_must_be_one_free_step_from_the_start(lane, said):
    with pytest.raises(Mistakes, match=said) as refused:
        validate_world(content_of(yard()) | {"lane": lane})
    assert refused.value.found[0][0] == ("lane",)
