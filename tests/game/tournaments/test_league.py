from collections import Counter
from datetime import datetime
from itertools import permutations
from random import Random
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from game.downtime import Downtime
from game.duels.contest import Picks
from game.duels.model import Duel, Stage
from game.duels.modes import Mode
from game.errors import Refusal
from game.fights.tilt.plans import Plan
from game.fights.tilt.rules import Pace, new_tilt
from game.server_time import Clock
from game.tournaments import entering, league, moves, running, telling
from game.tournaments.model import Bout, Format, Phase, Prediction
from tests.support.tournaments import DAY, HOUR, caught_up, played, player, sealing, started

CHARGE = Picks(plan=Plan((Pace.GALLOP,) * 3).completed())
DAWDLE = Picks(plan=Plan().completed())


@pytest.mark.parametrize("size", range(2, 33))
def test_every_field_takes_a_week_and_meets_evenly_whoever_leaves(size):
    dice = Random(size)
    tournament = started("league", size, Mode.JOUST if size % 8 else Mode.TILT, seed=size)
    seats = max(4, size + size % 2)
    assert sum(each.is_knight for each in tournament.entrants) == seats - size
    tournament = played(tournament, 1)
    while not tournament.is_over:
        for leaver in list(tournament.players)[1:]:
            if dice.random() < 0.08:
                before = league.table(tournament)
                going = dice.choice((entering.leave, entering.forget))
                tournament = going(tournament, leaver, tournament.since)
                assert league.table(tournament) == before
        riding = [seat for bout in tournament.present_bouts.values() for seat in bout.seats]
        if tournament.round < tournament.rounds:
            assert sorted(riding) == list(range(seats))
        else:
            best = [s for s in league.ranking(tournament) if s in tournament.players.values()]
            assert riding[: len(best)] == best[:2]
        tournament = caught_up(tournament)
    meetings = Counter(frozenset(bout.seats) for bout in tournament.bouts[:-1])
    assert set(meetings.values()) == {4: {2}, 6: {1, 2}}.get(seats, {1})
    assert len(meetings) == seats // 2 * min(seats - 1, 6)
    assert sum(row.points for row in league.table(tournament)) == 6 * seats
    assert tournament.champion in tournament.players.values()
    assert tournament.since == 7 * DAY + 9 * HOUR
    assert len(set(telling.names(tournament))) == seats


def test_ten_seats_never_run_out_of_pairings_however_the_table_falls():
    """Pairing neighbours without looking ahead is stuck by round 7 in some of these."""
    dice = Random(1)
    for _ in range(300):
        met = frozenset()
        for left in range(7, 0, -1):
            pairs = next(league._lasting_pairs(dice.sample(range(10), 10), met, left))
            met |= set(map(frozenset, pairs))
        assert len(met) == 35
    # Two fives that have met only each other cannot be paired again.
    apart = frozenset(frozenset((one, other)) for one in range(5) for other in range(5, 10))
    last = {frozenset((seat, seat + 5)) for seat in range(5)}
    order = [0, 5, 1, 6, 2, 7, 3, 8, 4, 9]
    assert set(map(frozenset, next(league._lasting_pairs(order, apart - last, 1)))) == last
    assert set(map(frozenset, next(league._lasting_pairs(order, apart - last, 3)))) != last


@pytest.mark.parametrize("kind", Format)
def test_the_order_of_joining_changes_nothing_and_the_lot_favours_no_id(kind):
    orders = permutations(map(player, (1, 2, 3, 4)))
    assert len({started(kind, list(order)) for order in orders}) == 1
    firsts = Counter(started(kind, 4, seed=seed).entrants[0].rider.id for seed in range(400))
    assert all(70 < firsts[rider] < 130 for rider in (1, 2, 3, 4))


def with_results(size, *rounds):
    """Each result is the winner's seat, > or =, and the other's."""

    def bout(number, result):
        fight = replace(new_tilt("", ""), winner=0 if result[1] == ">" else None)
        duel = Duel(player(1), player(2), Mode.TILT, Stage.FOUGHT, 0, fight=fight)
        return Bout(number, (int(result[0]), int(result[2])), duel=duel)

    bouts = [bout(n, each) for n, results in enumerate(rounds, 1) for each in results.split()]
    return replace(started("league", size), bouts=tuple(bouts), closed=len(rounds))


