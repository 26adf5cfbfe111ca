"""Keeps an edit to a gated world from stranding an explorer, or anything that they need.

A checked world can be finished from wherever its moves can lead. So a save is safe if moves could
take it back to the beginning: the explorer at the start, and each treasure on its own side of
every gate.
"""

from collections import Counter
from dataclasses import replace

from game.exploring._contents import Contents, Spot
from game.exploring.belongings import Belongings
from game.exploring.errands import Budget, Errand, Planner, TooLarge
from game.exploring.explorer import Explorer
from game.exploring.routes import open_rooms
from game.exploring.scene import Scene
from game.exploring.zones import Zones
from game.world.model import World

_MOST_STATES = 10_000
"""A player is waiting. Sending things home is safe too, only less kind."""


def unstranded(world: World, explorer: Explorer) -> tuple[Explorer, bool]:
    """The explorer, and whether they must go back to the start."""
    contents, homes = _survey(world, explorer)
    # What comes from a place that is now shut cannot be put back there.
    traded = Belongings(world, explorer).kept
    kept = {
        key: at
        for key, at in explorer.moved.items()
        if key in homes or key in traded or key not in world.pieces
    }
    if kept != explorer.moved:
        explorer = replace(explorer, moved=kept)
        contents, homes = _survey(world, explorer)
    zones = contents.zones
    start = zones.of_room[world.start]
    astray = [
        key
        for key, (room, number) in kept.items()
        if key in homes
        and (room is None or room in zones.of_room)
        and homes[key] != (start if room is None else contents.spot_of(room, number))
    ]
    is_away = zones.of_room[explorer.room_in(world)] != start
    if not (astray or is_away) or _can_go_back(Scene(world, explorer), contents, homes):
        return explorer, False
    return replace(explorer, moved={k: at for k, at in kept.items() if k not in astray}), is_away


def _survey(world: World, explorer: Explorer) -> tuple[Contents, dict[str, Spot]]:
    """With the spot where each piece starts, if the explorer could get there."""
    scene, rooms = Scene(world, explorer), dict.fromkeys(open_rooms(world, explorer, world.start))
    contents = Contents(Zones(world, explorer, [scene.room_id, world.start]), scene, rooms)
    return contents, {
        piece.key: contents.spot_of(room, number)
        for room in rooms
        if explorer.can_see_ground(room, world)
        for number, piece in enumerate(scene.belongings.stocked(room), 1)
        if piece and piece.key not in scene.belongings.kept
    }


def _can_go_back(scene: Scene, contents: Contents, homes: dict[str, Spot]) -> bool:
    """One treasure at a time, which is as good as all at once since every move can be undone."""
    planner, budget = Planner(contents, scene.room_id), Budget(_MOST_STATES)
    wanted = Counter((spot, scene.world.pieces[key].treasure) for key, spot in homes.items())
    try:
        while True:
            lying = Counter({(at, name): contents.copies(name).get(at, 0) for at, name in wanted})
            at_home, astray = tuple((wanted & lying).elements()), list(wanted - lying)
            if not astray:
                return planner.plan(Errand(scene.world.start, lying=at_home), budget) is not None
            farthest = max(astray, key=lambda home: _depth(scene.world, contents, home[0]))
            if planner.plan(Errand(lying=(*at_home, farthest)), budget) is None:
                return False
    except TooLarge:
        return False


def _depth(world: World, contents: Contents, spot: Spot) -> int:
    zones = contents.zones
    return zones.distances(zones.of_room[world.start])[contents.zone_of(spot)]
