"""The actions that change an explorer. Each returns the scene afterwards and what happened."""

from dataclasses import dataclass, replace

from game.errors import Refusal
from game.exploring.explorer import Place
from game.exploring.scene import Scene
from game.words import capitalised, pounds
from game.world.model import Treasure


@dataclass(frozen=True)
class Swapped:
    dropped: Treasure
    grabbed: Treasure


@dataclass(frozen=True)
class Unlocked:
    key: Treasure


Event = Swapped | Unlocked


@dataclass(frozen=True)
class Outcome:
    scene: Scene
    events: tuple[Event, ...] = ()


def swap(scene: Scene, slot: int, place: int) -> Outcome:
    """Trades a backpack slot's contents for a ground place's. Both are numbered from 1."""
    in_pack, on_ground = scene.backpack_menu.index(slot), scene.ground_menu.index(place)
    dropped, grabbed = scene.backpack[in_pack], scene.ground[on_ground]
    _check_weight(scene, dropped, grabbed)
    backpack, ground = list(scene.backpack_places), list(scene.ground_places)
    backpack[in_pack], ground[on_ground] = ground[on_ground], backpack[in_pack]
    # Recording the bystanders too keeps their numbers steady whatever the world file does.
    moved = dict(scene.explorer.moved)
    for room, places in ((None, backpack), (scene.room_id, ground)):
        moved |= {piece.key: Place(room, n) for n, piece in enumerate(places, 1) if piece}
    explorer = replace(scene.explorer, turn=scene.explorer.turn + 1, moved=moved)
    return Outcome(Scene(scene.world, explorer), (Swapped(dropped, grabbed),))


def go(scene: Scene, number: int) -> Outcome:
    way = scene.ways[scene.exit_menu.index(number)]
    if way.lacks:
        raise Refusal(f"That way is locked. You need to be carrying {way.lacks.name}.")
    before = scene.explorer
    turn = before.turn + 1
    explorer = replace(
        before,
        turn=turn,
        visited={**before.visited, way.exit.to: turn},
        exits_taken=before.exits_taken | {way.key},
    )
    needed = None if way.taken else way.exit.needs
    events = (Unlocked(scene.world.treasure(needed)),) if needed else ()
    return Outcome(Scene(scene.world, explorer), events)


def _check_weight(scene: Scene, dropped: Treasure, grabbed: Treasure) -> None:
    limit = scene.world.weight_limit
    load = round(scene.load - dropped.weight + grabbed.weight, 6)
    # Lightening the load is always allowed, since a world's limit may have been lowered.
    if limit is not None and load > limit and grabbed.weight > dropped.weight:
        raise Refusal(
            f"{capitalised(grabbed.name)} weighs {pounds(grabbed.weight)}. That would bring your "
            f"backpack to {pounds(load)}, and you can carry {pounds(limit)}."
        )
