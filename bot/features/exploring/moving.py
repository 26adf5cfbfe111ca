"""Taking an exit."""

from functools import partial

from bot.core.visits import Visit, panel_action, scene_action
from bot.features.exploring.questions import question
from bot.features.exploring.riddles import pose
from bot.ui.cards import Card, lines
from bot.ui.markup import bold
from game.exploring import actions


@scene_action("go")
async def go(visit: Visit, way: int) -> Card:
    if not way:
        return await exits.step(visit)
    scene = visit.scene
    if riddle := scene.riddle_behind(scene.ways[scene.exit_menu.index(way)]):
        return await pose.step(visit, riddle)
    visit.apply(actions.go(visit.scene, way))
    return await visit.room()


@panel_action("exits")
async def exits(visit: Visit, page: int = 0) -> Card:
    scene = visit.scene
    heading = lines("### Which way?", f"From {bold(scene.room.name)}:")
    return question(visit, heading, scene.exit_menu, partial(go, scene.stamp), exits, page)
