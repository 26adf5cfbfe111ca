"""What follows by itself from where an explorer stands and what they carry."""

from dataclasses import replace

from game.exploring.belongings import treasure_ids
from game.exploring.events import Event, Finished, Lit, Outcome, PlatePressed
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.world.model import World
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
    if plate and scene.ground[plate.place - 1].weight >= plate.weight:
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
    if world.title not in explorer.finished and _at_goal(scene):
        explorer = replace(explorer, finished=explorer.finished | {world.title})
        happened.append(Finished())
    return Outcome(scene if explorer is scene.explorer else Scene(world, explorer), tuple(happened))


def _at_goal(scene: Scene) -> bool:
    world = scene.world
    if world.goal is None:
        # Standing in the only room of a world is no achievement.
        return 1 < len(world.rooms) == len(scene.explorer.rooms_in(world))
    return scene.room_id == world.goal.room and scene.carried.issuperset(world.goal.needs)
