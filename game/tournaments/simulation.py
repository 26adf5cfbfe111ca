"""Whole tournaments, by the real rules, between riders who play as different people might."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from game.dice import Dice, SeededDice
from game.duels.model import Duellist, Mode
from game.exploring.gear import DUEL_BONUS_CAP
from game.fights.combat import Creature, Weapon
from game.fights.tilt import PACES, PASSES, STAMINA, Pace, affordable
from game.tilt.perfect import draw_pace, perfect_mix
from game.tilt.plans import Plan, default_plan
from game.tournaments import entering, moves, running, telling
from game.tournaments.model import NO_ORGANISER, Format, Orders, Tournament
from game.tournaments.orders import planned

_DAY = 86_400


class Rider(Enum):
    SILENT = auto()
    """Gives no orders."""
    HAPHAZARD = auto()
    """Picks affordable paces at random."""
    HABITUAL = auto()
    """Rides one sound plan throughout."""
    EXPERT = auto()
    """In a league, answers what the rival has ridden so far. Live, picks perfectly. In combat, has
    the most gear that counts."""


@dataclass(frozen=True)
class Tally:
    """For each rider, in order of joining."""

    titles: tuple[int, ...]
    bout_scores: tuple[float, ...]
    """The share of their bouts that they won. A draw counts half."""


def simulate(
    kind: Format, mode: Mode, field: Sequence[Rider], runs: int, dice: Dice, *, rated: bool = False
) -> Tally:
    """At the tilt or in combat. If they are `rated`, an expert has the highest rating."""
    titles = [0] * len(field)
    scores: list[list[float]] = [[] for _ in field]
    for _ in range(runs):
        ended = _played(kind, mode, dict(enumerate(field, 1)), dice, rated)
        titles[ended.entrants[ended.champion or 0].rider.id - 1] += 1
        for player, seat in ended.players.items():
            scores[player - 1] += (
                0.5 if bout.winning_side is None else bout.winning_side == side
                for _, bout, side in ended.record_of(seat)
            )
    return Tally(tuple(titles), tuple(sum(each) / len(each) for each in scores))


def _played(
    kind: Format, mode: Mode, field: dict[int, Rider], dice: Dice, rated: bool
) -> Tournament:
    seed = dice.roll(0, 2**63 - 1)
    tournament = running.opened(kind, mode, NO_ORGANISER, (), seed, 0, _midnight)
    experts = [player for player, rider in field.items() if rider is Rider.EXPERT]
    for player in field:
        bonus = DUEL_BONUS_CAP * (player in experts)
        geared = Creature(
            armor_class=Creature.armor_class + bonus, weapon=Weapon(damage_modifier=bonus)
        )
        rating = int(rated and player in experts)
        tournament = entering.join(tournament, Duellist(player, "", geared), rating)
    tournament = running.start(tournament, 0, _midnight)
    while not tournament.is_over:
        riding = field.items() if mode.rules.takes_plans else ()
        standing = {player: _orders(tournament, player, rider, dice) for player, rider in riding}
        closed = tournament.closed
        while tournament.closed == closed:
            for player in experts:
                tournament = _picked_perfectly(tournament, player, dice)
            tournament = running.catch_up(tournament, tournament.deadline or 0, standing, _midnight)
    return tournament


def _orders(tournament: Tournament, player: int, rider: Rider, dice: Dice) -> list[Orders]:
    place, plan = tournament.bout_for(player), Plan()
    if rider is Rider.SILENT or place is None:
        return []
    if rider is Rider.HABITUAL:
        plan = default_plan(SeededDice(tournament.seed + player))
    elif rider is Rider.EXPERT:
        number, side = place
        seen = telling.outings(tournament, tournament.bouts[number].seats[1 - side])
        # What was not seen is guessed at.
        guessed = default_plan(dice).paces
        ridden = [(*map(Pace, each.picks), *guessed[len(each.picks) :]) for each in seen]
        plan = _answer_to(ridden or [guessed])
    while not plan.complete:
        plan = plan.then(plan.choices[dice.roll(0, len(plan.choices) - 1)])
    return [planned(plan)]


def _answer_to(ridden: Sequence[Sequence[Pace]]) -> Plan:
    """The plan that would have gained the most blows on them all."""

    @cache
    def best(at: int, stamina: int) -> tuple[int, tuple[Pace, ...]]:
        if at == PASSES:
            return 0, ()
        ways = []
        for pace in affordable(stamina):
            later, rest = best(at + 1, stamina - pace.cost)
            gain = sum((pace.cost > r[at].cost) - (pace.cost < r[at].cost) for r in ridden)
            ways.append((gain + later, (pace, *rest)))
        return max(ways, key=lambda way: way[0])

    return Plan(best(0, STAMINA)[1])


def _picked_perfectly(tournament: Tournament, player: int, dice: Dice) -> Tournament:
    if (place := tournament.bout_for(player)) is None:
        return tournament
    number, side = place
    duel = tournament.bouts[number].duel
    if duel is None or side not in running.awaited(tournament, number):
        return tournament
    pace = draw_pace(perfect_mix(duel.tilt.position(side)), dice)
    return moves.pick(tournament, number, player, duel.exchanges, 0, PACES.index(pace) + 1)


def _midnight(after: float) -> float:
    return (after // _DAY + 1) * _DAY
