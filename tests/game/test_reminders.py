from datetime import datetime
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game import reminders
from game.errors import Refusal
from game.reminders import Reminder

HOUR, DAY = 3600, 86_400
ZONES = ("Europe/London", "America/New_York", "Pacific/Auckland", "Asia/Kolkata")
LONDON = ZoneInfo(ZONES[0])


class Thing(NamedTuple):
    gift: int | None = None
    lapses: float | None = None


def in_london(month, day, hour):
    return datetime(2027, month, day, hour, tzinfo=LONDON).timestamp()


def at_six(now):
    return reminders.set_to(Reminder(LONDON.key), 18, LONDON.key, now)


def sent(reminder, waiting=()):
    return reminders.after_looking(reminder, waiting, reminder.due, is_sent=True)


@pytest.mark.parametrize("hour", [0, 1, 2, 18, 23])
def test_it_keeps_its_hour_on_every_day_of_a_year(hour):
    reminder = reminders.set_to(Reminder(LONDON.key), hour, LONDON.key, in_london(1, 1, 0) - 1)
    times = []
    for _ in range(365):
        times.append(datetime.fromtimestamp(reminder.due, LONDON))
        reminder = sent(reminder)
    assert [each.timetuple().tm_yday for each in times] == list(range(1, 366))
    skipped = [(3, 28, 2)] * (hour == 1)
    assert [(each.month, each.day, each.hour) for each in times if each.hour != hour] == skipped


@given(st.lists(st.tuples(st.integers(0, 23), st.sampled_from(ZONES), st.integers(0, DAY))))
def test_no_change_of_hour_or_zone_brings_two_in_a_day(changes):
    reminder = sent(at_six(in_london(3, 20, 12)))
    times = [reminder.sent]
    for hour, zone, wait in changes:
        off = reminders.set_to(reminder, None, zone, reminder.sent)
        reminder = sent(reminders.set_to(off, hour, zone, reminder.sent + wait))
        before, after = (
            datetime.fromtimestamp(each, ZoneInfo(zone)) for each in (times[-1], reminder.sent)
        )
        assert before.date() < after.date()
        times.append(reminder.sent)
    assert all(later - earlier >= 23 * HOUR for earlier, later in pairwise(times))


def test_only_what_lapses_before_the_next_or_is_new_from_a_friend_is_worth_telling():
    reminder = replace(at_six(in_london(1, 4, 12)), gifts=(7,))
    now = reminder.due
    told = [Thing(7, now + HOUR), Thing(8, now + DAY), Thing(0)]
    untold = [Thing(), Thing(7), Thing(None, now + DAY + 1), Thing(None, now - 1)]
    assert reminders.worth_telling(reminder, [*untold, *reversed(told)], now) == told


def test_a_gift_is_remembered_only_while_it_waits():
    reminder = sent(at_six(in_london(1, 4, 12)), [Thing(7), Thing(8), Thing()])
    assert (reminder.gifts, sent(reminder, [Thing(8)]).gifts) == ((7, 8), (8,))


def test_three_ignored_pause_it_until_they_play():
    twice = sent(sent(at_six(in_london(1, 4, 12))))
    thrice = sent(twice)
    assert reminders.may_send(twice, twice.due)
    assert not reminders.may_send(thrice, thrice.due)
    assert reminders.may_send(reminders.after_play(thrice), thrice.due)


def test_an_hour_that_is_none_is_refused():
    with pytest.raises(Refusal, match="from 0 to 23"):
        reminders.set_to(Reminder("UTC"), 24, "UTC", 0)
