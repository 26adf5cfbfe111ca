"""Going to see a built room. It takes only moves that the explorer could make by hand."""

from collections.abc import Iterator

from msgspec import Struct

from game.building.assembly import Assembly
from game.building.contribution import Contribution
from game.errors import Refusal
from game.exploring import actions
from game.exploring.consequences import moved_to, next_turn
from game.exploring.events import Outcome
from game.exploring.routes import open_rooms
from game.exploring.scene import Scene
from game.language.speech import (
    say,
)


class Doorstep(Struct, frozen=True):
    """An exit that stopped a visit."""

    number: int
    refusal: Refusal


class Glimpse(Struct, frozen=True):
    """A room that only a gate keeps the explorer from. Its scene is to look at, never to save."""

    scene: Scene
    obstacle: str


def unvisited(assembly: Assembly, scene: Scene, player: int) -> list[Contribution]:
    """Other people's rooms. Those with nothing in the way come first, and then the newest."""
    explorer = scene.explorer
    rooms = [r for r in assembly.rooms if r.author != player and r.thing_id not in explorer.visited]
    is_open = _open_but_for_gates(scene) if rooms else set()

    def promise(room: Contribution) -> tuple[bool, bool, int]:
        is_near = _route(assembly, scene, room.thing_id)[0] in explorer.visited
        return is_near, room.thing_id in is_open, room.id

    return sorted(rooms, key=promise, reverse=True)


def walk(assembly: Assembly, scene: Scene, room: str) -> Iterator[Outcome | Doorstep | Glimpse]:
    """Each move there, up to any door that is shut. It is refused if it cannot even begin."""
    known, *onward = _route(assembly, scene, room)
    if known not in scene.explorer.visited:
        raise Refusal(_not_found(scene, known))
    if known != scene.room_id or not onward:
        obstacle = actions.obstacle_to_travel(scene, known)
        if obstacle and room in _open_but_for_gates(scene):
            yield Glimpse(Scene(scene.world, moved_to(room, next_turn(scene))), obstacle)
            return
        outcome = actions.travel(scene, scene.explorer.rooms_in(scene.world).index(known) + 1)
        yield outcome
        scene = outcome.scene
    for beyond in onward:
        ways = [(n, way) for n, way in enumerate(scene.ways, 1) if way.link.exit.to == beyond]
        number, _ = min(ways, key=lambda numbered: not numbered[1].link.exit.is_free)
        try:
            outcome = actions.go(scene, number)
        except Refusal as refusal:
            yield Doorstep(number, refusal)
            return
        yield outcome
        scene = outcome.scene


def next_to_glimpse(assembly: Assembly, scene: Scene, player: int, room: str) -> int | None:
    """The contribution that follows that room on the visitor's round, if any other is open."""
    is_open = _open_but_for_gates(scene)
    ids = {r.thing_id: r.id for r in unvisited(assembly, scene, player) if r.thing_id in is_open}
    rooms = list(ids)
    at = rooms.index(room) if room in ids else -1
    return next((ids[other] for other in rooms[at + 1 :] + rooms[: max(at, 0)]), None)


def _open_but_for_gates(scene: Scene) -> set[str]:
    return set(open_rooms(scene.world, scene.explorer, scene.world.start))


def _route(assembly: Assembly, scene: Scene, room: str) -> list[str]:
    """From the nearest room that is known, or that only exploring may find.

    So the only new rooms that a visit enters are the lane and built ones.
    """
    world, route = scene.world, [room]
    while (near := route[-1]) not in scene.explorer.visited:
        if built := assembly.included.get(near):
            route.append(built.live_place)
        elif near == world.lane != world.start:
            route.append(world.start)
        else:
            break
    return route[::-1]


def _not_found(scene: Scene, room: str) -> str:
    """It names a region only to somebody who has been there."""
    world = scene.world
    region = world.rooms[room].region
    if region and any(world.rooms[r].region == region for r in scene.explorer.rooms_in(world)):
        return say(
            "The way in is from a room in {region} that you have not found yet. Your map marks "
            "the exits that are left to try.",
            region=world.regions[region].name,
        )
    return say("The way in is further on than you have been. Keep exploring: it will wait for you.")