@pytest.mark.parametrize(
    ("size", "rounds", "higher", "lower"),
    [
        pytest.param(4, ("1>0 2>3", "0>2 3>1", "0>3 1>2"), 1, 0, id="between themselves"),
        pytest.param(6, ("0>2 1>3 4=5", "4>0 5>1 3>2", "2>4 5>3 0=1"), 1, 0, id="rivals met"),
        pytest.param(4, ("0=1 2>3", "1>2 0>3", "2>0 3>1"), 1, 0, id="rivals beaten"),
        pytest.param(4, ("1=0 2=3",), 0, 1, id="the lot"),
    ],
)
def test_ties_are_broken_by_the_stated_rules(size, rounds, higher, lower):
    tournament = with_results(size, *rounds)
    points = {row.seat: row.points for row in league.table(tournament)}
    order = league.ranking(tournament)
    assert points[higher] == points[lower]
    assert order.index(higher) < order.index(lower)


def test_a_bout_that_both_have_sealed_is_theirs_alone_until_the_round_is_over():
    tournament = started("league", 4)
    number, side = tournament.bout_for(1)
    rival = tournament.entrants[tournament.bouts[number].seats[1 - side]].rider.id
    onlooker = next(each for each in (2, 3, 4) if each != rival)
    tournament = sealing(tournament, 1, CHARGE)
    assert not tournament.bouts[number].is_fought
    with pytest.raises(Refusal, match="final"):
        sealing(tournament, 1, DAWDLE)
    tournament = sealing(tournament, rival, DAWDLE)
    bout = tournament.bouts[number]
    assert (bout.winning_side, bout.orders, tournament.closed) == (side, (None, None), 0)
    assert [tournament.may_watch(bout, each) for each in (1, rival, onlooker)] == [1, 1, 0]
    assert {row.points for row in league.table(tournament)} == {0}
    assert telling.outings(tournament, bout.seats[side]) == []
    with pytest.raises(Refusal, match="too late"):
        moves.predict(tournament, number, Prediction(onlooker, "", "", side))
    assert running.cancel(tournament, 0).bouts[number].duel is None
    tournament = caught_up(tournament)
    assert tournament.bouts[number] == bout
    assert telling.outings(tournament, bout.seats[side])[0].picks == ("gallop",) * 3
    with pytest.raises(Refusal, match="round is over"):
        moves.seal(tournament, number, player(1), CHARGE)


@pytest.mark.parametrize("kind", Format)
def test_a_round_that_is_a_little_late_moves_no_other(kind):
    tournament = started(kind, 6)
    assert caught_up(tournament, tournament.due + HOUR - 1).due == tournament.due + DAY


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("lost", [HOUR, 14 * HOUR, 3 * DAY, 400 * DAY])
def test_a_round_gets_lost_time_back_and_the_next_ends_at_the_servers_hour(kind, lost):
    tournament, outages = started(kind, 6), ((HOUR, HOUR + lost),)
    assert caught_up(tournament, tournament.due + lost - 1, outages=outages) == tournament
    after = caught_up(tournament, tournament.due + lost, outages=outages)
    assert (after.closed, after.due % DAY) == (1, 9 * HOUR)
    assert 12 * HOUR <= after.due - after.since <= 36 * HOUR


def weekly_league(members, now, clock=Clock()):  # noqa: B008
    """Its weeks begin on Mondays."""
    opened = running.opened(
        Format.LEAGUE, Mode.JOUST, 0, started("league", 2, Mode.JOUST).armoury, 1, now, clock
    )
    riders = [player(number) for number in range(1, members + 1)]
    return running.for_the_week(opened, riders, running.next_week(now, 0, clock), clock)


@pytest.mark.parametrize("monday", [(3, 22), (10, 25), (6, 7)])
def test_a_weekly_league_has_a_round_a_day_through_any_change_to_summer_time(monday):
    clock = Clock(ZoneInfo("Europe/London"))
    first = datetime(2027, *monday, 9, tzinfo=clock.zone)
    tournament, days = weekly_league(3, first.timestamp() + 12 * 60, clock), []
    while not tournament.is_over:
        days.append(datetime.fromtimestamp(tournament.due, clock.zone))
        tournament = running.catch_up(tournament, tournament.due + 2, Downtime(), {}, clock)
    assert [(each.toordinal() - first.toordinal(), each.hour) for each in days] == [
        (day, 9) for day in range(1, 8)
    ]


def test_a_weekly_league_that_starts_late_has_only_the_days_that_are_left():
    monday = 4 * DAY + 9 * HOUR  # The epoch was a Thursday.
    leagues = [weekly_league(2, monday + day * DAY) for day in range(7)]
    assert [each and each.rounds for each in leagues] == [7, 6, 5, 4, 3, 2, None]
    assert {played(each).since for each in leagues[:-1]} == {monday + 7 * DAY}
    alone = caught_up(caught_up(weekly_league(1, monday)))
    assert caught_up(entering.join(alone, player(2), 0)).rounds == 4
    while not alone.is_over:
        alone = caught_up(alone)
    assert (alone.since, entering.staying(alone)) == (monday + 5 * DAY, [player(1)])


