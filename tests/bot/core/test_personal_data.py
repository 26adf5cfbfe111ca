"""A copy of a player's data, and the end of it."""

import asyncio
import itertools
import json
import random
import re
import shutil
import sqlite3
from contextlib import closing
from unittest import mock

import pytest
from simcord.http import router

from bot.core import erasing
from bot.core.personal import PersonalData, export_files
from bot.features.duels.store import duels, personal
from bot.installed import FEATURES
from bot.store import compacting, deletions
from bot.store.transaction import Transaction
from tests.support import FIXTURES
from tests.support.databases import bytes_of, make_database, repeat_the_duel, sql
from tests.support.loopback import ready_bot, serve_loopback, until
from tests.support.loopback.clock import Clock
from tests.support.loopback.payloads import controls, payload_of, text_of
from tests.support.saves import query
from tests.support.table import open_table
from tests.support.worlds import YARD_PATH

NOT_PEOPLE = {"guild_id", "channel_id", "message_id", "thing_id", "contribution_id"}


def columns_of(database):
    return sql(
        database,
        "SELECT tables.name, columns.name FROM sqlite_master AS tables,"
        " pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'",
    )


def test_every_column_that_can_hold_a_user_id_is_exported_and_erased(tmp_path):
    """A new column whose name ends in _id belongs in a feature's `personal_data`, or above."""
    columns = columns_of(make_database(tmp_path / "grue.db"))
    people = {(t, c) for t, c in columns if c.endswith("_id") and c not in NOT_PEOPLE}
    declared = {(k.table, c) for k in FEATURES.all(PersonalData) for c in k.player_columns}
    assert people == declared


def test_so_is_any_other_column_that_holds_one_after_real_play():
    fixture = max(FIXTURES.glob("format-*.db"))
    ids = "|".join(str(player) for (player,) in sql(fixture, "SELECT user_id FROM members"))
    holding = {
        name
        for name, column in columns_of(fixture)
        if re.search(ids, str(sql(fixture, f"SELECT {column} FROM {name}")))
    }
    assert (
        {"explorers", "duels", "pairs"} <= holding <= {k.table for k in FEATURES.all(PersonalData)}
    )


def traces_of(player, table, *words):
    return [word for word in (str(player.id), *words) if word.encode() in table.on_disk()]


@pytest.fixture
async def loopback():
    async with serve_loopback() as server:
        yield server


async def confirmation(loopback, player):
    panel = await loopback.command(player, "privacy")
    await loopback.tap(player, panel, "ask-erase")
    return panel


@pytest.mark.full
async def test_a_player_deleted_while_discord_takes_the_next_prompt_stays_deleted(
    loopback, tmp_path
):
    alice, bob, held, deleted = 123456789, 2, asyncio.Event(), asyncio.Event()

    async def hold_the_prompt(request, handler):
        if request.method == "PATCH" and "pick-stance" in str(await payload_of(request)):
            held.set()
            await deleted.wait()
        return await handler(request)

    async with ready_bot(loopback, tmp_path, "run", ROUND_SECONDS="0.05") as bot:
        panel = await confirmation(loopback, alice)
        duel = await loopback.command(alice, "duel", opponent=bob, mode="tilt")
        await loopback.tap(bob, duel, "accept")
        loopback.interfere = hold_the_prompt
        for player in (alice, bob):
            await loopback.tap(player, duel, "pick-stance")
        await until(held.is_set)
        assert "Your data is deleted" in text_of(await loopback.tap(alice, panel, "erase"))
        deleted.set()
        await until(lambda: "Somebody" in text_of(duel))
    assert "Traceback" not in bot.output
    assert str(alice).encode() not in bytes_of(tmp_path / "grue.db")


