"""A plan in any mode: the tilt's seven paces, a joust's weapon and build, or nothing in combat."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import product

from game.dice import Dice, SeededDice
from game.duels.contest import ANYBODY, Duellist, Picks
from game.duels.model import Duel, Stage
from game.duels.modes import Mode
from game.duels.modes.protocol import PickQuestion
from game.errors import Refusal
from game.fights.armoury import Armoury
from game.fights.combat import Creature
from game.fights.grand_joust import Build
from game.fights.joust import Lance
from game.fights.tactics import Stance
from game.fights.tilt.plans import Plan, ready_plan
from game.fights.tilt.rules import Pace

_Choice = Lance | Build | Stance | Pace


def questions(mode: Mode, armoury: Armoury) -> tuple[PickQuestion, ...]:
    nobody = Duellist(ANYBODY, "", Creature())
    duel = Duel(nobody, nobody, mode, Stage.PICKING, 0, armoury=armoury)
    return mode.rules.questions(mode.rules.begin(duel, SeededDice(0)))


def every_plan(mode: Mode, armoury: Armoury) -> list[Picks]:
    """In any mode but the tilt. Controls hold a place in this list."""
    answers = product(*(each.choices for each in questions(mode, armoury)))
    return [
        Picks(**{subject: c.value for subject, c in zip(mode.rules.subjects, each, strict=True)})
        for each in answers
    ]


def ready(mode: Mode, armoury: Armoury, dice: Dice) -> Picks:
    """A sound one, by lot. In a joust no choice dominates, so any will do."""
    if mode.rules.takes_plans:
        return Picks(plan=ready_plan(dice))
    plans = every_plan(mode, armoury)
    return plans[dice.roll(0, len(plans) - 1)]


def in_words(plan: Picks) -> tuple[str, ...]:
    """The stored words for its choices, in order. They are the same in every language."""
    return tuple(map(_word, _choices(plan)))


def labels(plan: Picks) -> tuple[str, ...]:
    """The same, for the reader."""
    return tuple(each.label for each in _choices(plan))


def label_of(mode: Mode, armoury: Armoury, word: str) -> str:
    """What the reader calls the choice that is stored as that word."""
    choices = (choice for each in questions(mode, armoury) for choice in each.choices)
    return next((choice.name for choice in choices if _word(choice.value) == word), word)


def from_words(mode: Mode, armoury: Armoury, words: Sequence[str]) -> Picks | None:
    """None if they make no plan, as when a weapon has left the armoury."""
    if not mode.rules.takes_plans:
        return next((p for p in every_plan(mode, armoury) if in_words(p) == tuple(words)), None)
    with suppress(ValueError, Refusal):
        if (plan := Plan(tuple(map(Pace, words)))).complete:
            return Picks(plan=plan)
    return None


def _choices(plan: Picks) -> Iterable[_Choice]:
    return filter(None, plan.plan.paces if plan.plan else vars(plan).values())


def _word(choice: _Choice) -> str:
    return str(choice) if isinstance(choice, str) else choice.name
