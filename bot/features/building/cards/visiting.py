"""What a visitor sees at a door that is shut, or from the far side of a gate."""

from discord import ButtonStyle

from bot.core.feature import thing_buttons
from bot.core.inbox import today_button
from bot.core.visits import Visit, back, take_exit
from bot.features.building import controls
from bot.ui import drawings
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import button
from bot.ui.heights import trimmed
from bot.ui.markup import bold, escape, small
from bot.ui.scenes import heading
from game.building.visiting import Doorstep, Glimpse, next_to_glimpse
from game.language.speech import (
    say,
    say_as,
)
from game.words import capitalised


def doorstep_card(visit: Visit, stop: Doorstep) -> Card:
    """Not the room's own card, where this door may be one of a hundred."""
    scene = visit.scene
    way = scene.ways[stop.number - 1]
    knock, why = None, f"🔒 {escape(str(stop.refusal))}"
    if scene.riddle_behind(way):
        why = "❔ " + say("It opens to whoever can answer a riddle.")
        asking = take_exit(scene.stamp, stop.number)
        knock = button(say("Hear the riddle"), asking, style=ButtonStyle.primary)
    return card(
        Colour.BUILDING,
        *visit.status,
        lines(
            f"### 🚪 {escape(capitalised(way.name))}",
            say(
                "You get as far as exit [{number}] of {room}.",
                number=stop.number,
                room=bold(scene.room.name),
            ),
            why,
        ),
        row(knock, back(say("Look around")), today_button()),
    )


def glimpse_card(visit: Visit, glimpse: Glimpse) -> Card:
    app, room = visit.app, glimpse.scene.room_id
    another = next_to_glimpse(app.assembly, visit.scene, visit.player.id, room)
    picture, why = drawings.room(glimpse.scene), small(escape(glimpse.obstacle))
    buttons = row(
        back(),
        button(say_as("room to visit", "Another"), controls.visit(another)) if another else None,
        *thing_buttons(app, room),
    )
    from_afar = "🔭 " + say("From where you are, you can only look.")
    whole = card(
        Colour.BUILDING, *visit.status, heading(glimpse.scene), picture, from_afar, why, buttons
    )
    return trimmed(whole, picture, why)
