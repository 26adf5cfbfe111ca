"""The three stances as buttons, for any fight in which a tell is read."""

from collections.abc import Callable
from typing import Annotated

from discord import ButtonStyle

from bot.core.signatures import Numbered
from bot.ui.cards import Part, row
from bot.ui.controls import Press, button
from bot.ui.markup import small
from game.exploring.fight_telling import ICONS
from game.fights.tactics import STANCES, Stance

NumberedStance = Annotated[Stance, Numbered(dict(enumerate(STANCES)))]

WHAT_BEATS_WHAT = f"\n{small('')}".join(
    f"{ICONS[each]} {each.capitalize()} beats {each.beats} {ICONS[each.beats]}" for each in STANCES
)
"""Three lines, to be given to `small`, which marks only the first."""
FIRST_LESSON = "That is its tell. Reckless, guarded or precise? Tap what beats it."


def stance_buttons(press: Callable[[Stance], Press]) -> Part:
    """With icons, the third would wrap to a line of its own on a phone."""
    return row(*(button(s.capitalize(), press(s), style=ButtonStyle.primary) for s in STANCES))
