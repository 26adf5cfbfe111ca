"""Brings an explorer into a world: a new one, or one saved before the world was edited."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from game.exploring.belongings import Belongings
from game.exploring.consequences import conclude
from game.exploring.errands import Budget, Errand, Planner, TooLarge
from game.exploring.events import Event, Outcome, Returned, WorldShifted
from game.exploring.explorer import Explorer
from game.exploring.routes import open_rooms
from game.exploring.scene import Scene
from game.exploring.zones import Contents, Spot, Zones
from game.world.model import World

_MOST_STATES = 10_000
"""A player is waiting. Sending things home is safe too, only less kind."""
_MOST_RETURNS_TOLD = 4


def arrive(world: World, saved: Explorer | None = None) -> Outcome:
    """The explorer is the saved one itself, unless it needs saving again."""
    if saved is not None and saved.edition == world.edition:
        return Outcome(Scene(world, saved))
    game = _game_in(world, saved or Explorer())
    explorer = replace(game, edition=world.edition)
    if not explorer.rooms_in(world):
        explorer = _moved_on_to(world.start, explorer)
    reachable = _clear_of_locks(world, explorer)
    rescued = _lightened(world, _repacked(world, reachable))
    untouched = rescued == explorer and explorer.footing == explorer.footing_in(world)
    settled = rescued if untouched or not world.gated_links else _clear_of_gates(world, rescued)
    was_cut_off, rescued = settled != rescued, settled
    carried = {piece.key for piece in Scene(world, rescued).backpack_places if piece}
    latest = max(explorer.visited, key=explorer.visited.__getitem__)
    if latest not in world.rooms:
        # Otherwise they would be moved back there if that room returned.
        rescued = _moved_on_to(rescued.room_in(world), rescued)
    stranded = {
        key: (room, number)
        for key, (room, number) in rescued.moved.items()
        if key not in world.pieces or (room and room not in world.rooms)
    }
    shifted = (
        (saved is not None and game is not saved)
        or reachable != explorer
        or was_cut_off
        or latest not in world.rooms
        or not carried.issuperset(explorer.carrying)
        or any(key in world.pieces for key in stranded.keys() - explorer.stranded.keys())
    )
    returned = list(_returned(world, rescued))
    if len(returned) > _MOST_RETURNS_TOLD:
        shifted, returned = True, returned[:_MOST_RETURNS_TOLD]
    happened: list[Event] = [*([WorldShifted()] if shifted else []), *returned]
    return conclude(world, replace(rescued, stranded=stranded), *happened)


def _returned(world: World, explorer: Explorer) -> Iterator[Returned]:
    """Whatever is again where the explorer had put it, with the backpack first."""
    kept = Belongings(world, explorer).kept
    for key, (room, _) in sorted(explorer.stranded.items(), key=lambda item: bool(item[1][0])):
        piece = world.pieces.get(key)
        is_unmoved = key in explorer.moved and explorer.moved[key][0] == room and key not in kept
        if piece and is_unmoved and room != piece.room and (not room or room in world.rooms):
            yield Returned(world.treasure(piece.treasure), room)


def _game_in(world: World, saved: Explorer) -> Explorer:
    """A world is another adventure if its start is new, and it lacks most of the rooms visited.

    Each has a game of its own, since two worlds may well both have a "cellar" or a "key".
    """

    def fit(game: Explorer) -> tuple[bool, float]:
        known = len(game.rooms_in(world)) / len(game.visited) if game.visited else 1
        return world.start in game.visited, known

    best = max((saved, *saved.elsewhere), key=fit)
    if fit(best) < (False, 0.5):
        best = Explorer()
    if best is saved:
        return saved
    others = (replace(each, elsewhere=()) for each in (saved, *saved.elsewhere) if each is not best)
    return replace(best, turn=saved.turn + 1, character=saved.character, elsewhere=tuple(others))


def _moved_on_to(room: str, explorer: Explorer) -> Explorer:
    turn = explorer.turn + bool(explorer.visited)
    return replace(explorer, turn=turn, visited={**explorer.visited, room: turn})


def _clear_of_locks(world: World, explorer: Explorer) -> Explorer:
    """A new lock or a new darkness must not shut in the explorer, or anything they left behind."""
    reachable = set(open_rooms(world, explorer, world.start))
    if explorer.room_in(world) not in reachable:
        explorer = _moved_on_to(world.start, explorer)
    usable = {room for room in reachable if explorer.can_see_ground(room, world)}
    moved = {
        key: (room, number)
        for key, (room, number) in explorer.moved.items()
        if key not in world.pieces or room not in world.rooms or room in usable
    }
    return replace(explorer, moved=moved)


def _repacked(world: World, explorer: Explorer) -> Explorer:
    """Finds another slot for a piece whose own is gone or taken. With none free, it goes home."""
    claims = [
        key for key, (room, _) in explorer.moved.items() if room is None and key in world.pieces
    ]
    claims.sort(key=lambda key: key not in explorer.carrying)
    free = list(range(1, len(Scene(world, explorer).backpack_places) + 1))
    moved, homeless = dict(explorer.moved), []
    for key in claims:
        if (number := moved[key][1]) in free:
            free.remove(number)
        else:
            homeless.append(key)
            del moved[key]
    moved |= {key: (None, number) for key, number in zip(homeless, free, strict=False)}
    return replace(explorer, moved=moved)


def _lightened(world: World, explorer: Explorer) -> Explorer:
    """Sends the heaviest things home until the backpack is within a limit that has dropped."""
    while not world.can_lift((scene := Scene(world, explorer)).load):
        carried = filter(None, scene.backpack_places)
        heaviest = max(carried, key=lambda piece: world.treasure(piece.treasure).weight)
        moved = {key: place for key, place in explorer.moved.items() if key != heaviest.key}
        explorer = replace(explorer, moved=moved)
    return explorer


def _clear_of_gates(world: World, explorer: Explorer) -> Explorer:
    """Keeps an edit to a gated world from stranding an explorer, or anything that they need.

    A checked world can be finished from wherever its moves can lead. So a save is safe if moves
    could take it back to the beginning: the explorer at the start, and each treasure on its own
    side of every gate.
    """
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
        return explorer
    explorer = replace(explorer, moved={k: at for k, at in kept.items() if k not in astray})
    return _moved_on_to(world.start, explorer) if is_away else explorer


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