def test_a_latecomer_takes_a_knights_place_without_his_points_or_else_waits_a_week():
    tournament = played(started("league", 3), 3, {rider: [DAWDLE] for rider in (1, 2, 3)})
    assert tournament.entrants[league.ranking(tournament)[0]].is_knight
    tournament = entering.join(tournament, player(4), 0)
    assert league.table(tournament)[-1] == league.LeagueRow(tournament.players[4], ())
    with pytest.raises(Refusal, match="started without you"):
        entering.join(tournament, player(5), 0)
    for latecomer in (5, 5, 6):
        tournament = entering.join(tournament, player(latecomer), 0, is_weekly=True)
    tournament = played(sealing(entering.leave(tournament, 6, 0), 2))
    # Player 1 sealed in the first round, 3 never did, and 4 has not had a whole league.
    assert sorted(each.id for each in entering.staying(tournament)) == [1, 2, 4, 5]


def test_a_latecomer_starts_after_a_bout_already_ridden_and_never_in_the_final():
    tournament = entering.leave(played(started("league", 4), 1), 4, 0)
    ((_, knight),) = entering.knights_places(tournament)
    (bout,) = (each for each in tournament.present_bouts.values() if knight in each.seats)
    rival = tournament.entrants[sum(bout.seats) - knight].rider.id
    late = entering.join(sealing(tournament, rival), player(5), 0)
    assert (late.bout_for(5), bool(caught_up(late).bout_for(5))) == (None, True)
    assert 4 in entering.everybody_in(late)
    assert "Player 4" not in repr(entering.forget(late, 4, 0))
    assert entering.knights_places(played(entering.leave(started("league", 2), 2, 0), 6)) == []


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("mode", Mode)
def test_where_nobody_sealed_anything_nobody_is_champion(kind, mode):
    tournament = started(kind, 3, mode)
    while not tournament.is_over:
        tournament = caught_up(tournament)
    assert (tournament.phase, tournament.champion) == (Phase.LAPSED, None)
    assert (tournament.is_ridden_out, entering.staying(tournament)) == (True, [])


def test_a_finalist_who_leaves_makes_way_and_a_knight_who_wins_is_not_champion():
    tournament = played(started("league", 4), rounds=6)
    first, second, third, _ = league.ranking(tournament)
    tournament = sealing(tournament, tournament.entrants[second].rider.id, CHARGE)
    tournament = entering.leave(tournament, tournament.entrants[first].rider.id, 0)
    assert tournament.bouts[-1].orders == ((CHARGE,), None)
    assert tournament.bouts[-1].seats == (second, third)

    alone = played(entering.leave(started("league", 2), 2, 0), recent={1: [DAWDLE]})
    final = alone.bouts[-1]
    assert alone.entrants[final.seats[final.winning_side]].is_knight
    assert alone.entrants[alone.champion].rider.id == 1
    assert "a knight never puts a player out" in telling.ruling(alone, final)


def test_a_drawn_final_goes_to_the_higher_in_the_table():
    tournament = played(started("league", 2), 6, {2: [CHARGE], 1: [DAWDLE]})
    tournament = played(tournament, recent={1: [DAWDLE], 2: [DAWDLE]})
    assert tournament.bouts[-1].winning_side is None
    assert tournament.entrants[tournament.champion].rider.id == 2


def test_a_field_has_from_2_to_32_and_lapses_when_it_has_nobody():
    tournament = running.opened(Format.LEAGUE, Mode.TILT, 1, (), 1, 0, Clock())
    tournament = entering.join(entering.join(tournament, player(1), 0), player(1, "Renamed"), 0)
    assert telling.names(tournament) == ("Renamed",)
    with pytest.raises(Refusal, match="at least 2"):
        running.start(tournament, 0, Clock())
    assert caught_up(tournament).phase is Phase.LAPSED
    for number in range(2, 33):
        tournament = entering.join(tournament, player(number), 0)
    with pytest.raises(Refusal, match="full at 32"):
        entering.join(tournament, player(33), 0)
    tournament = caught_up(tournament)
    with pytest.raises(Refusal, match="full at 32"):
        entering.join(tournament, player(33), 0)
    for number in range(1, 32):
        tournament = entering.leave(tournament, number, 0)
    assert len(set(telling.names(tournament))) == 32
    assert entering.leave(tournament, 32, 0).phase is Phase.LAPSED
