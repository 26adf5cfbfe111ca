"""One bout, ridden from two plans by its mode's own rules."""

from dataclasses import replace

from game.duels.model import Duel, Picks, Stage
from game.tournaments import plans
from game.tournaments.model import Bout, Lot, Orders, Source, Tournament


def ridden(tournament: Tournament, number: int, recent: plans.Recent, now: float) -> Bout:
    bout, rules = tournament.bouts[number], tournament.mode.rules
    orders, sources = zip(*(_plan(tournament, number, s, recent) for s in (0, 1)), strict=True)
    duel = bout.duel or _begun(tournament, number, now)
    while duel.stage is Stage.PICKING:
        dice = tournament.dice(Lot.FIGHT, number, duel.exchanges + 1)
        for side, seat in enumerate(bout.seats):
            if knight := tournament.entrants[seat].habits:
                duel = duel.with_picks(side, rules.habit(knight, duel, dice, side))
            else:
                duel = duel.with_picks(side, orders[side][duel.exchanges % len(orders[side])])
                duel = duel.with_picks(side, rules.foregone(duel, side))
        duel = rules.resolve(duel, dice).with_picks(0, Picks()).with_picks(1, Picks())
        if rules.is_over(duel):
            duel = replace(duel, stage=Stage.FOUGHT, since=now, armoury=())
    return replace(bout, orders=(None, None), duel=duel, sources=sources)


def _begun(tournament: Tournament, number: int, now: float) -> Duel:
    first, second = (tournament.entrants[seat].rider for seat in tournament.bouts[number].seats)
    duel = Duel(tournament.mode, first, second, Stage.PICKING, now, armoury=tournament.armoury)
    return duel.rules.begin(duel.rules.match(duel), tournament.dice(Lot.FIGHT, number, 0))


def _plan(
    tournament: Tournament, number: int, side: int, recent: plans.Recent
) -> tuple[Orders, Source]:
    bout, dice = tournament.bouts[number], tournament.dice(Lot.PLANS, number, side)
    entrant = tournament.entrants[bout.seats[side]]
    if entrant.is_knight:
        return (), Source.HABIT
    if sealed := bout.orders[side]:
        return sealed, Source.SEALED
    if theirs := recent.get(entrant.rider.id):
        return (theirs[dice.roll(0, len(theirs) - 1)],), Source.RECENT
    return (plans.ready(tournament.mode, tournament.armoury, dice),), Source.READY
