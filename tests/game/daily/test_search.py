"""The compact rules and their search are held to the adventure's own."""

from collections import defaultdict
from random import Random

import pytest

from game.daily.calendar import puzzle_numbered
from game.daily.dungeon import Go, SlotSwap
from game.daily.worlds import scene_at, world_of
from game.errors import Refusal
from game.exploring import actions
from game.exploring.arrival import arrive
from game.exploring.events import LikeForLike


def real_moves(scene, directions):
    tries = {Go(direction): (actions.go, n) for n, direction in enumerate(directions, 1)}
    for slot in scene.backpack_menu.numbers:
        tries |= {SlotSwap(slot, n): (actions.swap, slot, n) for n in scene.ground_menu.numbers}
    scenes = {}
    for move, (action, *numbers) in tries.items():
        try:
            outcome = action(scene, *numbers)
        except Refusal:
            continue
        if not any(isinstance(event, LikeForLike) for event in outcome.events):
            scenes[move] = outcome.scene
    return scenes


def seen_in(scene):
    grounds = [scene.belongings.ground(room) for room in scene.world.rooms]
    return scene.room_id, scene.backpack_places, grounds, [way.detail for way in scene.ways]


@pytest.mark.parametrize("number", range(1, 22))
def test_a_wanderer_finds_the_same_dungeon_in_the_real_game(number):
    puzzle, random = puzzle_numbered(number), Random(number)
    dungeon, position = puzzle.dungeon, puzzle.dungeon.start
    scene = arrive(world_of(puzzle)).scene
    while not dungeon.is_solved(position):
        assert not scene.explorer.finished
        assert seen_in(scene_at(puzzle, position)) == seen_in(scene)
        scenes = real_moves(scene, dungeon.ways(position.room))
        assert set(scenes) == set(dungeon.moves(position))
        best = puzzle.distances.best_moves(position)
        move = random.choice(random.choice([best, dungeon.moves(position)]))
        scene, position = scenes[move], dungeon.after(position, move)
    assert scene.explorer.finished


@pytest.mark.parametrize("number", range(1, 6))
def test_distances_are_those_of_a_plain_search_and_no_position_is_lost(number):
    puzzle = puzzle_numbered(number)
    dungeon, origins = puzzle.dungeon, defaultdict(list)
    reached = [dungeon.start]
    for position in reached:
        for move in dungeon.moves(position):
            after = dungeon.after(position, move)
            if after not in origins and after != dungeon.start:
                reached.append(after)
            origins[after].append(position)
    queue = list(filter(dungeon.is_solved, reached))
    distances = dict.fromkeys(queue, 0)
    for position in queue:
        for origin in origins[position]:
            if origin not in distances:
                distances[origin] = distances[position] + 1
                queue.append(origin)
    assert distances == {position: puzzle.distances.to_goal(position) for position in reached}
