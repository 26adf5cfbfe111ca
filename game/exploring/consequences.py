"""Changes to a save that several actions make, and what follows from any action by itself."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from game.exploring.belongings import treasure_ids
from game.exploring.events import Continued, Event, Finished, Lit, Opened, Outcome, PlatePressed
from game.exploring.exchanges import IT
from game.exploring.explorer import Explorer, Fate
from game.exploring.routes import waking_room
from game.exploring.scene import Scene
from game.world.model import Goal, Link, Sequel, World
from game.world.things import LINT_ID


def conclude(world: World, explorer: Explorer, *events: Event) -> Outcome:
    """Every action ends here. Whatever this opens or reveals stays so."""
    happened = list(events)
    scene = Scene(world, explorer)
    if scene.in_darkness and scene.has_light:
        scene = Scene(world, replace(explorer, rooms_lit=explorer.rooms_lit | {scene.room_id}))
        if world.starts_dark(scene.room_id):
            happened.append(Lit())
    explorer = scene.explorer
    plate = scene.plate if scene.room_id not in explorer.plates_pressed else None
    if plate and plate.is_pressed_by(scene.ground[plate.place - 1]):
        explorer = replace(explorer, plates_pressed=explorer.plates_pressed | {scene.room_id})
        if not scene.live_plate:  # That one is told of by each swap that moves it.
            happened.append(PlatePressed(plate))
    if unseen := set(treasure_ids(scene.ground_places)) - explorer.seen - {LINT_ID}:
        explorer = replace(explorer, seen=explorer.seen | unseen)
    carrying = tuple(piece.key for piece in scene.backpack_places if piece)
    if carrying != explorer.carrying:
        explorer = replace(explorer, carrying=carrying)
    if (footing := explorer.footing_in(world)) != explorer.footing:
        explorer = replace(explorer, footing=footing)
    if world.ending_key not in explorer.finished and _at_goal(scene, explorer):
        explorer = replace(explorer, finished=explorer.finished | {world.ending_key})
        happened.append(Finished())
    if (
        world.sequel
        and world.ending_key in explorer.finished
        and world.sequel_key not in explorer.opened
    ):
        explorer = replace(explorer, opened=explorer.opened | {world.sequel_key})
        happened.append(Continued(world.sequel))
    if world.sequel and _is_sequel_won(world.sequel, scene, explorer):
        explorer = replace(explorer, finished=explorer.finished | {world.sequel_key})
        happened.append(Finished(sequel=True))
    explorer = _with_ways_opened(world, explorer, happened)
    scene = scene if explorer is scene.explorer else Scene(world, explorer)
    # The first warning comes with the dark, and any light dispels them all.
    if (dread := max(1, explorer.dread) if scene.lurker else 0) != explorer.dread:
        scene = Scene(world, replace(explorer, dread=dread))
    return Outcome(scene, tuple(happened))


def _with_ways_opened(world: World, explorer: Explorer, happened: list[Event]) -> Explorer:
    def is_due(link: Link) -> bool:
        # An edit may shut a door that has been passed, and whoever is behind it must get back.
        is_passed = not explorer.exits_taken.isdisjoint(world.opened_from_behind.get(link.key, ()))
        return is_passed or explorer.is_between(link.exit.awaits, None, world)

    due = [
        link for link in world.awaiting_links if link.key not in explorer.opened and is_due(link)
    ]
    if not due:
        return explorer
    explorer = replace(explorer, opened=explorer.opened | {link.key for link in due})
    # Of the two sides of a door, the nearer is told. Nothing is told of what is not yet found.
    told: set[str | None] = set()
    for link in sorted(due, key=lambda link: -explorer.visited.get(link.room, -1)):
        is_news = link.room in explorer.visited and link.key not in explorer.exits_taken
        if is_news and explorer.has_revealed(link) and link.key not in told:
            happened.append(Opened(link))
            told.add(link.other_side)
    return explorer


def _is_sequel_won(sequel: Sequel, scene: Scene, explorer: Explorer) -> bool:
    world = scene.world
    is_waiting = world.ending_key in explorer.finished and world.sequel_key not in explorer.finished
    lying = treasure_ids(scene.ground_places) if sequel.set_down else ()
    return is_waiting and _meets(sequel, scene, explorer, lying)


def _at_goal(scene: Scene, explorer: Explorer) -> bool:
    world = scene.world
    if world.goal is None:
        # Standing in the only room of a world is no achievement.
        return 1 < len(world.rooms) == len(scene.explorer.rooms_in(world))
    return _meets(world.goal, scene, explorer)


def _meets(goal: Goal, scene: Scene, explorer: Explorer, lying: Iterable[str] = ()) -> bool:
    return (
        scene.room_id == goal.room
        and scene.carried.union(lying).issuperset(goal.needs)
        and explorer.is_between(goal.after, None, scene.world)
    )


def next_turn(scene: Scene) -> Explorer:
    return replace(scene.explorer, turn=scene.explorer.turn + 1)


def moved_to(room: str, explorer: Explorer) -> Explorer:
    return replace(explorer, visited={**explorer.visited, room: explorer.turn})


def with_lore(explorer: Explorer, monster_id: str, **changes: Any) -> Explorer:  # noqa: ANN401
    lore = replace(explorer.lore_of(monster_id), **changes)
    return replace(explorer, bestiary={**explorer.bestiary, monster_id: lore})


def after_fight(
    scene: Scene, monster_id: str, winner: int | None, fate: Fate | None = None
) -> Explorer:
    """However it was fought or avoided. With no winner, it stays as it stands."""
    explorer, lore = next_turn(scene), scene.explorer.lore_of(monster_id)
    if winner is None:
        return explorer
    frays = dict(explorer.frays)
    fray = frays.pop(monster_id, None)
    tries = lore.tries + (fray is None and fate is None)
    watched = lore.watched + (fray.count if fray else 0)
    explorer = with_lore(replace(explorer, frays=frays), monster_id, tries=tries, watched=watched)
    if winner == IT:
        return moved_to(waking_room(scene), explorer)
    # After a restart, a plain win does not take the place of a better one.
    fate = fate or (Fate.FIRST_TRY if tries == 1 else lore.fate or Fate.BEATEN)
    explorer = with_lore(explorer, monster_id, fate=fate)
    return replace(explorer, beaten=(*explorer.beaten, monster_id))
