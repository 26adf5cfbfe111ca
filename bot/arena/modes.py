"""Choosing a kind of duel."""

from collections.abc import Callable
from typing import Annotated

from bot.core.signatures import Numbered
from bot.ui.cards import Part, row
from bot.ui.controls import Option, Press, menu
from game.duels.modes import CHOOSABLE, Mode

NumberedMode = Annotated[Mode, Numbered({mode.rules.number: mode for mode in Mode})]


def mode_menu(chosen: Mode, choose: Callable[[Mode], Press]) -> Part:
    options = (
        Option(
            f"{each.rules.icon} {each.rules.title}", choose(each), each.rules.pitch, each is chosen
        )
        for each in CHOOSABLE
    )
    return row(menu("Which kind of duel?", options))
