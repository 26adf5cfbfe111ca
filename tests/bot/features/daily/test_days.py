"""Midnight, time zones, the archive, and which run counts where."""

import re

import pytest

from bot.features.daily.controls import day_of
from tests.support.daily import DAY, HOUR, give_up, perfect_taps, skip_to, solve, tap_all
from tests.support.table import Answer

TAPS = perfect_taps(8)


def results(table):
    return table.query("SELECT guild_id, number, -merit FROM daily_boards WHERE days = 1")


async def test_a_run_survives_midnight_and_a_restart_and_counts_for_its_own_day(table, alice):
    await tap_all(alice, await alice.types("daily"), TAPS[:3])
    await table.restart(down_for=13 * HOUR)
    panel = await alice.types("daily")
    assert all(words in panel.text for words in ("Daily #8", "yesterday's", "Moves 3"))
    await tap_all(alice, panel, TAPS[3:])
    assert results(table) == [(table.guild.id, 8, 0)]
    assert "Daily #9" in (await alice.taps(panel, "Today's puzzle")).text


async def test_yesterdays_run_can_be_left_for_later(table, alice):
    await alice.taps(await alice.types("daily"), TAPS[0])
    await skip_to(table, 9, hour=8)
    assert "You have not finished puzzle #8" in (await alice.types("today")).text
    panel = await tap_all(alice, await alice.types("daily"), ["Today's", perfect_taps(9)[0]])
    assert "Daily #9" in (await alice.types("daily")).text
    await tap_all(alice, panel, ["Rules", "Archive"])
    assert "under way · still counts" in panel.text
    await alice.picks(panel, "#8")
    await tap_all(alice, panel, TAPS[1:])
    assert results(table) == [(table.guild.id, 8, 0)]


async def test_a_card_that_was_being_studied_at_midnight_still_counts(table, alice):
    await skip_to(table, 8, hour=23.99)
    panel = await alice.types("daily")
    await table.wait(60)
    await solve(alice, 8, panel=await tap_all(alice, panel, ["Rules", "Back"]))
    assert results(table) == [(table.guild.id, 8, 0)]


async def test_the_archive_is_unranked_even_for_a_puzzle_that_was_looked_at(table, alice):
    await alice.types("daily")
    await table.wait(DAY)
    panel = await alice.types("daily", show="archive")
    assert [label.split()[0] for label in panel.options] == [f"#{n}" for n in range(8, 1, -1)]
    await alice.picks(panel, "#8")
    assert "for fun" in panel.text
    await solve(alice, 8, panel=panel)
    assert "For fun" in (await alice.taps(panel, "Share")).text
    assert "⭐ #8" in (await alice.taps(panel, "Archive")).text
    assert results(table) == table.query("SELECT * FROM daily_streaks") == []


async def test_tomorrows_puzzle_cannot_be_reached(table, alice):
    panel = await alice.types("daily", number=9)
    assert "No peeking" in panel.text
    for control in ("open", "show", "rules", "solution", "mend", "board", "share"):
        for day in (day_of(9), 0, 2**63 - 1):
            answer = await alice.presses(panel, f"grue:daily-{control}:{day}")
            assert "#9" not in answer.text
    assert table.query("SELECT number FROM daily_runs") == [(8,)]


async def test_one_first_run_counts_in_each_server_where_it_is_opened_in_time(
    table, alice, in_auckland
):
    with in_auckland() as abroad:
        await solve(abroad, 9, hints=1)
    assert "Daily #8" in (await alice.types("daily")).text
    await table.wait(DAY)
    assert "Solved!" in (await alice.types("daily")).text
    assert [(number, over) for _, number, over in results(table)] == [(9, 2), (9, 2)]


async def test_the_archive_of_a_server_that_is_ahead_gives_no_free_look(table, alice, in_auckland):
    with in_auckland() as abroad:
        await abroad.taps(await give_up(abroad, await abroad.types("daily", number=8)), "Solution")
    panel = await alice.types("daily")
    assert "You gave up" in panel.text
    await alice.taps(panel, "Play again")
    assert "for fun" in (await solve(alice, 8, panel=panel)).text
    assert results(table) == []


async def test_a_run_begun_in_one_server_can_be_finished_in_another(table, alice, in_auckland):
    await skip_to(table, 8, hour=21)  # Its board has closed in Auckland.
    await alice.taps(await alice.types("daily"), TAPS[0])
    with in_auckland() as abroad:
        await tap_all(abroad, await abroad.types("daily", number=8), TAPS[1:])
    assert results(table) == [(table.guild.id, 8, 0)]


@pytest.mark.parametrize("zone", ["Sydney", "Kiritimati", "Pago Pago"])
async def test_a_change_of_zone_and_back_changes_nothing(table, alice, bob, admin, zone):
    await skip_to(table, 42, hour=14 if zone != "Pago Pago" else 10)  # Sunday 31 January.
    before = (await alice.types("daily")).text
    for each in (zone, "UTC"):
        await admin.types("settings", timezone=each)
        assert (await bob.types("daily")).text == before
        assert "No peeking" in (await bob.types("daily", number=43)).text
        await table.wait(60)
    await skip_to(table, 43, hour=0)
    assert "Daily #43" in (await alice.types("daily")).text


async def test_a_new_zone_applies_from_the_next_puzzle(table, alice, admin):
    await solve(alice, 8)
    await admin.types("settings", timezone="Tokyo")
    numbers = []
    for number, hour in ((8, 23.9), (9, 0.1), (9, 14.9), (9, 15.1)):
        await skip_to(table, number, hour)
        numbers += re.findall(r"Daily #(\d+)", (await alice.types("daily")).text)
    assert numbers == ["8", "9", "9", "10"]


