"""Whole tournaments, simulated."""

from game.dice import SeededDice
from game.duels.modes import Mode
from game.lab.tournaments import RidingStyle, simulate
from game.tournaments.model import Format


def test_in_simulation_an_expert_reads_a_habit():
    field = RidingStyle.HABITUAL, RidingStyle.HABITUAL, RidingStyle.EXPERT, RidingStyle.HABITUAL
    tally = simulate(Format.LEAGUE, Mode.TILT, field, 20, SeededDice(1))
    assert sum(tally.titles) == 20
    assert max(tally.titles) == tally.titles[2]
    assert tally.bout_scores[2] > 0.65
