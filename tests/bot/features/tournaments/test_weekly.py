"""The league that opens itself each week."""

from unittest import mock

import pytest

from game.tournaments.league import ranking
from tests.support.news import admin
from tests.support.tournaments import DAY, HOUR, next_round, posted, saved, seal, under_way

MONDAY = 4 * DAY + 9 * HOUR
"""Its place in any week since the epoch, which was a Thursday."""


@pytest.fixture
async def manager(table):
    """Has chosen Mondays, and it is now the first."""
    table.configure(pictures=False)
    manager = admin(table)
    await manager.picks(await manager.taps(await manager.types("settings"), "League"), "Monday")
    await table.wait((MONDAY - table.now()) % (7 * DAY) + 1)
    return manager


def leagues(table):
    return table.query("SELECT count(*) FROM tournaments")[0][0]


async def started(table, manager, *riders):
    for each in riders:
        await each.taps(posted(table)[-1], "Join")
    await manager.taps(posted(table)[-1], "Start early")
    return posted(table)[-1]


async def test_off_and_on_again_it_keeps_its_members_and_its_week(table, manager, alice, bob):
    await started(table, manager, alice, bob)
    for each in (alice, bob):
        await seal(each)
    page = await manager.taps(await manager.types("settings"), "League")
    before = page.text
    await manager.taps(page, "Turn it off")
    await manager.picks(page, "Monday")
    assert page.text == before
    await table.wait(7 * DAY)
    assert (leagues(table), set(saved(table).players)) == (2, {alice.id, bob.id})


async def test_a_knight_who_is_passed_over_for_the_final_is_explained(table, manager, alice, bob):
    message = await started(table, manager, alice, bob)
    await seal(alice)
    await table.wait(6 * DAY)
    league = saved(table)
    knights = [league.entrants[seat] for seat in ranking(league)[:2]]
    knights = [each.rider.name for each in knights if each.is_knight]
    assert knights
    assert f"{' and '.join(knights)}: played by gRUe" in message.text
    assert "It is the final." in (await alice.types("today")).text


async def test_it_fills_its_week_and_its_members_stay(table, manager, alice, bob, carol):
    dave, eve = table.seat("Dave"), table.seat("Eve")
    first = await started(table, manager, alice, bob, carol)
    for each in (alice, bob):
        await seal(each)
    await table.wait(2 * DAY)
    assert "with a place for you" in (await dave.types("today")).text
    assert "You meet" in (await dave.taps(first, "Join")).followups[0].text
    assert "You are in next week's" in (await eve.taps(first, "Join")).followups[0].text
    (copy,) = (await eve.exports())["tournaments"]
    assert (copy["in_next_weeks"], copy["entries"][0]["name"]) == (True, "Eve")
    await table.wait(5 * DAY - 2)
    assert ("The final" in first.text, leagues(table)) == (True, 1)
    await table.wait(4)
    assert "is champion" in first.text
    second = saved(table)
    assert (set(second.players), second.rounds) == ({alice.id, bob.id, dave.id, eve.id}, 7)
    assert second.due % (7 * DAY) == MONDAY + DAY

    told = (await alice.types("today")).text
    assert "The league of 5 Jan is over. 🏆" in told
    assert "In the league of 12 Jan, you meet" in told
    assert "You sealed nothing, so join again" in (await carol.types("today")).text
    assert "is champion" in (await bob.taps(await bob.types("tournament"), "Last league")).text


async def test_the_barred_and_the_deleted_do_not_stay(table, manager, alice, bob, carol):
    message = await started(table, manager, alice, bob, carol)
    await manager.taps((await manager.taps(message, "Call it off")).followups[0], "Call it off")
    players = await manager.taps(await manager.types("settings"), "Players")
    await manager.picks(players, alice)
    for _ in range(2):
        await manager.taps(players, "Bar")
    await bob.deletes()
    await table.wait(7 * DAY)
    assert "1 player: Carol" in posted(table)[-1].text


@pytest.mark.parametrize("change", [{"hour": 18}, {"timezone": "Honolulu"}, {"timezone": "Sydney"}])
@pytest.mark.parametrize("is_cancelled", [False, True])
async def test_a_new_hour_or_zone_opens_no_second_league_that_week(
    table, manager, alice, bob, change, is_cancelled
):
    message = await started(table, manager, alice, bob)
    await seal(alice)
    if is_cancelled:
        await manager.taps((await manager.taps(message, "Call it off")).followups[0], "Call it off")
    await manager.types("settings", **change)
    await table.wait(6 * DAY)
    await alice.types("look")
    assert leagues(table) == 1
    await table.wait(2 * DAY)
    assert leagues(table) == 2
    assert is_cancelled or "is champion" in message.text


async def test_after_an_outage_the_next_has_what_is_left_of_its_week(table, manager, alice, bob):
    await started(table, manager, alice, bob)
    for each in (alice, bob):
        await seal(each)
    await table.restart(down_for=17 * DAY)
    await table.wait(7 * DAY - 60)
    assert (leagues(table), saved(table).closed) == (1, 6)
    await table.wait(120)
    assert (leagues(table), saved(table).rounds) == (2, 4)


async def test_it_waits_for_a_league_but_not_a_knockout_and_stops_if_shut_out(table, alice, bob):
    table.configure(pictures=False)
    manager = admin(table)
    page = await manager.taps(await manager.types("settings"), "League")
    with mock.patch.multiple(table.bot, get_channel=lambda _: None, get_guild=lambda _: None):
        assert "Add it to this server" in (await manager.picks(page, "Sunday")).text
    await manager.picks(page, "Monday")
    await manager.picks(page, "Joust", 1)
    refused = await bob.presses(await bob.types("look"), page.control("Turn it off"))
    assert "manage this server" in refused.text

    await under_way(alice, bob)
    await table.wait(7 * DAY)
    assert leagues(table) == 1
    await under_way(alice, bob, format="knockout")
    await table.wait(10 * HOUR)
    assert "Joust league" in posted(table)[-1].text
    assert "or an admin" in (await alice.taps(posted(table)[-1], "Start early")).followups[0].text
    for _ in range(2):
        await next_round(table)
    assert "fewer than two joined" in (await alice.types("tournament")).text

    table.env.inject_error("POST", "/channels/*", status=403, code=50013, times=None)
    await table.wait(7 * DAY)
    assert "weekly league is off, since I may no longer post" in (await manager.types("today")).text
    assert table.query("SELECT * FROM weekly_leagues") == []