@pytest.mark.parametrize(
    ("hour", "finished_at", "counts"),
    [(9, 8.99, True), (9, 9, False), (0, 0.99, True), (0, 1, False), (9, 24 * 24, False)],
)
async def test_a_run_counts_only_if_it_is_finished_before_its_board_closes(
    table, alice, admin, hour, finished_at, counts
):
    await admin.types("settings", hour=hour)
    panel = await tap_all(alice, await alice.types("daily"), TAPS[:-2])
    assert "28 Dec · this try counts\n" in panel.text
    await skip_to(table, 9, finished_at)
    await alice.taps(panel, TAPS[-2])
    assert ("counts until" if counts else "its board has closed") in panel.text
    await alice.taps(panel, TAPS[-1])
    assert ("for fun" not in panel.text, "streak: 1 day" in panel.text) == (counts, counts)
    assert len(table.query("SELECT * FROM daily_boards")) == 2 * counts
    assert ("1 counted" in (await alice.types("profile")).text) == counts


@pytest.mark.parametrize("change", [{"hour": 23}, {"timezone": "Pago Pago"}])
async def test_a_closed_board_stays_closed_whatever_is_done_to_the_clock(
    table, alice, bob, admin, change
):
    panel = await tap_all(alice, await alice.types("daily"), TAPS[:-1])
    await skip_to(table, 9, hour=9.5)
    await admin.types("settings", **change)
    await alice.taps(panel, TAPS[-1])
    await solve(bob, 8, panel=await bob.types("daily", number=8))
    assert results(table) == []
    assert "closed\nNobody finished." in (await alice.taps(panel, "Board")).text


async def test_an_earlier_hour_does_not_close_an_open_board(table, alice, admin):
    panel = await tap_all(alice, await alice.types("daily"), TAPS[:-1])
    await skip_to(table, 9, hour=8)
    await admin.types("settings", hour=2)
    await alice.taps(panel, TAPS[-1])
    assert results(table) == [(table.guild.id, 8, 0)]


@pytest.mark.parametrize("outage", ["stopped", "cut_off", "removed"])
async def test_a_lost_weekend_costs_neither_a_run_nor_the_streak(table, alice, bob, outage):
    await skip_to(table, 12, hour=18)  # A Friday.
    await solve(alice, 12)
    await bob.taps(await bob.types("daily"), perfect_taps(12)[0])
    async with getattr(table, outage)():
        await skip_to(table, 15, hour=10)
    panel = await tap_all(bob, await bob.types("daily"), perfect_taps(12)[1:])
    assert "You are #1 of 2" in panel.text
    await solve(alice, 15)
    await table.wait(DAY)
    await solve(alice, 16)
    await table.wait(DAY)
    assert "streak: 3 days" in (await alice.types("daily", show="board")).text
    assert table.public_messages() == []


async def test_under_an_hour_down_moves_no_closing(table, alice):
    panel = await tap_all(alice, await alice.types("daily"), TAPS[:-1])
    await skip_to(table, 9, hour=8.5)
    await table.restart(down_for=HOUR * 0.75)
    assert "its board has closed" in (await alice.taps(panel, TAPS[-1])).text


async def test_the_day_turns_at_local_midnight_in_summer_time_too(table, alice, admin):
    await admin.types("settings", timezone="london")
    await skip_to(table, 98, hour=22.99)  # The clocks went forward that morning.
    assert "Daily #98" in (await alice.types("daily")).text
    await table.wait(60)
    assert "Daily #99" in (await alice.types("daily")).text


async def test_a_dm_keeps_utc_and_its_run_counts_in_a_server_too(table, alice, admin):
    await admin.types("settings", timezone="Los Angeles")
    await skip_to(table, 9, hour=1)
    user = alice.actor.user
    panel = Answer(await user.slash("daily"))
    assert ("Daily #9" in panel.text, "for fun" in panel.text) == (True, False)
    for label in perfect_taps(9):
        await user.click(panel.sent, custom_id=panel.control(label))
    assert ("Perfect!" in panel.text, "Board" in panel.labels, results(table)) == (True, False, [])
    assert "a DM has none" in Answer(await user.slash("daily", show="board")).text
    await table.wait(8 * HOUR)
    await alice.taps(await alice.types("daily", show="board"), "Back")
    assert results(table) == [(table.guild.id, 9, 0)]


async def test_once_todays_has_been_opened_daily_no_longer_offers_yesterdays(table, alice):
    await alice.taps(await alice.types("daily"), TAPS[0])
    await skip_to(table, 9, hour=8)
    await alice.taps(await alice.types("daily"), "Today's")
    assert "Daily #9" in (await alice.types("daily")).text


async def test_a_look_here_is_not_ranked_by_a_later_run_from_another_archive(
    table, alice, in_auckland
):
    await alice.types("daily")
    await table.wait(3 * DAY)
    with in_auckland() as abroad:
        await solve(abroad, 8, panel=await abroad.types("daily", number=8))
    assert results(table) == table.query("SELECT * FROM daily_streaks") == []


async def test_a_look_stays_ranked_where_its_board_is_open(table, alice, in_auckland):
    await skip_to(table, 8, hour=21)
    await alice.types("daily")
    with in_auckland() as abroad:
        await solve(abroad, 8, panel=await abroad.types("daily", number=8))
    assert results(table) == [(table.guild.id, 8, 0)]
