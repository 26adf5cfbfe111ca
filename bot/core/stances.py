"""The three stances as buttons, for any fight in which a tell is read."""

from collections.abc import Callable
from typing import Annotated

from discord import ButtonStyle

from bot.core.signatures import Numbered
from bot.ui.cards import Part, row
from bot.ui.controls import Press, button
from game.exploring.fight_telling import ICONS
from game.fights.tactics import STANCES, Stance

NumberedStance = Annotated[Stance, Numbered(dict(enumerate(STANCES)))]

WHAT_BEATS_WHAT = " · ".join(f"{ICONS[each]} beats {ICONS[each.beats]}" for each in STANCES)
FIRST_LESSON = "Read it. Meet a rush with 🛡️, taking cover with 🎯, and taking aim with 🔥."


def stance_buttons(press: Callable[[Stance], Press]) -> Part:
    style = ButtonStyle.primary
    return row(*(button(s.capitalize(), press(s), emoji=ICONS[s], style=style) for s in STANCES))
