"""Checks a world from its files to its ending."""

from pathlib import Path

from msgspec import Struct

from game.checking.player import PlayedMove
from game.checking.reasons import out_of_reach
from game.checking.solver import play_through
from game.checking.ways_back import one_way_trips
from game.errors import BadFile
from game.exploring.scene import Scene
from game.world.loading import BUNDLED_WORLD, read_draft
from game.world.model import World
from game.world.tables import KeyPath


class Proof(Struct, frozen=True):
    world: World
    problems: list[tuple[KeyPath, str]]
    moves: list[PlayedMove]
    end: Scene | None


def prove(world: World, *, by_name: bool = False) -> Proof:
    """The problems call things by their ids, unless `by_name`."""
    # The playthrough relies on being able to come back, so it waits until that is so.
    if problems := list(one_way_trips(world, by_name=by_name)):
        return Proof(world, problems, [], None)
    player = play_through(world)
    return Proof(world, list(out_of_reach(player, by_name=by_name)), player.moves, player.scene)


def check_world(path: Path = BUNDLED_WORLD) -> Proof:
    draft = read_draft(path)
    proof = prove(draft.validate())
    if proof.problems:
        raise BadFile(draft.locate(location, problem) for location, problem in proof.problems)
    return proof
