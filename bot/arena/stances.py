"""The three stances as buttons, for any fight in which a tell is read."""

from collections.abc import Callable
from typing import Annotated

from discord import ButtonStyle

from bot.core.signatures import Numbered
from bot.ui.cards import Part, lines, row
from bot.ui.controls import Press, button
from bot.ui.markup import small
from game.exploring.fight_telling import ICONS
from game.fights.tactics import STANCES, Stance
from game.language.speech import say
from game.words import capitalised

NumberedStance = Annotated[Stance, Numbered(dict(enumerate(STANCES)))]


def what_beats_what() -> str:
    rows = []
    for each in STANCES:
        beats = say("{stance!c} beats {other}", stance=each.label, other=each.beats.label)
        rows.append(small(f"{ICONS[each]} {beats} {ICONS[each.beats]}"))
    return lines(*rows)


def first_lesson() -> str:
    # Translators: a tell is what a monster does that gives away its next stance.
    return small(say("That is its tell. Reckless, guarded or precise? Tap what beats it."))


def stance_buttons(press: Callable[[Stance], Press]) -> Part:
    """With icons, the third would wrap to a line of its own on a phone."""
    return row(
        *(button(capitalised(s.label), press(s), style=ButtonStyle.primary) for s in STANCES)
    )
