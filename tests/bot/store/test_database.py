import asyncio
import shutil
import sqlite3
import sys
import threading
from contextlib import asynccontextmanager, closing
from functools import partial
from unittest import mock

import pytest

from bot.errors import BadSetup, Failure
from bot.store import explorers
from bot.store.database import Store
from bot.store.schema import read_migrations
from bot.store.transaction import Misuse
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from tests.support.worlds import yard

MIGRATIONS = read_migrations()


@asynccontextmanager
async def opened(path, migrations=None):
    store = Store(path, migrations)
    await store.open()
    try:
        yield store
    finally:
        await store.close()


async def save_turn(transaction, player, turn):
    await (await explorers.load(transaction, player)).write(Scene(yard(), Explorer(turn=turn)), 0)
    # A write is held until the next statement, and a rollback has nothing to undo before then.
    assert (await explorers.peek(transaction, player)).turn == turn


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def contents(folder):
    files = (file for file in folder.iterdir() if not file.name.endswith(("-shm", ".lock")))
    return {file.name: held for file in files if (held := file.read_bytes())}


@pytest.fixture
async def path(tmp_path):
    """A database in today's format, with one explorer."""
    async with opened(tmp_path / "grue.db") as store, store.transaction() as transaction:
        await save_turn(transaction, 1, 7)
    return tmp_path / "grue.db"


