"""Explorers to make maps for."""

from functools import cache
from random import Random

from game.checking.player import WALKTHROUGH_SEED
from game.checking.proof import check_world
from game.dice import SeededDice, seed_stream
from game.exploring import actions
from game.exploring.arrival import arrive
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.mapping.chart import chart
from game.world.model import World

SHAPES = ("chain", "hub", "random")


@cache
def playthrough():
    """Every scene of the bundled world, from the start to the ending."""
    proof, seeds = check_world(), seed_stream(WALKTHROUGH_SEED)
    scenes = [arrive(proof.world).scene]
    for move in proof.moves:
        extra = ("", SeededDice(seeds())) if move.action == "fight" else ()
        scenes.append(getattr(actions, move.action)(scenes[-1], *move.numbers, *extra).scene)
    return scenes


def explored(size, pairs, here=0):
    """Rooms joined both ways in pairs, found in order, with every exit taken."""
    rooms = {
        f"r{n}": {"name": "Cell", "description": "Bare.", "region": f"g{n // 9}", "exits": []}
        for n in range(size)
    }
    for a, b in pairs:
        rooms[f"r{a}"]["exits"].append({"to": f"r{b}"})
        rooms[f"r{b}"]["exits"].append({"to": f"r{a}"})
    regions = {room["region"]: {"name": "Wing"} for room in rooms.values()}
    world = World.model_validate({"title": "T", "start": "r0", "regions": regions, "rooms": rooms})
    taken = frozenset(link.key for links in world.links.values() for link in links)
    visited = {room: int(room == f"r{here}") for room in rooms}
    return Scene(world, Explorer(visited=visited, exits_taken=taken))


@cache
def shaped(shape, size=1000):
    dice, later = Random(1), range(1, size)
    if shape == "chain":
        return chart(explored(size, [(n - 1, n) for n in later], size // 2))
    if shape == "hub":
        # A room has at most 100 exits, so this is a hub of hubs.
        return chart(explored(size, [((n - 1) // 99, n) for n in later]))
    loops = [dice.sample(range(size), 2) for _ in range(size // 3)]
    return chart(explored(size, [(dice.randrange(n), n) for n in later] + loops, size // 2))
