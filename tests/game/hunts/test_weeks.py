from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from game.dice import SeededDice
from game.hunts import sorties, weeks
from game.hunts.model import KNIGHT, Ending, Hunter
from game.hunts.simulation import fair_health, win_rate
from game.hunts.stock import usual_beasts
from game.hunts.weeks import Past
from tests.support.hunting import BEASTS, HOUR, called_up, sortie, wins_with, wrong

BEATEN, ESCAPED = Ending
WEEKS = {1: 200, 4: 100, 10: 100}
"""As many as the suite has time for. The manual's table is of 200."""


@pytest.mark.parametrize("size", [1, *(pytest.param(n, marks=pytest.mark.full) for n in (4, 10))])
@pytest.mark.parametrize("trick", BEASTS)
def test_readers_win_most_weeks_and_those_who_press_at_random_few(trick, size):
    assert 0.80 <= win_rate(BEASTS[trick], size, WEEKS[size], reading=True) <= 0.95
    assert win_rate(BEASTS[trick], size, WEEKS[size] // 5, reading=False) < 0.35


@pytest.mark.parametrize("trick", BEASTS)
def test_pressing_at_random_is_not_saved_by_using_every_sortie(trick):
    """Sorties keep, so that costs a lone player nothing."""
    assert win_rate(BEASTS[trick], 1, 100, reading=False, attendance=100) < 0.35


def test_tuning_finds_the_health_that_is_kept():
    assert fair_health(BEASTS["guards"], 1, 50) == pytest.approx(
        weeks.health_for("guards", 1), 0.15
    )


def test_a_week_runs_from_monday_to_monday_by_the_servers_clock():
    london = ZoneInfo("Europe/London")
    week, day = weeks.week_and_day(datetime(2027, 3, 28, 23, 30, tzinfo=UTC).timestamp(), london)
    assert day == 0
    assert weeks.day_begins(week, 0, london) - weeks.day_begins(week - 1, 0, london) == 167 * HOUR


def test_the_size_follows_the_last_three_turnouts():
    def size(*turnouts, players=0):
        return weeks.size_after([Past("", BEATEN, each) for each in turnouts], players)

    assert [size(players=count) for count in (0, 1, 3, 10)] == [1, 1, 2, 7]
    assert (size(2, 4, 6, 40), size(0, 0, 5), size(0, players=6)) == (4, 5, 4)
    casual = called_up(hunters=10)
    assert [weeks.turnout(replace(casual, ending=each)) for each in Ending] == [10, 4]
    assert weeks.turnout(replace(casual, ending=BEATEN, finisher=KNIGHT)) == 4
    healths = [weeks.health_for("lags", count) for count in range(1, 30)]
    assert healths == sorted(set(healths))


def test_every_beast_has_a_turn_and_one_that_escaped_comes_back_after_the_next():
    beasts, history = usual_beasts(), []
    for ending in (BEATEN, ESCAPED, *[BEATEN] * 6):
        history.insert(0, Past(weeks.next_beast(beasts, history), ending, 1))
    first, second, third, *rest = beasts
    assert [past.beast for past in history[::-1]] == [first, second, third, second, *rest, first]


def test_one_that_escaped_is_scarred_weaker_and_still_known():
    gone = weeks.caught_up(sortie(called_up(), 0), 1, 0)
    back = weeks.call_up("goose", BEASTS["bluffs"], 2, 4, gone)
    assert (gone.ending, back.scars, back.knows_trick) == (ESCAPED, 1, True)
    assert back.health == (back.part_health * 9 // 10,) * 3
    assert [note.tell for note in back.notes] == [note.tell for note in gone.notes]
    assert weeks.call_up("goose", BEASTS["bluffs"], 2, 4, replace(gone, ending=BEATEN)).scars == 0


def party(*dealt, size=4, **changes):
    hunters = tuple(Hunter(sorties=6, damage=damage) for damage in dealt)
    return replace(called_up(size=size, **changes), hunters=hunters)


def test_as_the_week_ends_knights_make_each_place_up_to_three_quarters_of_the_best():
    friday = party(200, 160, 40, 0, day=4, health=(200, 200, 200))
    sunday = weeks.caught_up(friday, 0, 6)
    assert sunday.health == friday.health
    assert weeks.caught_up(sunday, 0, 2) is sunday
    ended = weeks.caught_up(sunday, 1, 0)
    assert (ended.stand_ins, ended.stand_ins_damage, sum(ended.health)) == (2, 110 + 150, 340)
    assert ended.ending is ESCAPED
    assert weeks.caught_up(ended, 2, 0) is ended
    assert weeks.last_charge(friday.but(knights_damage=20)) == 240
    assert weeks.last_charge(friday.but(size=2)) == 0
    assert weeks.last_charge(friday.but(stand_ins=1)) == 110


def test_knights_finish_a_worn_beast_but_never_win_alone():
    after_downtime = weeks.caught_up(party(200, day=0, health=(100, 100, 100)), 3, 0)
    assert (after_downtime.ending, after_downtime.finisher) == (BEATEN, KNIGHT)
    assert after_downtime.stand_ins_damage == 300
    assert weeks.caught_up(party(size=10, day=0), 1, 0).ending is ESCAPED


def test_no_blow_lowers_the_partys_total():
    def total(dealt, size, companion):
        charge = weeks.last_charge(party(*dealt, size=size, knights_damage=companion))
        return sum(dealt) + companion + charge

    dice = SeededDice(0)
    for _ in range(500):
        others = [dice.roll(0, 400) for _ in range(dice.roll(0, 10))]
        size, companion, own = dice.roll(1, 10), dice.roll(0, 30), dice.roll(0, 400)
        totals = [total([*others, each], size, companion) for each in (0, own, own + 1)]
        assert totals == sorted(totals)


@pytest.mark.parametrize("came", [1, 2, 4])
def test_however_many_stay_away_the_rest_face_no_more_than_a_beast_of_their_own_size(came):
    def left(size):
        hunt = party(*[150] * came, size=size)
        return sum(hunt.health) - weeks.last_charge(hunt)

    assert all(left(size) <= left(came) + 3 for size in range(came, 13))


def test_a_friend_who_takes_an_opening_and_leaves_none_does_not_leave_you_without():
    taken = sortie(sortie(called_up(), 0, opening=True), 1, pick=wrong)
    assert not taken.openings
    assert [each.seat for each in sorties.openings_on_offer(taken, 0)] == [KNIGHT]
    assert not sorties.openings_on_offer(taken, 1)


@pytest.mark.parametrize("size", [2, 4])
def test_a_party_still_wins_most_weeks_with_a_friend_who_is_away_or_plays_badly(size):
    for habit in ("never", "three days", "at random"):
        wins = [wins_with(habit, trick, size, seed) for trick in BEASTS for seed in range(10)]
        assert sum(wins) >= 2 * len(wins) // 3, habit


def test_the_companion_comes_back_once_the_only_friend_has_stayed_away():
    after = sortie(called_up(day=2), 1)
    assert [sorties.has_companion(after.but(day=day), 0) for day in (4, 5)] == [False, True]
    with pytest.raises(TypeError, match="dya"):
        after.but(dya=5)