def churn(database, players, seed):
    """Saves that grow and shrink, as they do in play, so that SQLite moves them about."""
    pick = random.Random(seed)
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("PRAGMA secure_delete = ON")
        for turn in range(400):
            player = pick.choice(players)
            state = {
                "character": {"name": f"Maud{player}."},
                "beaten": ["a" * pick.randrange(50 + 3 * turn)],
            }
            connection.execute(
                "INSERT INTO explorers VALUES (?1, '', 0, ?2, NULL)"
                " ON CONFLICT DO UPDATE SET state = ?2",
                (player, json.dumps(state)),
            )


def a_player_whom_secure_delete_would_miss(folder):
    for seed in range(100):
        database = make_database(folder / f"{seed}.db")
        churn(database, range(1, 61), seed)
        held = database.read_bytes()
        if copied := [player for player in range(1, 61) if held.count(b"Maud%d." % player) > 1]:
            return database, copied[0]
    pytest.skip("This SQLite leaves no copies behind.")


async def test_not_even_a_copy_that_sqlite_left_in_a_page_remains(tmp_path):
    database, player = a_player_whom_secure_delete_would_miss(tmp_path)
    async with open_table(tmp_path, database_path=database) as table:
        assert await table.as_the_bot(erasing.erase(table.app, player))
        assert b"Maud%d." % player not in table.on_disk()


async def test_the_name_is_off_the_disk_by_the_time_the_player_is_told(table, alice, bob):
    await alice.types("character", name="Maud")
    await bob.taps(await alice.types("duel", opponent=bob), "Accept")
    assert traces_of(alice, table, "Alice", "Maud") == [str(alice.id), "Alice", "Maud"]
    when_told, dispatch = [], router.dispatch

    def look_at_the_disk_first(*arguments, **keywords):
        if "Your data is deleted" in str(keywords):
            when_told.append(traces_of(alice, table, "Alice", "Maud"))
        return dispatch(*arguments, **keywords)

    with mock.patch.object(router, "dispatch", look_at_the_disk_first):
        await alice.deletes()
    assert when_told == [[]]


async def test_wiping_is_put_off_while_another_program_reads(tmp_path):
    database = make_database(tmp_path / "grue.db")
    with (
        closing(sqlite3.connect(database, isolation_level=None)) as reader,
        mock.patch.object(compacting, "BUSY_SECONDS", 0),
    ):
        reader.executescript("BEGIN; SELECT * FROM members")
        assert not await compacting.compact(database, lambda: False)
    assert await compacting.compact(database, lambda: False)


