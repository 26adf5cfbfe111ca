"""The daily puzzle's panel, on which a refusal leads back to today's."""

from collections.abc import Callable
from typing import ParamSpec

from bot.core.actions import Step, StepAction
from bot.core.panels import Draw, Panel, begin_panel, show_panel
from bot.core.request import Opens, Request
from bot.features.daily import links
from bot.ui.cards import Card, Colour, card, row

P = ParamSpec("P")


async def _way_back(panel: Panel) -> Card:
    return card(Colour.QUIET, panel.status.markup, row(links.to_today()))


async def show(request: Request, step: Draw[Panel], present: Draw[Panel] = _way_back) -> None:
    await show_panel(request, begin_panel, step, present)


def daily_action(
    name: str, opens: Opens = Opens.IN_PLACE
) -> Callable[[Step[Panel, P]], StepAction[Panel, P]]:
    return lambda step: StepAction(name, opens, step, show)
