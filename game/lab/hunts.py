"""Whole weeks played by the real rules, to find how often each kind of party reaches each mark."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.dice import Dice, SeededDice
from game.fights.tactics import STANCES, Stance
from game.fights.tricks import Cue, Tell, answer_to, stance_taken
from game.hunts import sorties, tricks, weeks
from game.hunts.marks import Marks, marks_for, whole
from game.hunts.model import DAYS, MARKS, Hunt, Kit, Need, Sortie
from game.world.beasts import Beast

_T = TypeVar("_T")

ATTENDANCE = 75
"""The percentage of days on which each hunter makes that day's sortie."""
PERCENT_WITH_FINDS = 50
PERCENT_MISREAD, PERCENT_MISREAD_IF_NOTED = 25, 8
MOST_DAYS = (0, 2, 4, 6)
"""The fewest that are most of a week."""
FRIDAY = 4
TARGETS = 0.90, 0.85, 0.30
"""The share of weeks for each mark: one hunter on `MOST_DAYS` for the first, then the party."""


class MarkRates(NamedTuple):
    """Shares of weeks."""

    alone: float
    """In which one reader, out on `MOST_DAYS`, reaches the first mark."""
    readers: tuple[float, ...]
    at_random: tuple[float, ...]
    """Both by mark."""
    before_friday: float
    """In which readers reach the third mark that soon."""


class Presser:
    """Presses any button on the card."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def part(self, hunt: Hunt) -> Need:
        return self.any_of(hunt.standing)

    def stance(self, hunt: Hunt, sortie: Sortie, move: Cue) -> Stance:
        return self.any_of(STANCES)

    def leaves_opening(self, hunt: Hunt, sortie: Sortie) -> bool:
        return self.any_of((True, False))

    def any_of(self, choices: Sequence[_T]) -> _T:
        return choices[self.dice.roll(0, len(choices) - 1)]


class TellReader(Presser):
    """Reads tells, though not perfectly, and allows for the trick once the party knows it."""

    def part(self, hunt: Hunt) -> Need:
        best = max(tricks.force_against(hunt, need) for need in hunt.standing)
        return self.any_of([n for n in hunt.standing if tricks.force_against(hunt, n) == best])

    def stance(self, hunt: Hunt, sortie: Sortie, move: Cue) -> Stance:
        noted = [note.tell for note in hunt.notes]
        tells = tuple(self._read(tell, noted) for tell in move.tells)
        if not hunt.knows_trick:
            return tells[0].stance.loses_to
        seen = Cue(tells, move.is_tricky, move.earlier and self._read(move.earlier, noted))
        if hunt.trick == "dances" and len(sortie.exchanges) < sortie.length - 1:
            return stance_taken(hunt.trick, seen)
        return answer_to(hunt.trick, seen)

    def leaves_opening(self, hunt: Hunt, sortie: Sortie) -> bool:
        return hunt.day < DAYS - 1 and sorties.last_blow(sortie) < sum(hunt.health)

    def _read(self, tell: Tell, noted: list[Tell]) -> Tell:
        chance = PERCENT_MISREAD_IF_NOTED if tell in noted else PERCENT_MISREAD
        if self.dice.roll(1, 100) > chance:
            return tell
        return tell._replace(stance=self.any_of((tell.stance.beats, tell.stance.loses_to)))


def rates(
    beast: Beast, size: int, marks: Marks, count: int, seed: int = 0, attendance: int = ATTENDANCE
) -> MarkRates:
    """Over that many weeks, of a party as large as was expected."""
    dice, hunt = SeededDice(seed), weeks.call_up("", beast, 0, size, marks)

    def by_mark(hunts: Sequence[Hunt]) -> tuple[float, ...]:
        return tuple(sum(each.mark > mark for each in hunts) / count for mark in range(MARKS))

    readers, pressers = (
        [_week(hunt, beast, player, attendance) for _ in range(count)]
        for player in (TellReader(dice), Presser(dice))
    )
    alone = [_week_alone(hunt, beast, TellReader(dice)) for _ in range(count)]
    early = sum(each.day < FRIDAY for each in readers) / count
    return MarkRates(by_mark(alone)[0], by_mark(readers), by_mark(pressers), early)


def fair_marks(
    beast: Beast, size: int, count: int, seed: int = 0, attendance: int = ATTENDANCE
) -> Marks:
    """Those that readers reach as often as they are meant to."""
    player = TellReader(SeededDice(seed))

    def against(third: float) -> Hunt:
        return weeks.call_up("", beast, 0, size, whole(1, 2, third))

    def reached_in(share: float, hunts: Sequence[Hunt]) -> int:
        return sorted(each.damage for each in hunts)[int((1 - share) * count)]

    # The third changes the week itself, so it is nudged after each, by ever smaller steps.
    third = marks_for(beast.trick, size).third * attendance / ATTENDANCE
    for number in range(count):
        is_reached = _week(against(third), beast, player, attendance).mark == MARKS
        third *= 1 + (is_reached - TARGETS[2]) / (math.sqrt(size) * (number + 5))
    hunt = against(third)
    party = [_week(hunt, beast, player, attendance) for _ in range(count)]
    alone = [_week_alone(hunt, beast, player) for _ in range(count)]
    second = reached_in(TARGETS[1], party)
    return whole(min(reached_in(TARGETS[0], alone), second), second, third)


def _week(hunt: Hunt, beast: Beast, player: Presser, attendance: int) -> Hunt:
    dice = player.dice
    days = [
        [day for day in range(DAYS) if dice.roll(1, 100) <= attendance] for _ in range(hunt.size)
    ]
    return played(hunt, beast, [(player, each) for each in days], dice)


def _week_alone(hunt: Hunt, beast: Beast, player: Presser) -> Hunt:
    return played(hunt, beast, [(player, MOST_DAYS)], player.dice)


def played(
    hunt: Hunt, beast: Beast, party: Sequence[tuple[Presser, Sequence[int]]], dice: Dice
) -> Hunt:
    """To the week's end, or the beast's. Each of the party makes a sortie on each of their days."""
    seats: dict[int, int] = {}
    has_finds = [dice.roll(1, 100) <= PERCENT_WITH_FINDS for _ in party]
    for day in range(DAYS):
        hunt = replace(hunt, day=day)
        for at, (player, days) in sorted(enumerate(party), key=lambda _: dice.roll(0, 999)):
            if day not in days:
                continue
            if at not in seats:
                hunt, seats[at] = sorties.join(hunt)
            kit = Kit(player.part(hunt), "a find" if has_finds[at] else None)
            if (hunt := _after_a_sortie(hunt, beast, seats[at], kit, player)).ending:
                return hunt
    return hunt


def _after_a_sortie(hunt: Hunt, beast: Beast, seat: int, kit: Kit, player: Presser) -> Hunt:
    dice = player.dice
    hunt = sorties.set_out(hunt, beast, seat, kit, dice)
    while not hunt.ending and (sortie := hunt.hunters[seat].sortie) and not sortie.is_over:
        if sortie.move:
            stance = player.stance(hunt, sortie, sortie.move)
            hunt = sorties.exchange(hunt, beast, seat, stance, dice)
        else:
            hunt = sorties.finish(hunt, seat, leave_opening=player.leaves_opening(hunt, sortie))
    return hunt
