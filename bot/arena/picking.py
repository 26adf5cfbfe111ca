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
from game.duels.plans import labels
from game.language.speech import say
from game.words import capitalised

NumberedMode = Annotated[Mode, Numbered({mode.rules.number: mode for mode in Mode})]


def mode_menu(chosen: Mode, choose: Callable[[Mode], Press]) -> Part:
    options = (
        Option(
            f"{each.rules.icon} {each.rules.title}", choose(each), each.rules.pitch, each is chosen
        )
        for each in CHOOSABLE
    )
    return row(menu(say("Which kind of duel?"), options))


def pick_menu(
    question: PickQuestion, pick: Callable[[int], Press], draft: Picks | None = None
) -> Part:
    """`pick` takes an answer's number, from 1. With no `draft` to change, an answer is final."""
    drafted = draft and question.answer_in(draft)
    options = (
        Option(each.name, pick(number), each.detail, each == drafted)
        for number, each in enumerate(question.choices, 1)
    )
    if draft:
        # Translators: here and in the next, the subject is a weapon, a build, a pace or a stance.
        return row(menu(say("Pick your {subject}…", subject=question.noun), options))
    return row(menu(say("Pick your {subject} in secret…", subject=question.noun), options))


def pick_buttons(
    question: PickQuestion, pick: Callable[[int], Press], sides: Sequence[int]
) -> list[Component]:
    """For those sides to press."""
    return [
        button(
            capitalised(each.name),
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
    made = [
        say(q.chosen, choice=bold(each.name)) for q in questions if (each := q.answer_in(picks))
    ]
    return " ".join(["🤫", *made]) if made else None


def in_a_line(*plan: Picks) -> str:
    return capitalised(", ".join(label for each in plan for label in labels(each)))


def sealed(*plan: Picks) -> str:
    words = in_a_line(*plan)
    return lines(f"🔏 **{say('Your plan is sealed.')}**", words and small(escape(words)))
