from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from game.downtime import Downtime
from game.hunts import weeks
from game.hunts.marks import marks_for
from game.hunts.model import Ending, Hunter
from game.hunts.stock import usual_beasts
from game.hunts.weeks import Past
from tests.support.hunting import BEASTS, DAY, HOUR, called_up, sortie

MONDAY = weeks.day_begins(0, 0, UTC)


def test_a_week_runs_from_monday_to_monday_by_the_servers_clock():
    london = ZoneInfo("Europe/London")
    week, day = weeks.week_and_day(datetime(2027, 3, 28, 23, 30, tzinfo=UTC).timestamp(), london)
    assert day == 0
    assert weeks.day_begins(week, 0, london) - weeks.day_begins(week - 1, 0, london) == 167 * HOUR


def test_every_beast_has_a_turn_and_one_that_escaped_comes_back_after_the_next():
    beasts, history = usual_beasts(), []
    for ending in (Ending.DRIVEN_OFF, Ending.ESCAPED, *[Ending.ROUTED] * 6):
        history.insert(0, Past(weeks.next_beast(beasts, history), ending, 1))
    first, second, third, *rest = beasts
    assert [past.beast for past in history[::-1]] == [first, second, third, second, *rest, first]


def test_one_that_escaped_is_scarred_and_still_known():
    def after(last_time):
        return weeks.call_up("goose", BEASTS["bluffs"], 2, 4, marks_for("bluffs", 4), last_time)

    gone = weeks.caught_up(sortie(called_up(), 0), 1, 1)
    back = after(gone)
    assert (gone.ending, back.scars, back.knows_trick, back.damage) == (Ending.ESCAPED, 1, True, 0)
    assert [note.tell for note in back.notes] == [note.tell for note in gone.notes]
    assert after(replace(gone, ending=Ending.DRIVEN_OFF)).scars == 0


def test_days_only_go_forward_and_time_given_back_brings_no_eighth_sortie():
    end = MONDAY + 10 * DAY
    wednesday = weeks.caught_up(called_up(day=0), MONDAY + 2 * DAY, end)
    assert weeks.caught_up(wednesday, MONDAY, end) is wednesday
    late = weeks.caught_up(wednesday, end - 1, end)
    assert [each.sorties_left(Hunter()) for each in (wednesday, late)] == [3, 7]
    ended = weeks.caught_up(late, end, end)
    assert (late.ending, ended.ending) == (None, Ending.ESCAPED)
    assert weeks.caught_up(ended, end + DAY, end) is ended


@pytest.mark.parametrize(("last_ended", "lasts"), [(None, 7), (0, 7), (3, 7), (6.5, 9.5)])
def test_a_hunt_ends_with_its_week_but_has_three_days_after_one_that_ran_over(last_ended, lasts):
    called = MONDAY + 6.5 * DAY
    ended = None if last_ended is None else MONDAY + last_ended * DAY
    hunt = weeks.timed(called_up(), called, UTC, ended)
    earlier = Downtime(((MONDAY, MONDAY + DAY),))
    assert weeks.ends(hunt, called, earlier) == MONDAY + lasts * DAY
