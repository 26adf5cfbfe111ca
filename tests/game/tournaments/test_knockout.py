from random import Random

import pytest

from game.duels.model import Mode
from game.errors import Refusal
from game.fights.tilt import Pace
from game.tilt.plans import Plan
from game.tournaments import entering, knockout, moves, running, telling
from game.tournaments.model import SECONDS_TO_DELIVER
from game.tournaments.orders import planned
from tests.support.tournaments import DAY, caught_up, nine_oclock, played, started


@pytest.mark.parametrize("size", range(2, 33))
def test_every_field_gets_its_byes_and_a_champion_whoever_leaves(size):
    dice = Random(size)
    ratings = dict(zip(range(1, size + 1), dice.sample(range(900, 1100), size), strict=True))
    tournament = started("knockout", size, list(Mode)[size % 5], size, ratings)
    assert [each.rating for each in tournament.entrants] == sorted(ratings.values(), reverse=True)
    byes = (1 << running.rounds(tournament)) - size
    assert sorted(s for bout in tournament.bouts for s in bout.seats) == list(range(byes, size))
    top = knockout.bracket(tournament)[0]
    assert top.index(0) < len(top) // 2 <= top.index(1)
    while not tournament.is_over:
        for leaver in list(tournament.players)[1:]:
            if dice.random() < 0.03:
                going = dice.choice((entering.leave, entering.forget))
                tournament = going(tournament, leaver, tournament.since)
        tournament = caught_up(tournament)
    assert len(tournament.bouts) == size - 1
    assert sum(not knockout.is_out(tournament, seat) for seat in range(size)) == 1
    assert tournament.champion in tournament.players.values()
    (winner,) = knockout.bracket(tournament)[-1]
    assert winner == tournament.champion or tournament.entrants[winner].is_knight


@pytest.mark.parametrize("mode", Mode)
def test_eight_finish_in_fifteen_minutes_with_the_joining_though_all_pick_at_the_last_moment(mode):
    tournament = started("knockout", 8, mode)
    while not tournament.is_over:
        now = tournament.deadline
        for number, bout in tournament.present_bouts.items():
            for side in running.awaited(tournament, number) if bout.duel else ():
                rider, seen = bout.duel.sides[side].id, bout.duel.exchanges
                for question in range(len(mode.rules.subjects)):
                    slowest = 2 if mode is Mode.TACTICS else 1  # Guarded, or a walk.
                    tournament = moves.pick(tournament, number, rider, seen, question, slowest)
        tournament = caught_up(tournament, now)
    assert running.SECONDS_TO_JOIN + tournament.since <= 15 * 60
    assert all(side.missed == 0 for bout in tournament.bouts for side in bout.duel.sides) or (
        mode is Mode.TACTICS  # Two who only guard are still at it when the bell goes.
    )


def test_standing_orders_ride_only_the_passes_that_a_player_misses():
    standing = {1: [planned(Plan((Pace.TROT,) * 7))], 2: [planned(Plan((Pace.TROT,) * 7))]}
    tournament = caught_up(started("knockout", 2))
    side = tournament.bout_for(1)[1]
    tournament = caught_up(tournament, standing=standing)
    with pytest.raises(Refusal, match="too late"):
        moves.pick(tournament, 0, 1, 0, 0, 4)
    tournament = moves.pick(tournament, 0, 1, 1, 0, 1)
    with pytest.raises(Refusal, match="already settled"):
        moves.pick(tournament, 0, 1, 1, 0, 2)
    with pytest.raises(Refusal, match="not riding"):
        moves.pick(tournament, 0, 3, 1, 0, 2)
    for _ in range(2):
        tournament = caught_up(tournament, standing=standing)
    ridden = Mode.TILT.rules.shown(tournament.bouts[0].duel.fight, side)
    assert ridden == ("trot", "walk", "trot")


def test_a_draw_goes_to_the_higher_seed():
    walking = {rider: [planned(Plan())] for rider in (1, 2)}
    tournament = played(started("knockout", 2, ratings={2: 1001}), standing=walking)
    assert tournament.entrants[tournament.champion].rider.id == 2
    ruling = telling.ruling(tournament, tournament.bouts[0])
    assert ruling == "Player 2 takes it: a draw goes to the higher seed."


def test_downtime_costs_one_round_and_a_clock_gone_back_freezes_nothing():
    tournament = caught_up(caught_up(started("knockout", 8)), 3 * DAY)
    assert (tournament.closed, tournament.deadline) == (1, 3 * DAY + running.SECONDS_TO_JOIN)
    tournament = running.redated(caught_up(tournament), DAY)
    assert tournament.deadline == DAY + running.SECONDS_TO_PICK


def test_a_pick_waits_for_each_open_card_but_not_for_ever():
    tournament = started("knockout", 2)
    posed = tournament.due
    tournament = running.catch_up(tournament, posed, {}, nine_oclock, present={1, 2})
    assert tournament.deadline == posed + running.SECONDS_TO_PICK + SECONDS_TO_DELIVER
    assert caught_up(tournament).bouts[0].duel.exchanges == 1
    tournament = running.shown(tournament, 0, 0, 0, posed + 1)
    assert running.shown(tournament, 0, 1, 1, posed + 1) is tournament  # Another pick's card.
    assert running.shown(tournament, 0, 1, 0, posed + 1).deadline == posed + running.SECONDS_TO_PICK
    tournament = running.shown(tournament, 0, 1, 0, posed + 40)
    assert tournament.deadline == posed + 40 + running.SECONDS_TO_PICK
    assert running.shown(tournament, 0, 1, 0, posed + 50) is tournament


def test_a_restart_gives_the_clocks_back_unless_the_riders_have_gone_home():
    pausing = started("knockout", 4)
    riding = caught_up(pausing)
    back = riding.due + 60
    resumed = caught_up(running.resumed(riding, back), back)
    assert [bout.duel.exchanges for bout in resumed.bouts] == [0, 0]
    assert resumed.deadline == back + running.SECONDS_TO_PICK
    assert resumed.due == back + running.SECONDS_A_ROUND
    assert caught_up(running.resumed(riding, DAY), DAY).closed == 1
    assert running.resumed(pausing, DAY).deadline == DAY + running.SECONDS_TO_JOIN
