"""Whole tournaments, by the real rules, between riders who play as different people might."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache

from msgspec import Struct

from game.dice import Dice, SeededDice
from game.downtime import Downtime
from game.duels.contest import Duellist, Picks
from game.duels.modes import Mode
from game.exploring.gear import DUEL_BONUS_CAP
from game.fights.combat import Creature, Weapon
from game.fights.tilt.plans import Plan, ready_plan
from game.fights.tilt.rules import PASSES, STAMINA, Pace, affordable
from game.server_time import Clock
from game.tournaments import entering, moves, running, telling
from game.tournaments.model import NO_ORGANISER, Format, Tournament


class RidingStyle(Enum):
    SILENT = auto()
    """Seals nothing."""
    CASUAL = auto()
    """Seals the ready plan."""
    HAPHAZARD = auto()
    """Picks affordable paces at random."""
    HABITUAL = auto()
    """Rides one sound plan throughout."""
    EXPERT = auto()
    """Answers what the rival has ridden so far. In combat, has the most gear that counts."""


RIDERS = 8
EQUALS = (RidingStyle.CASUAL,) * RIDERS
FRIENDS = (
    RidingStyle.EXPERT,
    *[RidingStyle.HABITUAL] * 3,
    *[RidingStyle.HAPHAZARD] * 2,
    *[RidingStyle.SILENT] * 2,
)
ONE_EXPERT = (RidingStyle.EXPERT, *[RidingStyle.SILENT] * (RIDERS - 1))
FIELDS = (
    ("tilt, a mixed field", Mode.TILT, FRIENDS),
    ("tilt, seven silent", Mode.TILT, ONE_EXPERT),
    ("combat, one with gear", Mode.COMBAT, ONE_EXPERT),
)
CHANCE_LIMIT = 14.07
"""A fair field of eight has a chi-squared under this 19 times in 20."""


class Showing(Struct, frozen=True):
    """For each rider, in order of joining."""

    titles: tuple[int, ...]
    bout_scores: tuple[float, ...]
    """The share of their bouts that they won. A draw counts half."""


def titles_of_equals(kind: Format, runs: int, dice: Dice) -> tuple[list[float], float]:
    """Each rider's share, in order of joining, and the chi-squared of those against even shares."""
    titles, even = simulate(kind, Mode.TILT, EQUALS, runs, dice).titles, runs / RIDERS
    return [each / runs for each in titles], sum((each - even) ** 2 / even for each in titles)


def against_an_expert(runs: int, dice: Dice) -> Iterator[tuple[str, Showing]]:
    """Each field in each format, by name. The expert joins first."""
    for field, mode, riders in FIELDS:
        for kind, rated in ((Format.LEAGUE, False), *((Format.KNOCKOUT, r) for r in (False, True))):
            showing = simulate(kind, mode, riders, runs, dice, rated=rated)
            yield f"{field}: {'seeded ' * rated}{kind}", showing


def simulate(
    kind: Format,
    mode: Mode,
    field: Sequence[RidingStyle],
    runs: int,
    dice: Dice,
    *,
    rated: bool = False,
) -> Showing:
    """At the tilt or in combat. Somebody must seal. If they are `rated`, an expert is top seed."""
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
    return Showing(tuple(titles), tuple(sum(each) / len(each) for each in scores))


def _played(
    kind: Format, mode: Mode, field: dict[int, RidingStyle], dice: Dice, rated: bool
) -> Tournament:
    seed = dice.roll(0, 2**63 - 1)
    tournament = running.opened(kind, mode, NO_ORGANISER, (), seed, 0, Clock())
    experts = [player for player, rider in field.items() if rider is RidingStyle.EXPERT]
    for player in field:
        bonus = DUEL_BONUS_CAP * (player in experts)
        geared = Creature(
            armor_class=Creature.armor_class + bonus, weapon=Weapon(damage_modifier=bonus)
        )
        rating = int(rated and player in experts)
        tournament = entering.join(tournament, Duellist(player, "", geared), rating)
    tournament = running.start(tournament, 0, Clock())
    while not tournament.is_over:
        for player, rider in field.items():
            if rider is not RidingStyle.SILENT and (place := tournament.bout_for(player)):
                entered = tournament.entrants[tournament.players[player]].rider
                plan = _plan(tournament, *place, rider, dice) if mode.rules.takes_plans else None
                tournament = moves.seal(tournament, place[0], entered, Picks(plan=plan))
        tournament = running.catch_up(tournament, tournament.due, Downtime(), {}, Clock())
    return tournament


def _plan(tournament: Tournament, number: int, side: int, rider: RidingStyle, dice: Dice) -> Plan:
    seats, plan = tournament.bouts[number].seats, Plan()
    if rider is RidingStyle.HABITUAL:
        return ready_plan(SeededDice(tournament.seed + seats[side]))
    if rider is RidingStyle.CASUAL:
        return ready_plan(dice)
    if rider is RidingStyle.EXPERT:
        guessed = ready_plan(dice).paces  # For whatever was not seen.
        seen = telling.outings(tournament, seats[1 - side])
        ridden = [(*map(Pace, each.picks), *guessed[len(each.picks) :]) for each in seen]
        return _answer_to(ridden or [guessed])
    while not plan.complete:
        plan = plan.then(plan.choices[dice.roll(0, len(plan.choices) - 1)])
    return plan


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
