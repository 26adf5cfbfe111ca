"""Whole tournaments, by the real rules, between riders of known skill."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.dice import Dice
from game.duels.model import Duellist, Mode
from game.exploring.gear import DUEL_BONUS_CAP
from game.fights.combat import Creature, Weapon
from game.tilt.plans import Plan, default_plan
from game.tournaments import entering, running
from game.tournaments.model import NO_ORGANISER, Format, Tournament
from game.tournaments.orders import planned

_DAY = 86_400


@dataclass(frozen=True)
class Tally:
    """For each rider, in order of joining."""

    titles: tuple[int, ...]
    bout_scores: tuple[float, ...]
    """The share of their bouts that they won. A draw counts half."""


def simulate(
    kind: Format, mode: Mode, skills: Sequence[int], runs: int, dice: Dice, *, rated: bool = False
) -> Tally:
    """A skill is a percentage: of tilts that get a sound plan and not a haphazard one, or in combat
    of the most that gear can count for.

    If they are `rated`, their ratings are in the order of their skills. Otherwise they are equal.
    """
    titles = [0] * len(skills)
    scores: list[list[float]] = [[] for _ in skills]
    for _ in range(runs):
        ended = _played(kind, mode, skills, dice, rated)
        titles[ended.entrants[ended.champion or 0].rider.id - 1] += 1
        for player, seat in ended.players.items():
            scores[player - 1] += (
                0.5 if bout.winning_side is None else bout.winning_side == side
                for _, bout, side in ended.record_of(seat)
            )
    return Tally(tuple(titles), tuple(sum(each) / len(each) for each in scores))


def _played(kind: Format, mode: Mode, skills: Sequence[int], dice: Dice, rated: bool) -> Tournament:
    seed = dice.roll(0, 2**63 - 1)
    tournament = running.opened(kind, mode, NO_ORGANISER, (), seed, 0, _midnight)
    for player, skill in enumerate(skills, 1):
        bonus = DUEL_BONUS_CAP * skill // 100
        geared = Creature(
            armor_class=Creature.armor_class + bonus, weapon=Weapon(damage_modifier=bonus)
        )
        tournament = entering.join(tournament, Duellist(player, "", geared), skill * rated)
    while not tournament.is_over:
        standing = {at: [planned(_plan(skill, dice))] for at, skill in enumerate(skills, 1)}
        tournament = running.catch_up(tournament, tournament.due, standing, _midnight)
    return tournament


def _plan(skill: int, dice: Dice) -> Plan:
    if dice.roll(1, 100) <= skill:
        return default_plan(dice)
    plan = Plan()
    while not plan.complete:
        plan = plan.then(plan.choices[dice.roll(0, len(plan.choices) - 1)])
    return plan


def _midnight(after: float) -> float:
    return (after // _DAY + 1) * _DAY