async def test_wiping_gives_way_to_a_player_who_is_kept_waiting(tmp_path):
    database = make_database(tmp_path / "grue.db")
    sql(
        database,
        "CREATE TABLE large AS WITH RECURSIVE n (i) AS"
        " (SELECT 1 UNION ALL SELECT i + 1 FROM n"
        " LIMIT 99999) SELECT randomblob(200) FROM n",
    )
    with mock.patch.object(compacting, "SECONDS_BETWEEN_LOOKS", 0.002):
        assert not await compacting.compact(database, lambda: True)
        assert await compacting.compact(database, lambda: False)
    assert sql(database, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("by_hand", [False, True], ids=["grue restore", "copied by hand"])
@pytest.mark.parametrize("lost", [False, True], ids=["database whole", "database lost"])
async def test_a_restore_brings_back_everybody_but_the_deleted(
    table, alice, bob, grue, tmp_path, lost, by_hand
):
    database = table.settings.database_path
    await bob.taps(await alice.types("duel", opponent=bob), "Accept")
    await bob.types("go", exit="shed")
    await asyncio.to_thread(grue, "backup", "copy.db")
    await alice.deletes()
    await bob.types("go", exit="yard")
    async with table.stopped():
        if lost:
            database.write_bytes(b"")
        if by_hand:
            shutil.copy(tmp_path / "copy.db", database)
        else:
            restored = await asyncio.to_thread(grue, "restore", "copy.db", WORLD_PATH=YARD_PATH)
            assert "1 player had deleted their data since" in restored.out
            assert traces_of(alice, table, "Alice") == []
    assert traces_of(alice, table, "Alice") == []
    assert (await bob.scene()).room_id == "shed"
    assert "only /practice is open" in (await alice.types("duel", opponent=bob)).text


async def test_what_a_deleted_player_has_played_since_survives_restarts_and_restores(
    table, alice, grue
):
    await alice.types("look")
    await alice.deletes()
    await alice.types("go", exit="shed")
    await asyncio.to_thread(grue, "backup", "copy.db")
    async with table.stopped():
        assert "deleted again" not in (await asyncio.to_thread(grue, "restore", "copy.db")).out
    await table.restart(down_for=60)
    assert (await alice.scene()).room_id == "shed"


async def test_a_deletion_that_only_the_replaced_database_knows_holds(table, alice, grue, tmp_path):
    await alice.types("look")
    await asyncio.to_thread(grue, "backup", "copy.db")
    await alice.deletes()
    async with table.stopped():
        (tmp_path / "grue.db-deletions").unlink()
        assert "deleted again" in (await asyncio.to_thread(grue, "restore", "copy.db")).out
    assert traces_of(alice, table, "Alice") == []


@pytest.mark.parametrize(
    ("since", "is_kept"),
    [
        ("SELECT ?1", False),
        ("UPDATE explorers SET arrived = ?1", True),
        ("UPDATE contributions SET id = (?1 - 1420070400) * 1000 << 22 WHERE is_live", True),
    ],
    ids=["nothing", "explored", "built"],
)
async def test_a_deletion_takes_nothing_that_was_played_since_under_an_older_release(
    tmp_path, since, is_kept
):
    database = shutil.copy(FIXTURES / "format-1.db", tmp_path / "grue.db")
    ((alice, deleted),) = sql(database, "SELECT user_id, 2e9 FROM members WHERE name = 'Alice'")
    await deletions.add_to_file(database, {deletions.fingerprint(alice): deleted})
    sql(database, since, int(deleted) + 600)
    async with open_table(tmp_path, world_path=FIXTURES / "crypt.toml") as table:
        await table.restart()
        assert bool(table.query("SELECT 1 FROM explorers WHERE user_id = ?", alice)) == is_kept
        assert table.query("SELECT count(*) FROM explorers WHERE user_id != ?", alice) != [(0,)]


async def test_the_rest_after_deleting_survives_a_restart_and_is_then_forgotten(table, alice, bob):
    await bob.taps(await alice.types("duel", opponent=bob), "Accept")
    await alice.deletes()
    await table.restart(down_for=60)
    assert "only /practice is open" in (await alice.types("duel", opponent=bob)).text
    await table.wait(86_400)
    assert table.query("SELECT * FROM duel_rests") == []


@pytest.fixture
async def veteran(table, alice):
    await alice.types("practice", knight="1")
    await table.wait(60)
    repeat_the_duel(table.settings.database_path, 999)
    return alice


async def test_a_long_history_is_copied_and_erased_a_piece_at_a_time(table, veteran):
    decoded, remaining, finish = [], [1000], Transaction.finish
    select = duels.select

    async def counting_select(*arguments):
        decoded.append(len(found := await select(*arguments)))
        return found

    async def counting_finish(transaction):
        remaining.extend(count for (count,) in await transaction.read("SELECT count(*) FROM duels"))
        await finish(transaction)

    with (
        mock.patch.object(duels, "select", counting_select),
        mock.patch.object(Transaction, "finish", counting_finish),
    ):
        assert len((await veteran.exports())["duels"]) == 1000
        await veteran.deletes()
    assert max(decoded) == personal.DUELS_AT_ONCE
    assert max(a - b for a, b in itertools.pairwise(remaining)) == personal.PRACTICES_AT_ONCE
    assert remaining[-1] == 0


async def test_a_copy_too_large_for_one_file_comes_in_several_that_each_make_sense(table, veteran):
    files = [
        file
        async for file in export_files(
            table.app.store, FEATURES.all(PersonalData), veteran.id, 50_000
        )
    ]
    assert 45_000 < max(map(len, files)) <= 50_000
    assert sum(len(json.loads(file)["duels"]) for file in files) == 1000
    with mock.patch("bot.core.personal.MOST_BYTES", 300_000):
        answer = await veteran.taps(await veteran.types("privacy"), "Send me a copy")
    sent = [answer, *answer.followups]
    assert [each.sent.attachments[0].filename for each in sent] == [
        "grue-data.json",
        "grue-data-2.json",
    ]
    assert all(each.private for each in sent)


@pytest.mark.full
async def test_a_kill_midway_still_ends_in_deletion(loopback, tmp_path):
    alice, database = 123456789, tmp_path / "grue.db"

    def duels():
        return query(database, "SELECT count(*) FROM duels")[0][0]

    async with ready_bot(loopback, tmp_path, "run") as bot:
        await loopback.command(alice, "practice", knight=1)
        repeat_the_duel(database, 9999)
        panel = await confirmation(loopback, alice)
        await loopback.send_press(alice, panel, controls(panel, "erase")[0]["custom_id"])
        await until(lambda: duels() < 10_000)
        bot.process.kill()
    assert 0 < duels() < 10_000
    hurried = {"LOOPBACK_CLOCK": str(Clock().later(0, speed=20))}
    async with ready_bot(loopback, tmp_path, "run", **hurried):
        await until(
            lambda: (
                not query(database, "SELECT 1 FROM jobs WHERE kind IN ('erase', 'wipe-remains')")
            )
        )
    assert duels() == 0
    assert str(alice).encode() not in bytes_of(database)


async def test_a_large_database_is_wiped_once_for_everybody_when_nobody_is_playing(
    table, alice, bob, carol
):
    with (
        mock.patch.object(erasing, "MOST_BYTES_WIPED_AT_ONCE", 0),
        mock.patch.object(compacting, "_keeps_somebody_waiting", return_value=False) as rewrites,
    ):
        for player in (alice, bob):
            await player.types("look")
            await carol.types("look")
            assert "will be wiped" in (await player.deletes()).text
        for _ in range(8):
            await table.wait(50)
            await carol.types("look")
        assert rewrites.call_count == 0
        await table.wait(3600)
        assert (rewrites.call_count, table.query("SELECT * FROM jobs")) == (1, [])
        assert "Your data is deleted" in (await carol.deletes()).text


async def test_a_wiping_that_fails_is_not_told_as_a_deletion_that_failed(table, alice):
    await alice.types("look")
    with mock.patch("bot.store.database.compact", side_effect=sqlite3.OperationalError("full")):
        assert "You are out of the game" in (await alice.deletes()).text
    await table.wait(10)
    assert traces_of(alice, table, "Alice") == []


async def test_the_times_of_posts_are_kept_for_five_minutes_however_many_follow(table, alice):
    for _ in range(4):
        await alice.types("practice", knight="1")
        await table.wait(200)
        assert table.query("SELECT * FROM recent_posts WHERE made < ?", table.now() - 300) == []
    await table.wait(101)
    assert table.query("SELECT * FROM recent_posts") == []


async def test_a_rematch_does_not_revive_a_rival_who_is_deleted_while_it_is_made(table, alice, bob):
    duel = await alice.types("duel", opponent=bob)
    await bob.taps(duel, "Accept")
    await table.wait(60)

    async def delete_and_find_nobody(*_):
        await erasing.erase(table.app, alice.id)

    with mock.patch("bot.features.duels.actions.challenges.look_up", delete_and_find_nobody):
        assert "has left the game" in (await bob.taps(duel, "Rematch")).text
    assert traces_of(alice, table, "Alice") == []
