import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.exploring import actions
from game.exploring.arrival import arrive
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.mapping.chart import chart
from game.mapping.excerpt import excerpt
from game.mapping.layout import PAGE
from game.mapping.text import text_map
from game.world.model import World
from tests.support.charts import SHAPES, explored, playthrough, shaped


def hall(*exits, back=({"to": "hall"},)):
    rooms = {
        "hall": {"name": "Hall", "description": "D.", "exits": list(exits), "monsters": ["rat"]},
        "cell": {"name": "Cell", "description": "D.", "exits": list(back)},
    }
    rooms["hall"] |= {"treasures": ["key"], "plate": {"weight": 5}}
    world = {
        "title": "T",
        "start": "hall",
        "rooms": rooms,
        "treasures": {"key": {"name": "a key", "description": "D.", "weight": 1}},
        "monsters": {"rat": {"name": "Rat", "description": "D."}},
    }
    return arrive(World.model_validate(world)).scene


def test_rooms_have_the_numbers_that_travel_takes():
    scene = playthrough()[100]
    known = chart(scene)
    assert [room.name for room in known.rooms] == [o.name for o in scene.travel_menu.options]
    assert known.room(known.here).name == scene.room.name


def test_no_room_moves_as_the_map_grows():
    cells = [[room.cell for room in chart(scene).rooms] for scene in playthrough()]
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
    for scene in playthrough()[::10]:
        world, explorer = scene.world, scene.explorer
        rooms = {"void": world.rooms[world.start].model_copy(update={"exits": []})}
        for room in explorer.visited:
            doors = [link.exit for link in world.links[room] if explorer.has_revealed(link)]
            doors = [
                door if door.to in explorer.visited else door.model_copy(update={"to": "void"})
                for door in doors
            ]
            rooms[room] = world.rooms[room].model_copy(update={"exits": doors})
        bare = World.model_construct(**{name: getattr(world, name) for name in World.model_fields})
        assert chart(Scene(bare.model_copy(update={"rooms": rooms}), explorer)) == chart(scene)


def test_exits_are_counted_as_the_explorer_finds_them():
    to = {"to": "cell"}
    scene = hall(to, to | {"needs": "key"}, to | {"guard": "rat"}, to | {"hidden": "plate"})
    assert chart(scene).room(1).stubs == ("untried", "locked", "guarded")
    with_key = actions.swap(scene, 1, 1).scene
    assert chart(with_key).room(1).stubs == ("untried", "untried", "guarded")
    pressed = replace(scene.explorer, plates_pressed=frozenset(["hall"]))
    assert chart(Scene(scene.world, pressed)).room(1).untried == 2


def test_only_one_way_back_is_taken_for_granted():
    known = chart(actions.go(hall({"to": "cell"}, back=[{"to": "hall"}] * 2), 1).scene)
    assert known.connections == ((1, 2),)
    assert [room.stubs for room in known.rooms] == [(), ("untried",)]


def test_an_exit_between_known_rooms_is_not_drawn_until_it_is_walked():
    scene = explored(3, [(0, 1), (1, 2), (0, 2)])
    explorer = replace(scene.explorer, exits_taken=frozenset(["r0>r1#1", "r1>r2#1"]))
    known = chart(Scene(scene.world, explorer))
    assert known.connections == ((1, 2), (2, 3))
    assert [room.untried for room in known.rooms] == [1, 0, 1]


@pytest.mark.parametrize("seed", range(8))
def test_the_bundled_world_fits_a_page_in_any_order(seed):
    end, dice = playthrough()[-1], Random(seed)
    world, found = end.world, [end.world.start]
    while ahead := [d.to for r in found for d in world.rooms[r].exits if d.to not in found]:
        found.append(dice.choice(ahead[-4:]))
    known = chart(Scene(world, replace(end.explorer, visited=dict.fromkeys(found, 0))))
    page = excerpt(known, *PAGE)
    assert len(page.rooms) == len(world.rooms)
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


def test_the_text_map_has_every_room_of_the_bundled_world():
    for scene in (*playthrough()[::20], playthrough()[-1]):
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
