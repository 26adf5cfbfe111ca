"""A server's boards and streak, and what deletion leaves of them."""

import re

import pytest

from bot.features.daily.store import boards
from bot.features.daily.store.boards import Ranking
from game.daily.boards import Span
from game.daily.calendar import puzzle_numbered
from tests.support.daily import DAY, give_up, skip_to, solve
from tests.support.databases import sql

PAR = puzzle_numbered(8).par


async def has_finished(table, player, number, over_par):
    """Without the taps."""
    async with table.app.store.transaction() as transaction:
        statement = "INSERT INTO daily_records VALUES (?, ?, ?, 0, 1)"
        await transaction.write(statement, player, number, over_par)
        await boards.enter(transaction, player, number, table.guild.id, table.now())
        await boards.post(transaction, player, number, table.now())


async def test_the_day_ranks_finishers_and_equals_share_a_rank(table, alice, bob, carol):
    assert "first to finish" in (await solve(alice, 8, hints=1)).text
    await solve(bob, 8)
    await table.wait(1)
    assert "You are #1 of 3" in (await solve(table.seat("Al"), 8)).text
    board = await carol.taps(await give_up(carol, await carol.types("daily")), "Board")
    assert f"🥇 Bob · {PAR} (par)\n🥇 Al · {PAR} (par)\n🥉 Alice · {PAR + 2} (+2)\n" in board.text
    assert "You are" not in board.text
    await table.wait(DAY)
    assert "Nobody has finished" in (board := await alice.types("daily", show="board")).text
    assert "You are #3 of 3" in (await alice.taps(board, "Earlier")).text


async def test_the_week_counts_the_best_five_days_and_starts_again_on_monday(table, alice):
    await skip_to(table, 14)
    for number, over_par in enumerate((30, 0, 1, 2, 8, 3, 4), 8):
        await has_finished(table, alice.id, number, over_par)
    board = await alice.types("daily", show="week")
    assert "Alice · 40 (5 days)" in board.text
    await table.wait(DAY)
    board = await alice.types("daily", show="week")
    assert "Nobody has finished" in board.text
    await alice.taps(board, "Earlier")
    assert ("Last week" in board.text, "🥇 Alice · 40 (5 days)" in board.text) == (True, True)
    assert "7 counted, averaging 6.9 over par" in (await alice.types("profile")).text


async def test_the_streak_is_the_groups_and_needs_one_finisher_a_day(table, alice, bob):
    await has_finished(table, alice.id, 7, 0)
    await has_finished(table, bob.id, 8, 5)
    streaks = []
    for _ in range(3):
        streaks += [re.findall(r"streak: (\d)", (await bob.types("daily", show="board")).text)]
        await table.wait(DAY)
    assert streaks == [["2"], ["2"], []]


async def test_names_stay_text_and_two_of_one_name_can_be_told_apart(table, alice):
    players = [table.seat(name) for name in ("Sam", "Sam", "**@everyone")]
    for player in players:
        await player.types("daily")
        await has_finished(table, player.id, 8, 0)
    board = await alice.types("daily", show="board")
    assert re.findall(r"<@(\d+)>", board.markup) == [str(each.id) for each in players[:2]]
    assert ("**@everyone" in board.text, board.pinged) == (True, set())


async def test_a_crowd_shows_ten_and_ones_own_place(table, alice):
    crowd = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)"
    sql(
        table.settings.database_path,
        f"INSERT INTO daily_boards {crowd} SELECT ?, 1, 8, i, -(i % 4), i FROM n",
        table.guild.id,
    )
    board = await alice.taps(await solve(alice, 8, hints=1), "Board")
    assert (board.text.count("🥇"), "You are #1001 of 2,001" in board.text) == (10, True)


async def test_deletion_leaves_the_streak_and_no_id_and_no_second_first_run(table, alice, bob):
    await solve(alice, 8)
    await solve(bob, 8, hints=1)
    copy = await alice.exports()
    assert (len(copy["daily_runs"][0]["moves"]), copy["daily_records"][0]["star"]) == (PAR, 1)
    await alice.deletes()
    await bob.deletes()
    assert str(alice.id).encode() not in table.on_disk()
    assert "for fun" in (panel := await solve(alice, 8)).text
    assert "streak: 1 day" in panel.text
    async with table.app.store.transaction() as transaction:
        for span in Span:
            assert await boards.ranking(transaction, table.guild.id, span, 8, alice.id) == Ranking(
                0, None
            )
    await table.wait(DAY + 1)
    assert "streak: 2 days" in (await solve(alice, 9)).text
    await table.wait(DAY)
    assert table.query("SELECT * FROM daily_rests") == []


@pytest.mark.parametrize("down_for", [0, 5 * DAY])
async def test_deleting_gives_no_second_first_run_for_as_long_as_the_board_is_open(
    table, admin, alice, bob, down_for
):
    await admin.types("settings", hour=23)
    await give_up(alice, await alice.types("daily"))
    await skip_to(table, 9, hour=20)
    await alice.deletes()
    await table.restart(down_for=down_for)
    assert "for fun" in (await alice.types("daily", number=8)).text
    assert "· counts until" in (await bob.types("daily", number=8)).text
