"""Lingering in the dark."""

from bot.core.visits import Visit, onward, scene_action
from bot.ui import drawings
from bot.ui.cards import Card, Colour, card, row
from bot.ui.markup import bold
from game.exploring import actions, telling
from game.exploring.events import Taken
from game.exploring.scene import Scene


@scene_action("linger")
async def linger(visit: Visit) -> Card:
    return taken_for_lingering(visit) or await visit.room()


def taken_for_lingering(visit: Visit) -> Card | None:
    """Lets whatever lurks come nearer. There is a card only if it strikes."""
    before = visit.scene
    visit.apply(outcome := actions.linger(before))
    if any(isinstance(event, Taken) for event in outcome.events):
        return card(Colour.NIGHT, drawings.room(before), visit.status.markup, row(onward("Get up")))
    return None


def warning(scene: Scene) -> str:
    warned = telling.warning(scene)
    return warned and f"👁️ {bold(warned)}"
