"""Finds the fewest moves that finish a small world. A move is one go or one swap."""

from itertools import pairwise

from game.checking._moves import Moves, State, Trade
from game.checking.player import Move, Player
from game.errors import Refusal
from game.exploring.belongings import treasure_ids
from game.words import counted
from game.world.model import Link, World

MOST_STATES = 300_000
MOST_PIECES = 200
"""Every state says where each treasure is, so this bounds the time and memory that one takes."""


def fewest_moves(world: World, most_states: int = MOST_STATES) -> list[Move]:
    """Refuses a world that has dice, is too large, or cannot be finished."""
    for room in world.rooms.values():
        if room.monsters:
            monster = world.monsters[room.monsters[0]].title
            raise Refusal(f"A world with dice has no par, and {monster} can be fought.")
    if world.puzzles or world.awaiting_links or world.sequel or (world.goal and world.goal.after):
        raise Refusal("A par counts only goes and swaps, and this world waits on other things.")
    if len(world.pieces) > MOST_PIECES:
        raise Refusal(
            f"Too large to solve: {len(world.pieces):,} treasures lie in it, "
            f"and the limit is {MOST_PIECES}."
        )
    moves, player = Moves(world), Player(world)
    path = _shortest_path(moves, most_states)
    for before, after in pairwise(path):
        _play(player, next(move for move, state in moves.after(before) if state == after))
    return player.moves


def _shortest_path(moves: Moves, most_states: int) -> list[State]:
    came_from: dict[State, State | None] = {moves.first: None}
    queue = [moves.first]
    for state in queue:
        if moves.is_finished(state):
            path = [state]
            while earlier := came_from[path[-1]]:
                path.append(earlier)
            return path[::-1]
        for _, after in moves.after(state):
            if after not in came_from:
                came_from[after] = state
                queue.append(after)
        if len(queue) > most_states:
            raise Refusal(f"Too large to solve: the search stops at {most_states:,} states.")
    raise Refusal(
        f"It cannot be finished: the search tried all of its {counted(len(queue), 'state')}."
    )


def _play(player: Player, move: Link | Trade) -> None:
    if isinstance(move, Link):
        player.go(move)
        return
    scene = player.scene
    plate = scene.room.plate.place if scene.room.plate else None
    place = next(
        number
        for number, name in enumerate(treasure_ids(scene.ground_places), 1)
        if name == move.grabbed and (number == plate) == move.on_plate
    )
    player.swap(treasure_ids(scene.backpack_places).index(move.dropped) + 1, place)
