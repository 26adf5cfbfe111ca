"""Midnight, time zones, the archive, and which run counts where."""

import zoneinfo

import pytest

from bot.features.daily.days import day_of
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
    assert "Daily #9" in (await alice.taps(panel, "Today")).text


async def test_yesterdays_run_can_be_left_for_later(table, alice):
    await alice.taps(await alice.types("daily"), TAPS[0])
    await table.wait(DAY)
    panel = await tap_all(alice, await alice.types("daily"), ["Today's", perfect_taps(9)[0]])
    assert "Daily #9" in (await alice.types("daily")).text
    await tap_all(alice, panel, ["Rules", "Archive"])
    assert "under way" in panel.text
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
    assert "unranked" in panel.text
    await solve(alice, 8, panel=panel)
    assert "Unranked" in (await alice.taps(panel, "Share")).text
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


async def test_one_first_run_counts_in_each_server_where_it_is_opened_on_its_day(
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
    assert "unranked" in (await solve(alice, 8, panel=panel)).text
    assert results(table) == []


async def test_a_run_begun_in_one_server_can_be_finished_in_another(table, alice, in_auckland):
    await alice.taps(await alice.types("daily"), TAPS[0])
    with in_auckland() as abroad:
        await tap_all(abroad, await abroad.types("daily", number=8), TAPS[1:])
    assert results(table) == [(table.guild.id, 8, 0)]


async def test_a_change_of_zone_alters_no_run_and_gives_no_second_first(table, alice, admin):
    panel = await tap_all(alice, await alice.types("daily"), TAPS[:2])
    await admin.types("settings", timezone="Pacific/Kiritimati")
    await tap_all(alice, panel, TAPS[2:])
    await solve(alice, 9)
    await admin.types("settings", timezone="utc")
    assert "Daily #8" in (again := await alice.types("daily")).text
    assert "Perfect!" in again.text
    await table.wait(DAY)
    assert "streak: 2 days" in (await alice.types("daily")).text
    assert len(results(table)) == 2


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
    assert ("Daily #9" in panel.text, "unranked" in panel.text) == (True, False)
    for label in perfect_taps(9):
        await user.click(panel.sent, custom_id=panel.control(label))
    assert ("Perfect!" in panel.text, "Board" in panel.labels, results(table)) == (True, False, [])
    assert "a DM has none" in Answer(await user.slash("daily", show="board")).text
    await table.wait(8 * HOUR)
    await alice.taps(await alice.types("daily", show="board"), "Back")
    assert results(table) == [(table.guild.id, 9, 0)]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Europe/London", "is Europe/London, where it is 12:00 on Monday"),
        (" america/NEW york ", "is America/New_York, where it is 07:00"),
        ("São Paulo", "is America/Sao_Paulo"),
        ("buenos aires", "is America/Argentina/Buenos_Aires"),
        ("eastern", "Canada/Eastern or US/Eastern"),
        ("Lodnon", 'Did you mean "London"?'),
        ("GMT+2", "not a time zone"),
        ("../../etc/passwd", "not a time zone"),
    ],
)
async def test_a_time_zone_is_understood_or_refused(table, admin, typed, told):
    assert told in (await admin.types("settings", timezone=typed)).text
    assert bool(table.query("SELECT * FROM servers WHERE time_zone NOTNULL")) == told.startswith(
        "is "
    )


async def test_time_zones_are_suggested_and_need_no_database_on_the_system(alice, admin):
    assert "The time zone is UTC" in (await admin.types("settings")).text
    assert (await admin.suggestions("settings", "timezone"))[0]["value"] == "UTC"
    assert (await admin.suggestions("settings", "timezone", "tok"))[0]["value"] == "Asia/Tokyo"
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    try:
        assert "21:00" in (await admin.types("settings", timezone="tokyo")).text
    finally:
        zoneinfo.reset_tzpath()


async def test_once_todays_has_been_opened_daily_no_longer_offers_yesterdays(table, alice):
    await alice.taps(await alice.types("daily"), TAPS[0])
    await table.wait(DAY)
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


async def test_a_look_stays_ranked_where_its_day_is_not_over(table, alice, in_auckland):
    await alice.types("daily")
    with in_auckland() as abroad:
        await solve(abroad, 8, panel=await abroad.types("daily", number=8))
    assert results(table) == [(table.guild.id, 8, 0)]
