"""Lingering in the dark."""

from bot.core.visits import Visit, onward, scene_action
from bot.ui import drawings
from bot.ui.cards import Card, Colour, card, row
from game.exploring import lurking
from game.exploring.events import Taken


@scene_action("linger")
async def linger(visit: Visit) -> Card:
    before = visit.scene
    visit.apply(outcome := lurking.linger(before))
    if any(isinstance(event, Taken) for event in outcome.events):
        return card(Colour.NIGHT, drawings.room(before), visit.news.markup, row(onward("Get up")))
    return await visit.room()