async def test_the_database_has_a_journal_is_fully_synchronous_and_knows_its_format(
    path,
):
    async with opened(path) as store:
        settings = [
            (await store.connection.execute_fetchall(f"PRAGMA {name}"))[0][0]
            for name in ("journal_mode", "synchronous", "user_version")
        ]
    assert settings == ["truncate", 2, len(MIGRATIONS)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_only_its_owner_can_read_a_new_database(path):
    assert path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("interruption", [ZeroDivisionError, asyncio.CancelledError])
async def test_an_interrupted_transaction_leaves_nothing(path, interruption):
    async def half_done(store):
        async with store.transaction() as transaction:
            await save_turn(transaction, 1, 8)
            raise interruption

    async with opened(path) as store:
        with pytest.raises(interruption):
            await half_done(store)
        async with store.transaction() as transaction:
            assert (await explorers.peek(transaction, 1)).turn == 7


async def save_together(store, *actions):
    async def act(user_id, then):
        async with store.transaction() as transaction:
            await save_turn(transaction, user_id, 1)
            await then(transaction)

    done = await asyncio.gather(
        *(act(n, then) for n, then in enumerate(actions, 2)), return_exceptions=True
    )
    return [type(result) for result in done]


async def succeed(transaction):
    pass


async def test_one_failure_leaves_the_actions_that_share_its_commit_whole(path):
    async with opened(path) as store:
        results = await save_together(store, succeed, lambda transaction: 1 / 0, succeed)
    assert results == [type(None), ZeroDivisionError, type(None)]
    assert sql(path, "SELECT user_id FROM explorers") == [(1,), (2,), (4,)]


async def test_when_sqlite_drops_a_shared_transaction_nobody_in_it_is_told_it_was_saved(path):
    async def lose_everything(transaction):
        await transaction.write("INSERT OR ROLLBACK INTO explorers VALUES (1, '', 0, '', 0)")

    async with opened(path) as store:
        results = await save_together(store, succeed, lose_everything, succeed)
    assert results == [sqlite3.OperationalError, sqlite3.IntegrityError, type(None)]
    assert sql(path, "SELECT user_id FROM explorers") == [(1,), (4,)]


async def test_a_migration_runs_once_and_keeps_the_saves(path):
    upgraded = [*MIGRATIONS, "CREATE TABLE extra (n);\nINSERT INTO extra VALUES (';');"]
    for _ in range(2):
        async with opened(path, upgraded) as store, store.transaction() as transaction:
            assert (await explorers.peek(transaction, 1)).turn == 7
    assert sql(path, "SELECT * FROM extra") == [(";",)]


async def test_a_failed_migration_leaves_the_old_format_whole(path):
    with pytest.raises(BadSetup):
        await Store(path, [*MIGRATIONS, "DROP TABLE explorers;\nNONSENSE;"]).open()
    assert sql(path, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    assert sql(path, "SELECT user_id FROM explorers") == [(1,)]


async def test_a_reader_delays_a_commit_and_does_not_undo_it(path):
    async with opened(path) as store:
        await store.connection.execute_fetchall("PRAGMA busy_timeout = 50")
        with closing(sqlite3.connect(path, isolation_level=None)) as reader:
            reader.executescript("BEGIN; SELECT * FROM explorers")
            saving = asyncio.create_task(save_together(store, succeed))
            assert not (await asyncio.wait([saving], timeout=0.2))[0]
        assert await saving == [type(None)]
    assert sql(path, "SELECT user_id FROM explorers") == [(1,), (2,)]


async def test_another_writer_is_waited_for_on_the_thread_and_never_on_the_spot(path):
    async with opened(path) as store:
        await store.connection.execute_fetchall("PRAGMA busy_timeout = 60000")
        for _ in range(2):
            with closing(sqlite3.connect(path, isolation_level=None)) as writer:
                writer.execute("BEGIN IMMEDIATE")
                saving = asyncio.create_task(save_together(store, succeed))
                assert not (await asyncio.wait([saving], timeout=0.05))[0]
            assert await saving == [type(None)]
        assert await store.connection.execute_fetchall("PRAGMA busy_timeout") == [(60000,)]


async def test_nothing_is_upgraded_under_a_game_that_has_it_open(path):
    async with opened(path):
        with pytest.raises(Failure, match="another program is using it"):
            await Store(path, [*MIGRATIONS, "DROP TABLE explorers;"]).open()
    assert sql(path, "SELECT user_id FROM explorers") == [(1,)]


async def refused_untouched(path, reason):
    before = contents(path.parent)
    with pytest.raises(BadSetup, match=reason):
        await Store(path).open()
    assert contents(path.parent) == before


async def test_a_database_from_a_newer_release_is_refused_untouched(path):
    sql(path, "PRAGMA user_version = 99")
    await refused_untouched(path, "newer gRUe .format 99")


async def test_so_is_one_that_a_newer_release_left_in_a_crash(path, tmp_path_factory):
    crashed = tmp_path_factory.mktemp("crashed")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA user_version = 99")
        shutil.copytree(path.parent, crashed, dirs_exist_ok=True)
    await refused_untouched(crashed / path.name, "newer gRUe")


async def test_another_programs_database_is_refused_untouched(tmp_path):
    sql(tmp_path / "other.db", "CREATE TABLE recipes (name)")
    await refused_untouched(tmp_path / "other.db", "belongs to another program")


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / "notes.db").write_text("Dear diary, " * 100)
    await refused_untouched(tmp_path / "notes.db", "not a database")


async def test_a_record_cannot_be_saved_once_the_transaction_that_loaded_it_is_over(path):
    async with opened(path) as store:
        async with store.transaction() as transaction:
            stale = await explorers.load(transaction, 1)
        async with store.transaction() as transaction:
            await transaction.write("DELETE FROM explorers")
        with pytest.raises(Misuse, match="is over"):
            async with store.transaction():
                await stale.write(Scene(yard(), stale.explorer), 0)
    assert sql(path, "SELECT * FROM explorers") == []


@pytest.mark.parametrize(
    "statement",
    [
        "INSERT INTO barred_authors VALUES (1, '') RETURNING name",
        "WITH one AS (SELECT 1) INSERT INTO barred_authors SELECT *, '' FROM one RETURNING name",
    ],
)
async def test_nothing_can_be_written_by_reading(path, statement):
    async with opened(path) as store:
        with pytest.raises(Misuse, match="Only a SELECT"):
            async with store.transaction() as transaction:
                await transaction.read(statement)
    assert sql(path, "SELECT * FROM barred_authors") == []


async def test_a_transaction_inside_a_transaction_fails_rather_than_hangs(path):
    async with opened(path) as store:
        with pytest.raises(Misuse, match="inside a transaction"):
            async with store.transaction(), store.transaction():
                pass


REBUILD = """
CREATE TABLE rebuilt (user_id INTEGER PRIMARY KEY, room, arrived, state, checksum);
INSERT INTO rebuilt SELECT * FROM explorers WHERE {};
DROP TABLE explorers;
ALTER TABLE rebuilt RENAME TO explorers;
"""


async def test_a_migration_can_rebuild_a_table_that_others_refer_to(path):
    sql(path, "INSERT INTO bouts VALUES (1, '', 0)")
    async with opened(path, [*MIGRATIONS, REBUILD.format("true")]) as store:
        assert sql(path, "SELECT user_id FROM bouts") == [(1,)]
        async with store.transaction() as transaction:
            await transaction.write("DELETE FROM explorers")
    assert sql(path, "SELECT * FROM bouts") == [], "Foreign keys are on again afterwards."


async def test_a_migration_that_would_orphan_rows_is_undone(path):
    sql(path, "INSERT INTO bouts VALUES (1, '', 0)")
    with pytest.raises(BadSetup, match="rows of bouts would be orphaned"):
        await Store(path, [*MIGRATIONS, REBUILD.format("false")]).open()
    assert sql(path, "SELECT user_id FROM explorers") == [(1,)]


async def test_a_table_that_is_all_key_in_another_order_is_not_taken_for_damage(tmp_path):
    async with opened(tmp_path / "grue.db") as store, store.transaction() as transaction:
        await transaction.write(
            "CREATE TABLE odd (a NOT NULL, b NOT NULL, c NOT NULL, PRIMARY KEY (a, c, b))"
            " WITHOUT ROWID"
        )
        await transaction.write("INSERT INTO odd VALUES (1, 2, 1)")
    async with opened(tmp_path / "grue.db") as store, store.transaction() as transaction:
        assert await transaction.read("SELECT b FROM odd") == [(2,)]


async def test_a_rollback_that_nobody_waits_for_never_undoes_the_next_action(path):
    async with opened(path) as store:
        connection, gate = store.connection, threading.Event()
        await connection.execute_fetchall("PRAGMA busy_timeout = 0")

        def late():
            gate.wait()
            connection._conn.rollback()

        slow = mock.patch.object(connection, "rollback", partial(connection._execute, late))
        with slow, closing(sqlite3.connect(path, isolation_level=None)) as writer:
            writer.execute("BEGIN IMMEDIATE")
            waiting = asyncio.create_task(store.transaction().__aenter__())
            await asyncio.wait([waiting], timeout=0.1)  # It has given up, and is rolling back.
            waiting.cancel()
            await asyncio.wait([waiting])
        asyncio.get_running_loop().call_later(0.05, gate.set)
        async with store.transaction() as transaction:
            await save_turn(transaction, 2, 1)
    assert sql(path, "SELECT user_id FROM explorers") == [(1,), (2,)]
