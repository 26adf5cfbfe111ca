import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.exploring import actions
from game.exploring.arrival import arrive
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.pictures.maps.atlas import ROOMS_ON_A_SHEET, Atlas
from game.pictures.maps.chart import chart, loose_ends
from game.pictures.maps.excerpt import excerpt
from game.pictures.maps.layout import PAGE
from game.pictures.maps.text import text_map
from game.pictures.maps.views import overview_view, sheet_view
from game.world.model import World
from tests.support.charts import (
    SHAPES,
    explored,
    first_act,
    plans,
    playthrough,
    shaped,
    sprawl,
    without_the_undiscovered,
)

FIRST_ACTS_ROOMS = 50


def hall(*exits, back=({"to": "hall"},)):
    rooms = {
        "hall": {"name": "Hall", "description": "D.", "exits": list(exits), "monsters": ["rat"]},
        "cell": {"name": "Cell", "description": "D.", "exits": list(back)},
    }
    rooms["hall"]["treasures"] = ["key"]
    if any(door.get("hidden") for door in exits):
        rooms["hall"]["plate"] = {"weight": 5}
    world = {
        "title": "T",
        "start": "hall",
        "rooms": rooms,
        "treasures": {"key": {"name": "a key", "description": "D.", "weight": 1}},
        "monsters": {"rat": {"name": "Rat", "description": "D."}},
    }
    return arrive(World.read(world)).scene


def test_rooms_have_the_numbers_that_travel_takes():
    scene = playthrough()[100]
    known = chart(scene)
    assert [room.number for room in known.rooms] == list(scene.travel_menu.numbers)
    rooms = [option.identity for option in scene.travel_menu.options]
    assert [Counter(room.loose_ends) for room in known.rooms] == [
        loose_ends(scene)[r] for r in rooms
    ]
    assert rooms[known.here - 1] == scene.room_id


def test_no_room_moves_as_the_map_grows():
    grown = {len(scene.explorer.visited): scene for scene in playthrough()}
    cells = [[room.cell for room in chart(scene).rooms] for scene in grown.values()]
    assert len(set(cells[-1])) == len(playthrough()[-1].world.rooms)
    for before, after in pairwise(cells):
        assert after[: len(before)] == before


def test_no_room_moves_when_loops_close_or_the_first_page_fills():
    dice = Random(2)
    pairs = [(dice.randrange(n), n) for n in range(1, 90)]
    scene = explored(90, pairs + [dice.sample(range(90), 2) for _ in range(30)])
    final = [room.cell for room in chart(scene).rooms]
    for size in (5, 40, 64, 70):
        earlier = Explorer(visited={f"r{n}": n for n in range(size)})
        assert [room.cell for room in chart(Scene(scene.world, earlier)).rooms] == final[:size]


def test_the_chart_is_the_same_whatever_lies_undiscovered():
    for scene in playthrough()[::20]:
        bare = without_the_undiscovered(scene)
        assert chart(bare) == chart(scene)
        assert plans(bare) == plans(scene)


def test_exits_are_counted_as_the_explorer_finds_them():
    to = {"to": "cell"}
    scene = hall(to, to | {"needs": "key"}, to | {"guard": "rat"}, to | {"hidden": "plate"})
    assert chart(scene).room(1).loose_ends == ("untried", "locked", "guarded", "plate")
    with_key = actions.swap(scene, 1, 1).scene
    assert chart(with_key).room(1).loose_ends == ("untried", "untried", "guarded", "plate")
    pressed = replace(scene.explorer, plates_pressed=frozenset(["hall"]))
    assert chart(Scene(scene.world, pressed)).room(1).loose_ends.count("untried") == 2


def test_a_waiting_plate_is_a_loose_end_until_it_is_pressed():
    scene = hall({"to": "cell", "hidden": "plate"})
    assert loose_ends(scene) == {"hall": {"plate": 1}}
    assert text_map(chart(scene))[-1] == "<1> you   _ waiting plate"
    pressed = replace(scene.explorer, plates_pressed=frozenset(["hall"]))
    assert loose_ends(Scene(scene.world, pressed)) == {"hall": {"untried": 1}}


