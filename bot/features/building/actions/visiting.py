"""The Visit button, which walks to a built room."""

from bot.core.request import Opens
from bot.core.visits import Visit, panel_action
from bot.features.building import controls
from bot.features.building.cards.visiting import doorstep_card, glimpse_card
from bot.ui.cards import Card
from game.building.visiting import Doorstep, Glimpse, walk
from game.errors import Refusal
from game.language.speech import say


@panel_action(controls.visit)
async def visit_room(visit: Visit, contribution_id: int) -> Card:
    assembly = visit.app.assembly
    room = next((each for each in assembly.rooms if each.id == contribution_id), None)
    if room is None:
        raise Refusal(say("That room has been taken out of the world."))
    for step in walk(assembly, visit.scene, room.thing_id):
        if isinstance(step, Glimpse):
            return glimpse_card(visit, step)
        if not isinstance(step, Doorstep):
            visit.apply(step)
        elif not visit.has_just_finished:
            return doorstep_card(visit, step)
    return await visit.room()


@panel_action(controls.visit_from_post, Opens.PRIVATE)
async def visit_from_post(visit: Visit, contribution_id: int) -> Card:
    return await visit_room.step(visit, contribution_id)
