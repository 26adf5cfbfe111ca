from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from game.hunts import sorties, weeks
from game.hunts.model import KNIGHT, Ending, Hunter
from game.hunts.simulation import fair_health, win_rate
from game.hunts.stock import usual_beasts
from game.hunts.weeks import Past
from tests.support.hunting import BEASTS, HOUR, called_up, sortie

BEATEN, ESCAPED = Ending
WEEKS = {1: 200, 4: 100, 10: 100}
"""As many as the suite has time for. The manual's table is of 200."""


@pytest.mark.parametrize("size", [1, 4, pytest.param(10, marks=pytest.mark.full)])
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


def test_on_saturday_knights_do_the_share_of_the_absent_once():
    friday = called_up(hunters=1, size=10, day=4)
    saturday = weeks.caught_up(friday, 0, 5)
    assert saturday.stand_ins == 9
    assert sum(saturday.health) == pytest.approx(weeks.health_for("bluffs", 1), abs=3)
    assert weeks.caught_up(saturday, 0, 6).health == saturday.health
    assert weeks.caught_up(saturday, 0, 2) is saturday
    looked_in = replace(friday, hunters=(*friday.hunters, Hunter(sorties=1)))
    assert weeks.caught_up(looked_in, 0, 5).health == saturday.health


def test_knights_finish_a_beast_whose_hunters_did_their_share_but_never_win_alone():
    worn = called_up(hunters=1, size=4, day=0, health=(100, 100, 100))
    after_downtime = weeks.caught_up(worn, 3, 0)
    assert (after_downtime.ending, after_downtime.finisher) == (BEATEN, KNIGHT)
    assert weeks.caught_up(called_up(hunters=0, size=10, day=0), 1, 0).ending is ESCAPED


def test_a_last_charge_finishes_the_share_of_whoever_stopped_coming():
    def charge(*others, size=2, health=(200, 200, 200)):
        sunday = called_up(size=size, health=health)
        ended = weeks.caught_up(replace(sunday, hunters=(Hunter(sorties=7), *others)), 1, 0)
        return sum(health) - sum(ended.health), ended.ending

    share = weeks.health_for("bluffs", 2) - weeks.health_for("bluffs", 1)
    for made, last_day, fifths in [(2, 1, 3), (2, 6, 3), (3, 2, 2), (4, 3, 1), (4, 4, 0)]:
        blow, _ = charge(Hunter(sorties=made, last_day=last_day))
        assert blow == pytest.approx(share * fifths / 5, abs=3)
    gone = Hunter(sorties=2, last_day=1)
    assert charge(gone, health=(30, 0, 0)) == (30, BEATEN)
    assert charge(gone, size=1) == charge(gone, Hunter(sorties=6)) == (0, ESCAPED)


def test_the_companion_comes_back_once_the_only_friend_has_stayed_away():
    after = sortie(called_up(day=2), 1)
    assert [sorties.has_companion(after.but(day=day), 0) for day in (4, 5)] == [False, True]
    with pytest.raises(TypeError, match="dya"):
        after.but(dya=5)
