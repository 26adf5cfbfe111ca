"""What a rider can order for a bout that they will not be at, in any mode."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.dice import Dice
from game.duels.challenging import ANY_TAKER
from game.duels.model import Duel, Mode, Picks, Stage
from game.duels.modes.protocol import Choice, Question
from game.duels.waiting import as_begun
from game.errors import Refusal
from game.fights.armoury import Armoury
from game.tilt.plans import Plan, default_plan
from game.tournaments.model import Orders

Standing = Mapping[int, Sequence[Orders]]
"""The standing orders of each player who has any, for the tournament's mode."""

_BASE = 32
"""More than a menu has choices."""


def planned(plan: Plan) -> Orders:
    return (Picks(plan=plan.completed()),)


@dataclass(frozen=True)
class Sheet:
    """The orders for a mode without plans, as blanks to fill in. Combat's has none."""

    mode: Mode
    blanks: tuple[Question, ...]
    """The mode's questions, for each exchange that is ordered."""
    answers: tuple[Choice | None, ...]

    @property
    def is_complete(self) -> bool:
        return all(self.answers)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(answer.name for answer in self.answers if answer)

    @property
    def number(self) -> int:
        """0 while it is blank. Controls hold it."""
        return sum(
            (blank.choices.index(answer) + 1) * _BASE**at
            for at, (blank, answer) in enumerate(zip(self.blanks, self.answers, strict=True))
            if answer
        )

    @property
    def orders(self) -> Orders:
        picks = [Picks()] * self.mode.rules.exchanges_ordered
        for at, (blank, answer) in enumerate(zip(self.blanks, self.answers, strict=True)):
            if answer is None:
                raise Refusal(f"Those orders still need a {blank.subject}.")
            exchange = at // len(self.mode.rules.subjects)
            picks[exchange] = replace(picks[exchange], **{blank.subject: answer.value})
        return tuple(picks)

    def answered(self, blank: int, choice: int) -> "Sheet":
        """Blanks are counted from 0, and choices from 1."""
        if not (blank < len(self.blanks) and 1 <= choice <= len(self.blanks[blank].choices)):
            raise Refusal("There is no such choice. Start those orders again.")
        chosen = self.blanks[blank].choices[choice - 1]
        return replace(self, answers=(*self.answers[:blank], chosen, *self.answers[blank + 1 :]))

    def numbered(self, number: int) -> "Sheet":
        sheet, blank = self, 0
        while number:
            number, choice = divmod(number, _BASE)
            sheet, blank = sheet.answered(blank, choice) if choice else sheet, blank + 1
        return sheet

    def named(self, names: Sequence[str]) -> "Sheet | None":
        """None unless they fill it, as they will not once a weapon has left the armoury."""
        answers = tuple(
            next((choice for choice in blank.choices if choice.name == name), None)
            for blank, name in zip(self.blanks, names, strict=False)
        )
        fits = len(names) == len(self.blanks) and all(answers)
        return replace(self, answers=answers) if fits else None


def blank_sheet(mode: Mode, armoury: Armoury) -> Sheet:
    duel = as_begun(Duel(mode, ANY_TAKER, ANY_TAKER, Stage.PICKING, 0, armoury=armoury))
    blanks = mode.rules.questions(duel) * mode.rules.exchanges_ordered
    return Sheet(mode, blanks, (None,) * len(blanks))


def by_lot(kept: Sequence[Orders], mode: Mode, armoury: Armoury, dice: Dice) -> Orders:
    """One of a player's standing orders or, if they have none, a default that varies."""
    if kept:
        return kept[dice.roll(0, len(kept) - 1)]
    if mode.rules.takes_plans:
        return planned(default_plan(dice))
    sheet = blank_sheet(mode, armoury)
    for at, blank in enumerate(sheet.blanks):  # No choice dominates, so any will do.
        sheet = sheet.answered(at, dice.roll(1, len(blank.choices)))
    return sheet.orders


def in_words(orders: Orders) -> tuple[str, ...]:
    """The names of the choices, in order."""
    return tuple(
        str(getattr(value, "name", value) if not isinstance(value, str) else value)
        for picks in orders
        for value in (picks.plan.paces if picks.plan else (picks.weapon, picks.build, picks.stance))
        if value
    )