def test_an_unlit_room_is_a_loose_end_and_hides_its_plate():
    cellar = {"dark": "Dark.", "plate": {"weight": 5}, "treasures": ["lint"]}
    scene = explored(1, [], extras={0: cellar})
    assert loose_ends(scene) == {"r0": {"unlit": 1}}
    assert text_map(chart(scene)) == [" < 1>----*", "", "<1> you   * unlit"]
    lit = replace(scene.explorer, rooms_lit=frozenset(["r0"]))
    assert chart(Scene(scene.world, lit)).room(1).loose_ends == ("plate",)


def test_there_is_a_loose_end_for_as_long_as_there_is_a_room_to_find():
    for scene in playthrough():
        to_find = len(scene.world.rooms) if scene.explorer.finished else FIRST_ACTS_ROOMS
        if len(scene.explorer.visited) < to_find:
            assert any(loose_ends(scene).values())


def test_only_one_way_back_is_taken_for_granted():
    known = chart(actions.go(hall({"to": "cell"}, back=[{"to": "hall"}] * 2), 1).scene)
    assert known.connections == ((1, 2),)
    assert [room.loose_ends for room in known.rooms] == [(), ("untried",)]


def test_an_exit_between_known_rooms_is_not_drawn_until_it_is_walked():
    scene = explored(3, [(0, 1), (1, 2), (0, 2)])
    explorer = replace(scene.explorer, exits_taken=frozenset(["r0>r1#1", "r1>r2#1"]))
    known = chart(Scene(scene.world, explorer))
    assert known.connections == ((1, 2), (2, 3))
    assert [room.loose_ends.count("untried") for room in known.rooms] == [1, 0, 1]


@pytest.mark.parametrize("seed", range(8))
def test_the_first_act_fits_a_page_in_any_order(seed):
    end, dice = first_act()[-1], Random(seed)
    world, found = end.world, [end.world.start]
    doors = {r: [d.to for d in room.exits if not d.awaits] for r, room in world.rooms.items()}
    while ahead := [to for room in found for to in doors[room] if to not in found]:
        found.append(dice.choice(ahead[-4:]))
    known = chart(Scene(world, replace(end.explorer, visited=dict.fromkeys(found, 0))))
    page = excerpt(known, *PAGE)
    assert len(page.rooms) == FIRST_ACTS_ROOMS
    assert len(page.lines) == len(known.connections)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("size", [30, 1000])
def test_lines_avoid_rooms_and_none_of_the_explorers_is_lost(shape, size):
    known = shaped(shape, size)
    assert len({room.cell for room in known.rooms}) == size
    page = excerpt(known, *PAGE)
    points = {(2 * room.cell[0], 2 * room.cell[1]): room.number for room in page.rooms}
    assert not any(point in points for line in page.lines for point in line[1:-1])
    drawn = sum(known.here in (points.get(ln[0]), points.get(ln[-1])) for ln in page.lines)
    assert drawn + len(page.distant) == sum(known.here in pair for pair in known.connections)


def test_a_small_text_map():
    scene = actions.go(hall({"to": "cell"}, {"to": "cell", "needs": "key"}), 1).scene
    assert text_map(chart(scene)) == [
        " < 2>--[ 1]----#",
        "",
        "<2> you   # locked",
    ]


def test_the_text_map_has_every_room_of_the_first_act():
    for scene in (*first_act()[::20], first_act()[-1]):
        lines = text_map(chart(scene))
        assert all(line.isascii() and len(line) <= 78 for line in lines)
        numbers = re.findall(r"\d+", "\n".join(lines[:-1]))
        assert sorted(map(int, numbers)) == list(range(1, len(scene.explorer.visited) + 1))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_huge_text_map_is_a_window_on_the_explorer(shape):
    lines = text_map(shaped(shape))
    assert len(lines) <= 27
    assert all(line.isascii() and len(line) <= 78 for line in lines)
    assert any(f"<{shaped(shape).here:>4}" in line for line in lines)
    assert "of 1,000 rooms. More: " in lines[-1]


