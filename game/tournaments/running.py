"""A tournament's course: opening, the draw, each round in its time, and the champion."""

from collections.abc import Callable, Container
from dataclasses import replace

from game.duels.model import Clocks, Duel, Mode, Stage
from game.duels.roster import roster
from game.errors import Refusal
from game.fights.armoury import Armoury
from game.tournaments import _riding, knockout, league
from game.tournaments.model import (
    FEWEST_ENTRANTS,
    Bout,
    Entrant,
    Format,
    Lot,
    Phase,
    Tournament,
)
from game.tournaments.orders import Standing

NextHour = Callable[[float], float]
"""The first time after that one at which it is the server's hour."""

_HOUR = 3600
_DAY = 24 * _HOUR
_SHORTEST_DAY = 22 * _HOUR
"""From one round to the next, with room for a change to summer time."""
_SHORTEST_FIRST_ROUND = 12 * _HOUR
_SECONDS_STILL_ON_TIME = 10 * 60

SECONDS_TO_JOIN = 5 * 60
SECONDS_BEFORE_A_ROUND = 15
SECONDS_A_ROUND = 3 * 60
"""At this bell, standing orders finish whatever is left of a knock-out's round."""
SECONDS_TO_PICK = 25
SECONDS_TO_ARM = 45
_SECONDS_TO_COME_BACK = 8
_SECONDS_FOR_A_CARD = 2


def opened(
    kind: Format,
    mode: Mode,
    organiser: int,
    armoury: Armoury,
    seed: int,
    now: float,
    next_hour: NextHour,
) -> Tournament:
    """If nobody starts it, it starts by itself: a league in time to end within ten days."""
    due = now + SECONDS_TO_JOIN if kind is Format.KNOCKOUT else next_hour(now + _SHORTEST_DAY)
    weapons = armoury if mode.rules.uses_armoury else ()
    return Tournament(kind, mode, organiser, seed, now, due, weapons)


def start(tournament: Tournament, now: float, next_hour: NextHour) -> Tournament:
    if tournament.phase is not Phase.JOINING:
        return tournament
    if len(tournament.entrants) < FEWEST_ENTRANTS:
        raise Refusal(f"It takes at least {FEWEST_ENTRANTS} to start. Get a friend to press Join.")
    # Sorted first, so that the order of joining cannot matter even to the lot.
    hat, dice = sorted(tournament.entrants, key=lambda e: e.rider.id), tournament.dice(Lot.SEATS)
    if tournament.is_league and len(hat) % 2:
        hat.append(Entrant(None, knight=next_knight(tournament)))
    drawn = [hat.pop(dice.roll(0, len(hat) - 1)) for _ in range(len(hat))]
    if not tournament.is_league:
        drawn.sort(key=lambda each: -each.rating)
    seated = replace(tournament, phase=Phase.RUNNING, entrants=tuple(drawn))
    return _paired(seated, now, next_hour(now + _SHORTEST_FIRST_ROUND))


def cancel(tournament: Tournament, now: float, ending: Phase = Phase.CANCELLED) -> Tournament:
    """Only what everybody has seen is kept."""
    if tournament.is_over:
        return tournament
    bouts = tuple(
        bout if tournament.is_public(bout) else Bout(bout.round, bout.seats)
        for bout in tournament.bouts
    )
    return replace(tournament, phase=ending, since=now, bouts=bouts)


def catch_up(
    tournament: Tournament,
    now: float,
    standing: Standing,
    next_hour: NextHour,
    present: Container[int] = (),
) -> Tournament:
    """Does whatever is ready or overdue, which is never more than one round.

    Call it before any other step, and again after it. A live pick waits to be `shown` to the
    players who are `present`.
    """
    if tournament.is_over:
        return tournament
    is_due = now >= tournament.due
    if tournament.phase is Phase.JOINING:
        if is_due and len(tournament.entrants) < FEWEST_ENTRANTS:
            return cancel(tournament, now, Phase.LAPSED)
        return start(tournament, now, next_hour) if is_due else tournament
    if tournament.is_league:
        tournament = _with_orders_carried_out(tournament, now, standing, is_due)
    else:
        tournament = _with_live_bouts_moved_on(tournament, now, standing, is_due, present)
        is_due = all(bout.is_fought for bout in tournament.present_bouts.values())
    return _closed(tournament, now, next_hour) if is_due else tournament


def shown(tournament: Tournament, number: int, side: int, exchanges: int, now: float) -> Tournament:
    """That side's card has arrived. If it was slow, the time to pick starts from now."""
    bout = tournament.bouts[number]
    if not (bout.duel and bout.duel.exchanges == exchanges and side in bout.unseen):
        return tournament
    was_slow = now - bout.duel.since > _SECONDS_FOR_A_CARD
    duel = replace(bout.duel, since=now) if was_slow else bout.duel
    unseen = tuple(each for each in bout.unseen if each != side)
    return tournament.with_bout(number, replace(bout, duel=duel, unseen=unseen))


def resumed(tournament: Tournament, now: float) -> Tournament:
    """After a restart a knock-out's clocks start afresh, unless its riders must have gone home."""
    if tournament.is_league or tournament.phase is not Phase.RUNNING:
        return tournament
    if not _is_late(tournament, now):
        return _restarted(tournament, now)
    if tournament.is_under_way:
        return tournament
    return replace(tournament, since=now, due=now + SECONDS_TO_JOIN)


