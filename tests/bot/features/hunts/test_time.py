"""Outages, and changes of the server's clock."""

from datetime import UTC, datetime

import pytest

from game.hunts.model import Ending
from tests.support import news
from tests.support.hunting import (
    DAY,
    HOUR,
    best_button,
    camp_from,
    fight,
    hunt_at,
    set_out,
    until_day,
    wound,
)
from tests.support.places import in_a_dm


@pytest.fixture(autouse=True)
def _no_pictures(table):
    table.configure(pictures=False)


def weeks_hunted(table):
    rows = table.query("SELECT week, ending FROM hunts ORDER BY week")
    return [(week - rows[0][0], ending) for week, ending in rows]


@pytest.mark.parametrize("outage", ["stopped", "cut_off", "removed"])
async def test_friday_to_monday_is_given_back_and_the_next_hunt_comes_once(
    table, alice, bob, outage
):
    await until_day(table, 4)
    message = await alice.types("hunt")
    await set_out(alice, hers := await camp_from(alice, message))
    await fight(alice, hers)
    thursday = round(table.now() + 5.5 * DAY)
    async with getattr(table, outage)():
        await table.wait(3 * DAY)
    await table.wait(60)
    assert f"It leaves <t:{thursday}:R>" in message.text
    assert "6 sorties left against Mr Pym" in (await alice.types("today")).text
    assert "7 sorties left" in (await bob.types("hunt")).text
    await wound(table, hunt_at(table).marks[0])
    await table.wait(thursday - 60 - table.now())
    assert weeks_hunted(table) == [(0, None)]
    await table.wait(120)
    assert "Mr Pym is driven off" in message.text

    assert "Her Grace" in (await alice.types("hunt")).text
    assert "4 sorties left" in (await bob.types("hunt")).text
    await until_day(table, 0)
    await bob.types("hunt")
    assert weeks_hunted(table) == [(0, Ending.DRIVEN_OFF), (1, Ending.ESCAPED), (2, None)]
    assert len(table.public_messages()) == 3


async def test_a_hunt_in_dms_gets_lost_time_back(table, alice):
    await until_day(table, 6)
    with in_a_dm():
        await alice.types("hunt")
    await table.restart(down_for=2 * DAY)
    await table.wait(11 * HOUR)
    assert weeks_hunted(table) == [(0, None)]
    await table.wait(2 * HOUR)
    assert weeks_hunted(table) == [(0, Ending.ESCAPED)]


async def test_a_short_outage_over_the_end_moves_nothing(table, alice):
    await until_day(table, 6)
    message = await alice.types("hunt")
    await table.wait(12 * HOUR - 300)
    await table.restart(down_for=720)
    await table.wait(60)
    assert "Mr Pym got away" in message.text


@pytest.mark.parametrize("zone", ["Sydney", "Honolulu"])
async def test_another_time_zone_for_a_minute_changes_nothing(table, alice, bob, zone):
    await table.wait(datetime(2027, 1, 31, 2, tzinfo=UTC).timestamp() - table.now())
    message, admin = await alice.types("hunt"), news.admin(table)
    await set_out(alice, hers := await camp_from(alice, message))
    await table.wait(12 * HOUR)
    before = hunt_at(table)
    for each in (zone, "UTC"):
        await admin.types("settings", timezone=each, hour=len(each))
        await table.wait(60)
        assert "7 sorties left" in (await bob.types("hunt")).text
        assert "7 sorties left" in (await bob.types("today")).text
        assert hunt_at(table) == before
    await fight(alice, hers)
    await table.wait(10 * HOUR)
    await bob.types("hunt")
    assert weeks_hunted(table) == [(0, Ending.ESCAPED), (1, None)]


@pytest.mark.parametrize(("zone", "next_in"), [("Asia/Tokyo", 0), ("America/Lima", 5 * HOUR)])
async def test_a_new_time_zone_begins_with_the_next_hunt(table, alice, bob, zone, next_in):
    await until_day(table, 1)
    message = await alice.types("hunt")
    await set_out(alice, hers := await camp_from(alice, message))
    await news.admin(table).types("settings", timezone=zone)
    await table.wait(12 * HOUR - 60)
    assert "2 sorties left" in (await bob.types("hunt")).text
    await table.wait(120)
    assert "3 sorties left" in (await bob.types("hunt")).text
    await table.wait(5 * DAY - 120)
    await alice.taps(hers, best_button(alice))
    damage = hunt_at(table).damage
    await table.wait(120)
    assert "Mr Pym got away" in message.text
    await alice.taps(hers, best_button(alice))
    assert "It ended while you were out" in hers.text
    assert hunt_at(table).damage == damage > 0

    assert ("The next beast can be called" in hers.text) == bool(next_in)
    await table.wait(next_in)
    assert "Her Grace" in (await bob.types("hunt")).text
    assert (hunt_at(table).zone, hunt_at(table).day) == (zone, 0)
    await table.wait(7 * DAY)
    assert "Mr Pym is back" in (await bob.types("hunt")).text
    assert [week for week, _ in weeks_hunted(table)] == [0, 1, 2]
