"""A tournament's course: opening, the draw, each round, the champion, and next week's league."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from msgspec import structs

from game.downtime import Downtime
from game.duels import plans
from game.duels.contest import Duellist, Picks
from game.duels.model import Duel, Stage
from game.duels.modes import Mode
from game.duels.roster import roster
from game.errors import Refusal
from game.fights.armoury import Armoury
from game.language.speech import say
from game.server_time import Clock, date_at, hour_on, next_hour
from game.tournaments import knockout, league
from game.tournaments.model import (
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    WEEK,
    Bout,
    Entrant,
    Format,
    Lot,
    Orders,
    Phase,
    Source,
    Tournament,
)

HALF_A_WEEK = WEEK * 86_400 / 2
"""Next week is sought from the middle of this one, which no change of hour or zone crosses."""
Recent = Mapping[int, Sequence[Picks]]
"""Each player's recent plans, for the tournament's mode."""
LEAST_HOURS_A_ROUND = 12
FEWEST_DAYS = 2
"""For a league: a round, and the final."""
_LEAST_HOURS_TO_JOIN = 22
"""A day, with room for a late start and a change to summer time."""
_HOUR = 3600


def opened(
    kind: Format,
    mode: Mode,
    organiser: int,
    armoury: Armoury,
    seed: int,
    now: float,
    clock: Clock,
) -> Tournament:
    """If nobody starts it, it starts by itself."""
    weapons = armoury if mode.rules.uses_armoury else ()
    return Tournament(kind, mode, organiser, seed, now, _end_of_joining(now, clock), weapons)


def days_left(ends: float, now: float, clock: Clock) -> int:
    """How many rounds can be ridden by about then, in a week at most."""
    days = 0
    while days < WEEK and (now := _end_of_round(now, clock)) < ends + 12 * _HOUR:
        days += 1
    return days


def start(tournament: Tournament, now: float, clock: Clock) -> Tournament:
    if tournament.phase is not Phase.JOINING:
        return tournament
    if len(tournament.entrants) < FEWEST_ENTRANTS:
        raise Refusal(
            say(
                "It takes at least {fewest} to start. Get a friend to press Join.",
                fewest=FEWEST_ENTRANTS,
            )
        )
    while tournament.is_league and not league.is_a_field(len(tournament.entrants)):
        knight = Entrant(None, knight=next_knight(tournament))
        tournament = tournament.with_entrant(len(tournament.entrants), knight)
    if tournament.ends:
        days = days_left(tournament.ends, now, clock)
        tournament = structs.replace(tournament, length=max(days, FEWEST_DAYS))
    # Sorted first, so that the order of joining cannot matter even to the lot.
    hat, dice = sorted(tournament.entrants, key=lambda e: e.rider.id), tournament.dice(Lot.SEATS)
    drawn = [hat.pop(dice.roll(0, len(hat) - 1)) for _ in range(len(hat))]
    if not tournament.is_league:
        drawn.sort(key=lambda each: -each.rating)
    return _paired(
        structs.replace(tournament, phase=Phase.RUNNING, entrants=tuple(drawn)), now, clock
    )


def cancel(tournament: Tournament, now: float, ending: Phase = Phase.CANCELLED) -> Tournament:
    """Only what everybody has seen is kept."""
    if tournament.is_over:
        return tournament
    bouts = tuple(
        bout if tournament.is_public(bout) else Bout(bout.round, bout.seats)
        for bout in tournament.bouts
    )
    return structs.replace(tournament, phase=ending, since=now, bouts=bouts)


def catch_up(
    tournament: Tournament, now: float, downtime: Downtime, recent: Recent, clock: Clock
) -> Tournament:
    """Does whatever is ready or overdue. Call it before any other step, and again after it."""
    if tournament.is_over:
        return tournament
    if not tournament.due:
        return structs.replace(tournament, since=now, due=_end_of_round(now, clock))
    is_due = now >= tournament.deadline(downtime)
    if tournament.phase is Phase.JOINING:
        return _after_joining(tournament, now, clock) if is_due else tournament
    bouts = tournament.present_bouts
    is_due |= not (tournament.is_league or any(map(tournament.awaited, bouts.values())))
    for number, bout in bouts.items():
        is_ready = any(bout.orders) and not tournament.awaited(bout)
        if not bout.is_fought and (is_due or is_ready):
            ridden = _ridden(tournament, number, recent, now)
            tournament = tournament.with_bout(number, ridden)
    if not is_due:
        return tournament
    # A knock-out's next round may have only knights in it.
    return catch_up(_closed(tournament, now, clock), now, downtime, recent, clock)


def next_knight(tournament: Tournament) -> int:
    """By lot, and none rides twice until all of them are riding."""
    taken = {each.knight for each in tournament.entrants if each.is_knight}
    free = [knight for knight in range(MOST_ENTRANTS) if knight not in taken]
    free = [knight for knight in free if knight // len(roster()) == free[0] // len(roster())]
    return free[tournament.dice(Lot.KNIGHTS, len(taken)).roll(0, len(free) - 1)]


def _end_of_joining(now: float, clock: Clock) -> float:
    return next_hour(now + _LEAST_HOURS_TO_JOIN * _HOUR, clock.hour, clock.zone)


def _end_of_round(now: float, clock: Clock) -> float:
    return next_hour(now + LEAST_HOURS_A_ROUND * _HOUR, clock.hour, clock.zone)


def _after_joining(tournament: Tournament, now: float, clock: Clock) -> Tournament:
    if len(tournament.entrants) >= FEWEST_ENTRANTS:
        return start(tournament, now, clock)
    due = _end_of_joining(now, clock)
    if tournament.ends and days_left(tournament.ends, due, clock) >= FEWEST_DAYS:
        return structs.replace(tournament, since=now, due=due)
    return cancel(tournament, now, Phase.LAPSED)


def _closed(tournament: Tournament, now: float, clock: Clock) -> Tournament:
    tournament = structs.replace(tournament, closed=tournament.round)
    if tournament.closed < tournament.rounds:
        return _paired(tournament, now, clock)
    if not any(Source.SEALED in bout.sources for bout in tournament.bouts):
        return cancel(tournament, now, Phase.LAPSED)
    final = tournament.bouts[-1]
    others = (league if tournament.is_league else knockout).ranking(tournament)
    in_line = (final.seats[final.advancing_side], *final.seats, *others)
    champion = next(seat for seat in in_line if not tournament.entrants[seat].is_knight)
    return structs.replace(tournament, phase=Phase.WON, since=now, champion=champion)


def _paired(tournament: Tournament, now: float, clock: Clock) -> Tournament:
    pairs = (league if tournament.is_league else knockout).pairs(tournament)
    bouts = (*tournament.bouts, *(Bout(tournament.round, seats) for seats in pairs))
    return structs.replace(tournament, bouts=bouts, since=now, due=_end_of_round(now, clock))


def _ridden(tournament: Tournament, number: int, recent: Recent, now: float) -> Bout:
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
    return structs.replace(bout, orders=(None, None), duel=duel, sources=sources)


def _begun(tournament: Tournament, number: int, now: float) -> Duel:
    first, second = (tournament.entrants[seat].rider for seat in tournament.bouts[number].seats)
    duel = Duel(first, second, tournament.mode, Stage.PICKING, now, armoury=tournament.armoury)
    return duel.rules.begin(duel.rules.match(duel), tournament.dice(Lot.FIGHT, number, 0))


def _plan(tournament: Tournament, number: int, side: int, recent: Recent) -> tuple[Orders, Source]:
    bout, dice = tournament.bouts[number], tournament.dice(Lot.PLANS, number, side)
    entrant = tournament.entrants[bout.seats[side]]
    if entrant.is_knight:
        return (), Source.HABIT
    if sealed := bout.orders[side]:
        return sealed, Source.SEALED
    if theirs := recent.get(entrant.rider.id):
        return (theirs[dice.roll(0, len(theirs) - 1)],), Source.RECENT
    return (plans.ready(tournament.mode, tournament.armoury, dice),), Source.READY


def next_week(after: float, weekday: int, clock: Clock) -> float:
    """The server's hour on the first such day."""
    day = date_at(after, clock.zone)
    day += timedelta(days=(weekday - day.weekday()) % WEEK)
    if hour_on(day, clock.hour, clock.zone) <= after:
        day += timedelta(weeks=1)
    return hour_on(day, clock.hour, clock.zone)


def for_the_week(
    opened: Tournament, members: Sequence[Duellist], ends: float, clock: Clock
) -> Tournament | None:
    """With enough members it starts at once. None if too little of the week is left."""
    league = structs.replace(opened, ends=ends, entrants=tuple(map(Entrant, members)))
    is_ready = len(members) >= FEWEST_ENTRANTS
    if days_left(ends, league.since if is_ready else league.due, clock) < FEWEST_DAYS:
        return None
    return start(league, league.since, clock) if is_ready else league
