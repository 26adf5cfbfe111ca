"""What followed a fight, kept by ids so that it can be told later in any language."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.exploring import events
from game.exploring.consequences import moved_to, next_turn
from game.exploring.events import Event, Outcome, Remark
from game.exploring.scene import Scene
from game.exploring.telling import tell
from game.fights.combat import Combat


class Aftermath(Struct, frozen=True):
    room: str
    """Where the explorer was left standing, or woke."""
    monster: str = ""
    lit: bool = False
    pressed: bool = False
    finished: bool = False
    continued: bool = False
    finished_sequel: bool = False
    opened: tuple[str, ...] = ()


def aftermath_of(outcome: Outcome) -> Aftermath:
    kept = Aftermath(outcome.scene.room_id)
    for event in outcome.events:
        match event:
            case events.Fought(monster):
                kept = replace(kept, monster=outcome.scene.world.id_of(monster))
            case events.Lit():
                kept = replace(kept, lit=True)
            case events.PlatePressed():
                kept = replace(kept, pressed=True)
            case events.Finished(sequel=False):
                kept = replace(kept, finished=True)
            case events.Finished():
                kept = replace(kept, finished_sequel=True)
            case events.Continued():
                kept = replace(kept, continued=True)
            case events.Opened(link):
                kept = replace(kept, opened=(*kept.opened, link.key))
    return kept


def told(aftermath: Aftermath, combat: Combat, now: Scene) -> list[Remark]:
    """Less whatever has since left the world."""
    if aftermath.room not in now.world.rooms:
        return []
    then = Scene(now.world, moved_to(aftermath.room, next_turn(now)))
    return [remark for event in _events(aftermath, combat, then) for remark in tell(then, event)]


def _events(kept: Aftermath, combat: Combat, scene: Scene) -> Iterator[Event]:
    world = scene.world
    if monster := world.monsters.get(kept.monster):
        yield events.Fought(monster, combat)
    if kept.lit:
        yield events.Lit()
    if kept.pressed and scene.room.plate:
        yield events.PlatePressed(scene.room.plate)
    if kept.finished:
        yield events.Finished()
    if kept.continued and world.sequel:
        yield events.Continued(world.sequel)
    if kept.finished_sequel and world.sequel:
        yield events.Finished(sequel=True)
    links = {link.key: link for link in world.awaiting_links}
    yield from (events.Opened(links[key]) for key in kept.opened if key in links)
