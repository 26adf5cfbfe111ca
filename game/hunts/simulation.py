"""Whole weeks played by the real rules, to find how often each kind of party wins."""

from collections.abc import Sequence
from typing import TypeVar

from game.dice import Dice, SeededDice
from game.fights.tactics import STANCES, Stance
from game.hunts import sorties, tricks, weeks
from game.hunts.model import DAYS, NEEDS, Ending, Hunt, Kit, Move, Need, Sortie, Tell
from game.world.beasts import Beast

_T = TypeVar("_T")

ATTENDANCE = 75
"""The percentage of days on which each hunter makes that day's sortie."""
PERCENT_WITH_FINDS = 50
PERCENT_MISREAD, PERCENT_MISREAD_IF_NOTED = 25, 8
TARGET, TARGET_ALONE = 0.875, 0.845
"""A lone hunter's weeks vary most, so a beast that suits the worst would fall to luck."""


class _Presser:
    """Presses any button on the card."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def part(self, hunt: Hunt) -> Need:
        return self.any_of(hunt.standing)

    def uses_openings(self) -> bool:
        return self.any_of((True, False))

    def stance(self, hunt: Hunt, sortie: Sortie, move: Move) -> Stance:
        return self.any_of(STANCES)

    def leaves_opening(self, hunt: Hunt, sortie: Sortie) -> bool:
        return self.any_of((True, False))

    def any_of(self, choices: Sequence[_T]) -> _T:
        return choices[self.dice.roll(0, len(choices) - 1)]


class _Reader(_Presser):
    """Reads tells, though not perfectly, and allows for the trick once the party knows it."""

    def part(self, hunt: Hunt) -> Need:
        best = max(tricks.force_against(hunt, need) for need in hunt.standing)
        return self.any_of([n for n in hunt.standing if tricks.force_against(hunt, n) == best])

    def uses_openings(self) -> bool:
        return True

    def stance(self, hunt: Hunt, sortie: Sortie, move: Move) -> Stance:
        noted = [note.tell for note in hunt.notes]
        tells = tuple(self._read(tell, noted) for tell in move.tells)
        if not hunt.knows_trick:
            return tells[0].stance.loses_to
        seen = Move(tells, move.is_tricky, move.earlier and self._read(move.earlier, noted))
        if hunt.trick == "dances" and len(sortie.exchanges) < sortie.length - 1:
            return tricks.stance_taken(hunt.trick, seen)
        return tricks.answer_to(hunt.trick, seen)

    def leaves_opening(self, hunt: Hunt, sortie: Sortie) -> bool:
        return hunt.day < DAYS - 1 and sorties.last_blow(sortie) < sum(hunt.health)

    def _read(self, tell: Tell, noted: list[Tell]) -> Tell:
        chance = PERCENT_MISREAD_IF_NOTED if tell in noted else PERCENT_MISREAD
        if self.dice.roll(1, 100) > chance:
            return tell
        return tell._replace(stance=self.any_of((tell.stance.beats, tell.stance.loses_to)))


def win_rate(
    beast: Beast,
    size: int,
    count: int,
    seed: int = 0,
    *,
    reading: bool,
    health: int | None = None,
    attendance: int = ATTENDANCE,
) -> float:
    """Over that many weeks, of a party as large as was expected."""
    dice = SeededDice(seed)
    player = _Reader(dice) if reading else _Presser(dice)
    hunt = weeks.call_up("", beast, 0, size)
    if health:
        part = health // len(NEEDS)
        hunt = hunt.but(part_health=part, health=(part,) * len(NEEDS))
    return sum(_wins_the_week(hunt, beast, player, attendance) for _ in range(count)) / count


def fair_health(beast: Beast, size: int, count: int, seed: int = 0) -> int:
    """The health at which readers win as often as they are meant to, found by halving."""
    low, high = 130 * size, 450 * size
    target = TARGET_ALONE if size == 1 else TARGET
    while high - low > 3 * size:
        middle = (low + high) // 2
        wins = win_rate(beast, size, count, seed, reading=True, health=middle)
        low, high = (middle, high) if wins > target else (low, middle)
    return (low + high) // 2


def _wins_the_week(hunt: Hunt, beast: Beast, player: _Presser, attendance: int) -> bool:
    dice, seats = player.dice, dict[int, int]()
    has_finds = [dice.roll(1, 100) <= PERCENT_WITH_FINDS for _ in range(hunt.size)]
    for day in range(DAYS):
        hunt = weeks.caught_up(hunt, 0, day)
        for hunter in sorted(range(hunt.size), key=lambda _: dice.roll(0, 999)):
            if hunt.ending:
                return True
            if dice.roll(1, 100) <= attendance:
                if hunter not in seats:
                    hunt, seats[hunter] = sorties.join(hunt)
                kit = Kit(player.part(hunt), "a find" if has_finds[hunter] else None)
                hunt = _after_a_sortie(hunt, beast, seats[hunter], kit, player)
    return weeks.caught_up(hunt, 1, 0).ending is Ending.BEATEN


def _after_a_sortie(hunt: Hunt, beast: Beast, seat: int, kit: Kit, player: _Presser) -> Hunt:
    dice = player.dice
    hunt = sorties.set_out(hunt, beast, seat, kit, dice, use_openings=player.uses_openings())
    while not hunt.ending and (sortie := hunt.hunters[seat].sortie) and not sortie.is_over:
        if sortie.move:
            stance = player.stance(hunt, sortie, sortie.move)
            hunt = sorties.exchange(hunt, beast, seat, stance, dice)
        else:
            hunt = sorties.finish(hunt, seat, leave_opening=player.leaves_opening(hunt, sortie))
    return hunt