def test_a_sheet_lists_a_regions_rooms_with_the_numbers_that_travel_takes():
    for scene in playthrough()[::12]:
        atlas, world = Atlas(scene), scene.world
        listed = sorted(room for sheet in atlas.sheets for room in sheet.rooms)
        assert [room.room_id for room in listed] == [o.identity for o in scene.travel_menu.options]
        assert [room.number for room in listed] == list(scene.travel_menu.numbers)
        assert {room.room_id: dict(room.marks) for room in listed} == loose_ends(scene)
        own = atlas.sheets[atlas.here]
        assert own.title == world.regions[scene.room.region].name
        assert [room.room_id for room in own.rooms if room.here] == [scene.room_id]


def test_a_big_region_is_split_and_opens_at_the_explorer():
    atlas = Atlas(sprawl("chain", 60, 60))
    assert [sheet.title for sheet in atlas.sheets] == [f"Wing ({part})" for part in (1, 2, 3, 4)]
    assert {len(sheet.rooms) for sheet in atlas.sheets} == {ROOMS_ON_A_SHEET}
    assert atlas.here == 2
    overview = overview_view(atlas, atlas.here)
    assert [(place.part, place.here) for place in overview.places] == [
        (part, part == 3) for part in (1, 2, 3, 4)
    ]


def test_rooms_with_no_region_have_a_sheet_too():
    assert [sheet.title for sheet in Atlas(explored(2, [(0, 1)], region_size=0)).sheets] == ["T"]
    mixed = explored(2, [(0, 1)], extras={1: {"region": None}})
    assert [sheet.title for sheet in Atlas(mixed).sheets] == ["Wing", "Elsewhere"]


def test_a_signpost_names_a_region_only_once_the_way_is_walked():
    scene = explored(3, [(0, 1), (1, 2), (0, 2)], region_size=1)
    explorer = replace(scene.explorer, exits_taken=frozenset(["r0>r1#1", "r1>r2#1"]))
    before, after = (sheet_view(Atlas(s), 0) for s in (Scene(scene.world, explorer), scene))
    assert [place.number for place in before.places if place] == [1, 2]
    assert [place.number for place in after.places if place] == [1, 2, 3]
    assert before.arrivals == after.arrivals


def test_nothing_on_a_sheet_or_the_overview_moves_as_more_is_found():
    for before, after in pairwise(map(plans, playthrough()[::9])):
        for old, new in zip(before, after, strict=False):
            assert new.arrivals[: len(old.arrivals)] == old.arrivals


def test_the_overview_counts_each_regions_loose_ends():
    scene = next(s for s in playthrough() if s.room_id == "pump_room")
    overview = overview_view(Atlas(scene), 0)
    assert [(place.name, place.here) for place in overview.places] == [
        ("The Visitor Centre", False),
        ("The Extension", False),
        ("The Damp", True),
    ]
    assert overview.places[2].marks == (("plate", 1),)
    assert overview.joins == ((0, 1), (0, 2))


def test_a_region_known_only_in_darkness_shows_no_scenery():
    scene = explored(2, [(0, 1)], region_size=1, extras={1: {"dark": "Dark."}})
    assert [bool(place.scenery) for place in overview_view(Atlas(scene), 0).places] == [True, False]


@pytest.mark.parametrize("shape", SHAPES)
def test_every_way_off_a_sheet_has_a_signpost_or_a_mark(shape):
    scene = sprawl(shape, 150, 0)
    atlas, walked = Atlas(scene), chart(scene).connections
    homes = {room.number: sheet.part for sheet in atlas.sheets for room in sheet.rooms}
    for index in range(len(atlas.sheets)):
        plan = sheet_view(atlas, index)
        for spot, place in enumerate(plan.places):
            if place.kind == "room":
                ways = {homes[sum(pair) - place.number] for pair in walked if place.number in pair}
                others = [plan.places[sum(pair) - spot] for pair in plan.joins if spot in pair]
                drawn = {other.part or index + 1 for other in others}
                assert drawn < ways if spot in plan.strays else drawn == ways


def test_equal_keys_mean_equal_pictures():
    seen, scenes = {}, playthrough()[:80]
    for scene in scenes:
        drawn = plans(scene)
        assert seen.setdefault(Atlas(scene).key, drawn) == drawn
    assert len(seen) < len(scenes)
