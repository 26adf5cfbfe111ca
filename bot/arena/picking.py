"""Choosing a kind of duel, and answering its questions, in a duel or for a bout."""

from collections.abc import Callable, Sequence
from typing import Annotated

from discord import ButtonStyle

from bot.core.signatures import Numbered
from bot.ui.cards import Component, Part, lines, row
from bot.ui.controls import Option, Press, button, menu
from bot.ui.markup import bold, escape, small
from game.duels.contest import Picks
from game.duels.modes import CHOOSABLE, Mode
from game.duels.modes.protocol import PickQuestion
from game.duels.plans import in_words
from game.words import listed

NumberedMode = Annotated[Mode, Numbered({mode.rules.number: mode for mode in Mode})]


def mode_menu(chosen: Mode, choose: Callable[[Mode], Press]) -> Part:
    options = (
        Option(
            f"{each.rules.icon} {each.rules.title}", choose(each), each.rules.pitch, each is chosen
        )
        for each in CHOOSABLE
    )
    return row(menu("Which kind of duel?", options))


def pick_menu(
    question: PickQuestion, pick: Callable[[int], Press], draft: Picks | None = None
) -> Part:
    """`pick` takes an answer's number, from 1. With no `draft` to change, an answer is final."""
    drafted = draft and question.answer_in(draft)
    options = (
        Option(each.name, pick(number), each.detail, each == drafted)
        for number, each in enumerate(question.choices, 1)
    )
    return row(menu(f"Pick your {question.subject}{'' if draft else ' in secret'}…", options))


def pick_buttons(
    question: PickQuestion, pick: Callable[[int], Press], sides: Sequence[int]
) -> list[Component]:
    """For those sides to press."""
    return [
        button(
            each.name.capitalize(),
            pick(number),
            emoji=each.icon,
            style=ButtonStyle.primary,
            disabled=all(each.barred[side] for side in sides),
        )
        for number, each in enumerate(question.choices, 1)
    ]


def effects(question: PickQuestion) -> str:
    """What a button has no room to say."""
    details = (small(f"{c.icon} {escape(c.detail)}") for c in question.choices if c.detail)
    return lines(*details, question.hint and small(question.hint))


def picked(questions: Sequence[PickQuestion], picks: Picks) -> str | None:
    made = [q.chosen.format(bold(each.name)) for q in questions if (each := q.answer_in(picks))]
    return f"🤫 You {listed(made)}." if made else None


def in_a_line(*plan: Picks) -> str:
    return ", ".join(word for each in plan for word in in_words(each)).capitalize()


def sealed(*plan: Picks) -> str:
    words = in_a_line(*plan)
    return lines("🔏 **Your plan is sealed.**", words and small(escape(words)))
