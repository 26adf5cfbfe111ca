from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import permutations
from random import Random
from zoneinfo import ZoneInfo

import pytest

from game.duels.model import Duel, Mode, Stage
from game.errors import Refusal
from game.fights.tilt import Pace, new_tilt
from game.server_time import next_hour
from game.tilt.plans import Plan
from game.tournaments import entering, league, moves, running, telling
from game.tournaments.model import Bout, Format, Phase, Prediction
from game.tournaments.orders import planned
from tests.support.tournaments import DAY, HOUR, caught_up, nine_oclock, played, player, started

CHARGE = planned(Plan((Pace.GALLOP,) * 3))
DAWDLE = planned(Plan())


def sealing(tournament, rider, orders):
    number, _ = tournament.bout_for(rider)
    return caught_up(moves.seal(tournament, number, player(rider), orders), tournament.since)


@pytest.mark.parametrize("size", range(2, 33))
def test_every_field_ends_in_ten_days_with_no_rematch_whoever_leaves(size):
    dice = Random(size)
    tournament = started("league", size, Mode.JOUST if size % 8 else Mode.TILT, seed=size)
    seats = size + size % 2
    assert sum(each.is_knight for each in tournament.entrants) == size % 2
    while not tournament.is_over:
        for leaver in list(tournament.players)[1:]:
            if dice.random() < 0.08:
                before = league.table(tournament)
                going = dice.choice((entering.leave, entering.forget))
                tournament = going(tournament, leaver, tournament.since)
                assert league.table(tournament) == before
        riding = [seat for bout in tournament.present_bouts.values() for seat in bout.seats]
        if tournament.round < running.rounds(tournament):
            assert sorted(riding) == list(range(seats))
        else:
            best = [s for s in league.ranking(tournament) if s in tournament.players.values()]
            assert riding[: len(best)] == best[:2]
        tournament = caught_up(tournament)
    meetings = Counter(frozenset(bout.seats) for bout in tournament.bouts[:-1])
    assert set(meetings.values()) == {1}
    assert len(meetings) == seats // 2 * min(seats - 1, 7)
    assert sum(row.points for row in league.table(tournament)) == 2 * len(meetings)
    assert tournament.champion in tournament.players.values()
    assert tournament.since <= 8.5 * DAY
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
        duel = Duel(Mode.TILT, player(1), player(2), Stage.FOUGHT, 0, fight=fight)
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


@pytest.mark.parametrize("down_for", [HOUR, 23 * HOUR, 3 * DAY, 400 * DAY])
def test_after_downtime_one_round_is_fought_and_the_next_gets_its_day(down_for):
    tournament = started("league", 6)
    back = tournament.due + down_for
    after = caught_up(tournament, back)
    assert after.closed == 1
    assert DAY <= after.due - back <= 2 * DAY
    assert after.due % DAY == 9 * HOUR
    assert caught_up(after, back) is after
    assert caught_up(tournament, back) == after


def test_summer_time_neither_skips_a_day_nor_doubles_one():
    zone = ZoneInfo("Europe/London")
    clock = partial(next_hour, hour=9, zone=zone)
    for month, day in ((3, 25), (10, 28)):
        first = datetime(2027, month, day, 9, tzinfo=zone).timestamp()
        tournament, days = replace(started("league", 6, Mode.JOUST), due=first), []
        while not tournament.is_over:
            days.append(datetime.fromtimestamp(tournament.due, UTC).astimezone(zone))
            tournament = running.catch_up(tournament, tournament.due + 2, {}, clock)
        assert [(each.toordinal() - days[0].toordinal(), each.hour) for each in days] == [
            (at, 9) for at in range(6)
        ]


def test_a_finalist_who_leaves_makes_way_and_a_knight_who_wins_is_not_champion():
    tournament = played(started("league", 4), rounds=3)
    first, second, third, _ = league.ranking(tournament)
    tournament = sealing(tournament, tournament.entrants[second].rider.id, CHARGE)
    tournament = entering.leave(tournament, tournament.entrants[first].rider.id, 0)
    assert tournament.bouts[-1].orders == (CHARGE, None)
    assert tournament.bouts[-1].seats == (second, third)

    alone = played(entering.leave(started("league", 2), 2, 0), standing={1: [DAWDLE]})
    final = alone.bouts[-1]
    assert alone.entrants[final.seats[final.winning_side]].is_knight
    assert alone.entrants[alone.champion].rider.id == 1
    assert "a knight never puts a player out" in telling.ruling(alone, final)


def test_a_drawn_final_goes_to_the_higher_in_the_table():
    tournament = played(started("league", 2), 1, {2: [CHARGE], 1: [DAWDLE]})
    tournament = played(tournament, standing={1: [DAWDLE], 2: [DAWDLE]})
    assert tournament.bouts[-1].winning_side is None
    assert tournament.entrants[tournament.champion].rider.id == 2


def test_a_field_has_from_2_to_32_and_lapses_when_it_has_nobody():
    tournament = running.opened(Format.LEAGUE, Mode.TILT, 1, (), 1, 0, nine_oclock)
    tournament = entering.join(entering.join(tournament, player(1), 0), player(1, "Renamed"), 0)
    assert telling.names(tournament) == ("Renamed",)
    with pytest.raises(Refusal, match="at least 2"):
        running.start(tournament, 0, nine_oclock)
    assert caught_up(tournament).phase is Phase.LAPSED
    for number in range(2, 33):
        tournament = entering.join(tournament, player(number), 0)
    with pytest.raises(Refusal, match="full at 32"):
        entering.join(tournament, player(33), 0)
    tournament = caught_up(tournament)
    with pytest.raises(Refusal, match="started without you"):
        entering.join(tournament, player(33), 0)
    for number in range(1, 32):
        tournament = entering.leave(tournament, number, 0)
    assert len(set(telling.names(tournament))) == 32
    assert entering.leave(tournament, 32, 0).phase is Phase.LAPSED


@pytest.mark.parametrize("hour", range(24))
def test_one_that_nobody_starts_ends_within_ten_days_of_opening_as_summer_time_ends(hour):
    zone = ZoneInfo("Europe/London")
    clock = partial(next_hour, hour=9, zone=zone)
    opening = datetime(2027, 10, 26, hour, 1, tzinfo=zone).timestamp()
    tournament = running.opened(Format.LEAGUE, Mode.COMBAT, 1, (), 1, opening, clock)
    for number in range(1, 9):
        tournament = entering.join(tournament, player(number), 0)
    while not tournament.is_over:
        tournament = running.catch_up(tournament, tournament.due, {}, clock)
    assert tournament.closed == 8
    assert tournament.since - opening < 10 * DAY
