"""A careful player's first fight with a monster, knowing only what its cards have shown.

They never misread a tell, and forget nothing. They do not solve the hint at a trick, so they
believe what they see until the card spells the trick out, though three tells make them go with any
two. They know a sign of a bluff once it has been one. At a blank tell they take the simplest habit
that fits what they have watched.
"""

from functools import partial
from operator import itemgetter
from typing import get_args

from game.dice import Dice
from game.exploring import bestiary
from game.exploring.exchanges import LEAST_SHOWN, Beat, Fray, Intent, Matchup, habitual
from game.exploring.explorer import Lore
from game.fights.tactics import STANCES, Stance
from game.fights.tricks import Cue, answer_to
from game.world.manners import LONGEST_HABIT, HabitStep
from game.world.things import Monster

_STEPS: tuple[HabitStep, ...] = get_args(HabitStep)
_STRAYED, _IMPOSSIBLE = 2, 100
"""What a turn that does not fit counts against a habit. Each step counts 1, or 2 if it reacts."""


class Newcomer:
    def __init__(self, monster: Monster) -> None:
        self._monster, self._lore = monster, Lore()
        self._intent: Intent | None = None
        self._watched: list[tuple[Beat, bool]] = []
        """Each with whether the rules say that it kept to its habit."""

    def pick(self, match: Matchup, fray: Fray, dice: Dice) -> Stance:
        if before := self._intent:
            self._lore = bestiary.learned(self._lore, self._monster, before, fray.beats[-1])
            self._watched.append((fray.beats[-1], before.is_blank or fray.count <= LEAST_SHOWN))
        intent = self._intent = match.met(fray.intent)
        cue, knows = intent.cue, self._lore.knows_trick
        if intent.is_blank or (intent.shows_nothing and not knows):
            return self._expected(is_late=knows and intent.trick == "lags").loses_to
        if knows:
            is_new = bestiary.sign_of(self._monster, intent.ruse) not in {None, *self._lore.bluffs}
            return answer_to(None if is_new else intent.trick, cue)
        if len({tell.stance for tell in cue.tells}) == len(STANCES):
            return STANCES[dice.roll(0, len(STANCES) - 1)]
        return answer_to(None, Cue(cue.tells))

    def _expected(self, *, is_late: bool) -> Stance:
        count = len(self._watched)
        yours = [None] * (1 + is_late) + [beat.yours for beat, _ in self._watched]

        def cost(step: HabitStep, turns: range) -> int:
            total = 1 if step in STANCES else 2
            for turn in turns:
                beat, was_bound = self._watched[turn]
                if habitual([step], 0, yours[turn]) not in (None, beat.theirs):
                    total += _IMPOSSIBLE if was_bound else _STRAYED
            return total

        def best(length: int) -> tuple[int, list[HabitStep]]:
            places = [range(at, count, length) for at in range(length)]
            habit = [min(_STEPS, key=partial(cost, turns=turns)) for turns in places]
            return sum(map(cost, habit, places)), habit

        _, habit = min(map(best, range(1, min(count, LONGEST_HABIT) + 1)), key=itemgetter(0))
        return habitual(habit, count, yours[count]) or self._watched[-1][0].theirs
