from random import Random

import pytest

from game.duels.contest import Picks
from game.duels.modes import Mode
from game.errors import Refusal
from game.fights.tilt.plans import Plan
from game.tournaments import entering, knockout, telling
from game.tournaments.model import Phase
from tests.support.tournaments import DAY, HOUR, caught_up, played, player, sealing, started


@pytest.mark.parametrize("size", range(2, 33))
def test_every_field_gets_its_byes_and_a_champion_whoever_leaves(size):
    dice = Random(size)
    ratings = dict(zip(range(1, size + 1), dice.sample(range(900, 1100), size), strict=True))
    tournament = started("knockout", size, list(Mode)[size % 5], size, ratings)
    assert [each.rating for each in tournament.entrants] == sorted(ratings.values(), reverse=True)
    byes = (1 << tournament.rounds) - size
    assert sorted(s for bout in tournament.bouts for s in bout.seats) == list(range(byes, size))
    top = knockout.bracket(tournament)[0]
    assert top.index(0) < len(top) // 2 <= top.index(1)
    tournament = played(tournament, 1)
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
def test_a_round_is_ridden_once_all_its_riders_have_sealed_and_is_secret_until_then(mode):
    tournament = started("knockout", 7, mode)
    for number in range(3):
        *others, last = [each for each in tournament.players if tournament.bout_for(each)]
        before = knockout.bracket(tournament)
        for rider in others:
            tournament = sealing(tournament, rider)
        assert (tournament.closed, knockout.bracket(tournament)) == (number, before)
        tournament = sealing(tournament, last)
    assert (tournament.phase, tournament.since) == (Phase.WON, 0)


def test_a_silent_rider_holds_it_up_only_until_the_servers_hour():
    tournament = sealing(started("knockout", 2), 1)
    assert tournament.due == DAY + 9 * HOUR
    assert caught_up(tournament, tournament.due - 1) == tournament
    assert caught_up(tournament).phase is Phase.WON


def test_a_round_of_knights_waits_for_nobody_and_a_latecomer_takes_no_place():
    tournament = started("knockout", 3, ratings={1: 1100})
    for leaver in (2, 3):
        tournament = entering.leave(tournament, leaver, 0)
    with pytest.raises(Refusal, match="started without you"):
        entering.join(tournament, player(4), 0)
    assert caught_up(tournament, 0).closed == 1


def test_a_draw_goes_to_the_higher_seed():
    walking = {rider: [Picks(plan=Plan().completed())] for rider in (1, 2)}
    tournament = played(started("knockout", 2, ratings={2: 1001}), recent=walking)
    assert tournament.entrants[tournament.champion].rider.id == 2
    ruling = telling.ruling(tournament, tournament.bouts[0])
    assert ruling == "Player 2 takes it: a draw goes to the higher seed."
