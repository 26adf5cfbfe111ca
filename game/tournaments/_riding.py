"""One bout, fought by its mode's own rules. Orders make the picks that nobody is there to make."""

from dataclasses import replace

from game.duels.model import Clocks, Duel, Picks, Stage
from game.tournaments.model import Lot, Tournament
from game.tournaments.orders import Standing, by_lot


def begun(tournament: Tournament, number: int, now: float, clocks: Clocks | None = None) -> Duel:
    first, second = (tournament.entrants[seat].rider for seat in tournament.bouts[number].seats)
    duel = Duel(
        tournament.mode,
        first,
        second,
        Stage.PICKING,
        now,
        armoury=tournament.armoury,
        clocks=clocks,
    )
    return duel.rules.begin(duel.rules.match(duel), tournament.dice(Lot.FIGHT, number, 0))


def awaited(tournament: Tournament, number: int, duel: Duel) -> list[int]:
    """The sides with a player who has a choice to make."""
    return [
        side
        for side, seat in enumerate(tournament.bouts[number].seats)
        if duel.stage is Stage.PICKING
        and not tournament.entrants[seat].is_knight
        and not duel.rules.foregone(duel, side).complete_for(duel.mode)
    ]


def ridden_out(
    tournament: Tournament, number: int, duel: Duel, standing: Standing, now: float
) -> Duel:
    while duel.stage is Stage.PICKING:
        duel = exchanged(tournament, number, duel, standing, now)
    return duel


def exchanged(
    tournament: Tournament, number: int, duel: Duel, standing: Standing, now: float
) -> Duel:
    """After one more exchange, or the whole fight in a mode that has none."""
    dice, rules = tournament.dice(Lot.FIGHT, number, duel.exchanges + 1), duel.rules
    silent = awaited(tournament, number, duel)
    for side, seat in enumerate(tournament.bouts[number].seats):
        rider, picks = duel.sides[side], rules.foregone(duel, side)
        if knight := tournament.entrants[seat].habits:
            rider = replace(rider, picks=rules.habit(knight, duel, dice, side))
        elif side in silent:
            ordered = _ordered(tournament, number, duel, side, standing)
            made = {each: getattr(picks, each) or getattr(ordered, each) for each in rules.subjects}
            rider = replace(rider, picks=Picks(**made), missed=rider.missed + 1)
        else:
            rider = replace(rider, picks=picks, missed=0)
        duel = duel.with_duellist(side, rider)
    duel = replace(rules.resolve(duel, dice), since=now)
    if rules.is_over(duel):
        duel = replace(duel, stage=Stage.FOUGHT, armoury=(), clocks=None)
    return duel.with_picks(0, Picks()).with_picks(1, Picks())


def _ordered(
    tournament: Tournament, number: int, duel: Duel, side: int, standing: Standing
) -> Picks:
    # The same dice at each exchange, so one set of standing orders lasts the bout.
    orders = tournament.bouts[number].orders[side] or by_lot(
        standing.get(duel.sides[side].id, ()),
        duel.mode,
        tournament.armoury,
        tournament.dice(Lot.ORDERS, number, side),
    )
    return duel.rules.foregone(duel.with_picks(side, orders[duel.exchanges % len(orders)]), side)
