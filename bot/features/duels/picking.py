"""Asking for secret picks. Nothing public here depends on what was picked, only on whether."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle

from bot.features.duels import billing
from bot.features.duels.cards import time_left, title
from bot.fights.story_text import SIDES
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Component, Part, card, lines, note, row
from bot.ui.controls import Option, Press, button, menu
from bot.ui.markup import bold, escape, small
from game.duels.model import Duel, Stage
from game.duels.modes.protocol import Question
from game.pictures.fight_views import duel_view
from game.words import listed

MOST_CHOICES_LISTED = 8


def arming_card(
    duel: Duel, deadline: float, picks: Sequence[Callable[[int], Press]], *controls: Part
) -> Card:
    """For a mode whose picks all come before the fight. `picks` has one for each question."""
    questions = duel.rules.questions(duel)
    menus = (row(_menu(question, pick)) for question, pick in zip(questions, picks, strict=False))
    return card(
        Colour.DUEL,
        title(duel),
        drawings.duel(duel_view(duel, over=False)),
        _readiness(duel),
        small(duel.rules.briefing),
        _listing(questions[0]),  # A phone has room for one. Each menu describes its own choices.
        *menus,
        time_left(duel, deadline),
        *controls,
    )


def exchange_prompt(
    duel: Duel, deadline: float, pick: Callable[[int, int], Press], *beside: Component | None
) -> list[Part]:
    """For a mode that asks one question before each exchange."""
    (question,) = duel.rules.questions(duel)
    buttons = (
        button(
            choice.name.capitalize(),
            pick(duel.exchanges, number),
            emoji=choice.icon,
            style=ButtonStyle.primary,
            disabled=all(choice.barred[side] for side in duel.awaited),
        )
        for number, choice in enumerate(question.choices, 1)
    )
    effects = (small(f"{c.icon} {escape(c.detail)}") for c in question.choices if c.detail)
    return [
        billing.opening_hint(duel),
        lines(f"### Pick your {question.subject}, in secret", _readiness(duel)),
        row(*buttons, *beside),
        lines(
            *effects,
            *map(small, filter(None, (question.hint, *duel.rules.briefing.splitlines()))),
            time_left(duel, deadline),
        ),
    ]


def picked_card(duel: Duel, player: int) -> Card:
    picks, questions = duel.sides[duel.side_of(player)].picks, duel.rules.questions(duel)
    chosen = [
        q.chosen.format(bold(answer.name)) for q in questions if (answer := q.answer_in(picks))
    ]
    missing = [question.subject for question in questions if not question.answer_in(picks)]
    return card(
        Colour.QUIET,
        f"🤫 You {listed(chosen)}." + (f" Now pick your {listed(missing)}." if missing else ""),
    )


def late_card(duel: Duel) -> Card:
    if duel.stage is Stage.PICKING:
        missed = duel.rules.exchange_name
        return note(f"That pick came too late: its {missed} was fought. Pick for the next one.")
    return note("That pick came too late: the duel was already settled.")


def _readiness(duel: Duel) -> str:
    progress = ("is choosing…" if side in duel.awaited else "is ready ✅" for side in (0, 1))
    rows = zip(SIDES, duel.names, progress, strict=True)
    return lines(*(small(f"{colour} {bold(name)} {state}") for colour, name, state in rows))


def _listing(question: Question) -> str | None:
    if len(question.choices) > MOST_CHOICES_LISTED:
        return None
    listed = ((bold(each.name), escape(each.detail)) for each in question.choices)
    return lines(*(small(line) for pair in listed for line in pair))


def _menu(question: Question, pick: Callable[[int], Press]) -> Component | None:
    choices = question.choices
    options = (Option(each.name, pick(n), each.detail) for n, each in enumerate(choices, 1))
    return menu(f"Pick your {question.subject} in secret…", options)
