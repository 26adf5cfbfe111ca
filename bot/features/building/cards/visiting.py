"""What a visitor sees at a door that is shut."""

from discord import ButtonStyle

from bot.core.inbox import today_button
from bot.core.visits import Visit, back, take_exit
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import bold, escape
from game.building.visiting import Doorstep
from game.words import capitalised


def doorstep_card(visit: Visit, stop: Doorstep) -> Card:
    """Not the room's own card, where this door may be one of a hundred."""
    scene = visit.scene
    way = scene.ways[stop.number - 1]
    knock, why = None, f"🔒 {escape(str(stop.refusal))}"
    if scene.riddle_behind(way):
        why = "❔ It opens to whoever can answer a riddle."
        asking = take_exit(scene.stamp, stop.number)
        knock = button("Hear the riddle", asking, style=ButtonStyle.primary)
    return card(
        Colour.BUILDING,
        *visit.status,
        lines(
            f"### 🚪 {escape(capitalised(way.name))}",
            f"You get as far as exit [{stop.number}] of {bold(scene.room.name)}.",
            why,
        ),
        row(knock, back("Look around"), today_button()),
    )