def redated(tournament: Tournament, now: float) -> Tournament:
    """Makes up for a clock that has gone back, which would freeze a knock-out."""
    if tournament.is_league or tournament.is_over or tournament.since <= now + 1:
        return tournament
    return _restarted(tournament, now)


def retimed(tournament: Tournament, now: float, next_hour: NextHour) -> Tournament:
    """A league follows a change of the server's hour, and its round still gets a day."""
    if (
        tournament.is_over
        or not tournament.is_league
        or next_hour(tournament.due - 1) == tournament.due
    ):
        return tournament
    return replace(tournament, due=next_hour(max(now, tournament.since + _SHORTEST_DAY)))


def rounds(tournament: Tournament) -> int:
    return league.rounds(tournament) if tournament.is_league else knockout.rounds(tournament)


def is_decider(tournament: Tournament, bout: Bout) -> bool:
    """Whether somebody must win it."""
    return not tournament.is_league or bout.round == rounds(tournament)


def awaited(tournament: Tournament, number: int) -> list[int]:
    """The sides of a bout whose players have yet to seal orders or, if it is live, to pick."""
    bout = tournament.bouts[number]
    if bout.duel:
        return _riding.awaited(tournament, number, bout.duel)
    return [
        side
        for side, seat in enumerate(bout.seats)
        if not (bout.orders[side] or tournament.entrants[seat].is_knight)
    ]


def next_knight(tournament: Tournament) -> int:
    """By lot, and none rides twice until all of them are riding."""
    taken = {each.knight for each in tournament.entrants if each.is_knight}
    lap = len(taken) // len(roster()) * len(roster())
    free = [knight for knight in range(lap, lap + len(roster())) if knight not in taken]
    return free[tournament.dice(Lot.KNIGHTS, len(taken)).roll(0, len(free) - 1)]


def _is_late(tournament: Tournament, now: float) -> bool:
    return now - tournament.due > _SECONDS_STILL_ON_TIME


def _restarted(tournament: Tournament, now: float) -> Tournament:
    for number, bout in tournament.present_bouts.items():
        if bout.duel:
            restarted = replace(bout, duel=replace(bout.duel, since=now))
            tournament = tournament.with_bout(number, restarted)
    return replace(tournament, since=now, due=now + tournament.due - tournament.since)


def _with_orders_carried_out(
    tournament: Tournament, now: float, standing: Standing, is_due: bool
) -> Tournament:
    for number, bout in tournament.present_bouts.items():
        if not bout.duel and (is_due or (any(bout.orders) and not awaited(tournament, number))):
            duel = _riding.begun(tournament, number, now)
            duel = _riding.ridden_out(tournament, number, duel, standing, now)
            tournament = tournament.with_bout(number, replace(bout, orders=(None, None), duel=duel))
    return tournament


def _with_live_bouts_moved_on(
    tournament: Tournament, now: float, standing: Standing, is_due: bool, present: Container[int]
) -> Tournament:
    if not tournament.is_under_way:
        if not is_due:
            return tournament
        tournament, is_due = replace(tournament, since=now, due=now + SECONDS_A_ROUND), False
    for number, bout in tournament.present_bouts.items():
        duel = bout.duel or _live_duel(tournament, number, now)
        if bout.deadline and now >= bout.deadline:
            duel = _riding.exchanged(tournament, number, duel, standing, now)
        while duel.stage is Stage.PICKING and (
            is_due or not _riding.awaited(tournament, number, duel)
        ):
            duel = _riding.exchanged(tournament, number, duel, standing, now)
        if duel is not bout.duel:
            asked = _riding.awaited(tournament, number, duel)
            unseen = tuple(side for side in asked if duel.sides[side].id in present)
            tournament = tournament.with_bout(number, replace(bout, duel=duel, unseen=unseen))
    return tournament


def _live_duel(tournament: Tournament, number: int, now: float) -> Duel:
    to_pick = SECONDS_TO_ARM if tournament.mode.rules.uses_armoury else SECONDS_TO_PICK
    clocks = Clocks(to_pick=to_pick, to_pick_when_away=_SECONDS_TO_COME_BACK)
    return _riding.begun(tournament, number, now, clocks)


def _closed(tournament: Tournament, now: float, next_hour: NextHour) -> Tournament:
    tournament = replace(tournament, closed=tournament.round)
    if tournament.closed < rounds(tournament):
        day = _DAY if _is_late(tournament, now) else _SHORTEST_DAY
        return _paired(tournament, now, next_hour(now + day))
    final = tournament.bouts[-1]
    others = (league if tournament.is_league else knockout).ranking(tournament)
    in_line = (final.seats[final.advancing_side], *final.seats, *others)
    champion = next(seat for seat in in_line if not tournament.entrants[seat].is_knight)
    return replace(tournament, phase=Phase.WON, since=now, champion=champion)


def _paired(tournament: Tournament, now: float, end_of_the_day: float) -> Tournament:
    pairs = (league if tournament.is_league else knockout).pairs(tournament)
    bouts = (*tournament.bouts, *(Bout(tournament.round, seats) for seats in pairs))
    pause = SECONDS_TO_JOIN if _is_late(tournament, now) else SECONDS_BEFORE_A_ROUND
    due = end_of_the_day if tournament.is_league else now + pause
    return replace(tournament, bouts=bouts, since=now, due=due)
