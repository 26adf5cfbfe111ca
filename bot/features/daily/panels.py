"""Actions on a panel that has no explorer."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

from bot.core.actions import Action
from bot.core.panels import Draw, Panel, begin_panel, show_panel
from bot.core.request import Opens, Request
from bot.core.signatures import Signature
from bot.features.daily import links
from bot.ui.cards import Card, Colour, card, row

P = ParamSpec("P")

Step = Callable[Concatenate[Panel, P], Awaitable[Card]]


async def _way_back(panel: Panel) -> Card:
    return card(Colour.QUIET, panel.news.markup, row(links.to_today()))


async def show(request: Request, step: Draw[Panel], present: Draw[Panel] = _way_back) -> None:
    await show_panel(request, begin_panel, step, present)


class DailyAction(Action[P]):
    def __init__(self, name: str, opens: Opens, step: Step[P]) -> None:
        async def handler(request: Request, /, *values: P.args, **named: P.kwargs) -> None:
            await show(request, lambda panel: step(panel, *values, **named))

        super().__init__(name, opens, handler, Signature(step))
        self.step = step


def daily_action(name: str, opens: Opens = Opens.IN_PLACE) -> Callable[[Step[P]], DailyAction[P]]:
    return lambda step: DailyAction(name, opens, step)
