import asyncio
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace
from unittest import mock

import pytest

from bot.errors import BadSetup
from bot.store import explorers
from bot.store.copies import copy_database, snapshot
from bot.store.database import Store
from bot.store.locks import as_one_user, as_only_bot
from bot.store.schema import read_migrations
from tests.support.databases import (
    crash_after_renaming,
    damage,
    everything_in,
    make_database,
    name_in,
    sql,
)
from tests.support.worlds import YARD_PATH

UPGRADE = [*read_migrations(), "UPDATE members SET name = 'Upgraded';"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and links")


@pytest.fixture
def live(tmp_path):
    return make_database(tmp_path / "grue.db", "Live")


@pytest.fixture
def backup(tmp_path):
    return make_database(tmp_path / "old.db", "Old")


def full_disk():
    return mock.patch("shutil.disk_usage", return_value=SimpleNamespace(free=1000))


@posix
def test_a_backup_is_one_private_file_with_what_a_crash_left_in_the_log(grue, live, tmp_path):
    crash_after_renaming(live, "Latest")
    before = set(tmp_path.iterdir())
    assert grue("backup", "a copy?.db").status == 0
    (copy,) = set(tmp_path.iterdir()) - before
    assert (name_in(copy), copy.stat().st_mode & 0o777) == ("Latest", 0o600)


def test_no_piece_of_an_interaction_token_is_in_a_backup(grue, live, tmp_path):
    with closing(sqlite3.connect(live)) as connection, connection:
        connection.execute("PRAGMA secure_delete = OFF")
        connection.executemany(
            "INSERT INTO live_messages"
            " VALUES (?, 'duel', 0, 0, NULL, NULL, 0, NULL, ?, 0, 1, NULL, NULL, 0)",
            [(n, "secret" * 40) for n in range(300)],
        )
        connection.execute("INSERT INTO duel_pings VALUES (1, 0, 'secret', NULL)")
        connection.execute("DELETE FROM live_messages WHERE id >= 200")
    grue("backup", "copy.db")
    assert b"secret" not in (tmp_path / "copy.db").read_bytes()
    counts = "SELECT count(*), count(token) FROM live_messages"
    assert (sql(tmp_path / "copy.db", counts), sql(live, counts)) == ([(200, 0)], [(200, 200)])


@pytest.mark.parametrize(
    ("target", "said"),
    [
        ("grue.db", "part of the live database"),
        ("grue.db-wal", "part of the live database"),
        ("old.db", "already exists"),
        (".", "is a folder"),
        ("missing/copy.db", "a folder that exists"),
    ],
)
def test_a_backup_overwrites_nothing(grue, live, backup, tmp_path, target, said):
    before = everything_in(tmp_path)
    run = grue("backup", target)
    assert (run.status, everything_in(tmp_path)) == (1, before)
    assert said in run.err


def test_a_backup_that_cannot_be_made_leaves_no_file(grue, live, tmp_path):
    with full_disk():
        assert "MiB of free space" in grue("backup", "copy.db").err
    assert "does not exist" in grue("backup", "copy.db", DATABASE_PATH="other.db").err
    damage(live)
    assert "grue.db is damaged" in grue("backup", "copy.db").err
    assert list(tmp_path.iterdir()) == [live]


async def test_fifty_players_act_during_backups(table, tmp_path):
    async def save(user_id):
        async with table.app.store.transaction() as transaction:
            await (await explorers.load(transaction, user_id)).write(scene, 0)

    await table.alice.types("look")
    scene = await table.alice.scene()
    copying = asyncio.create_task(copy_database(table.settings.database_path, tmp_path / "copy.db"))
    while True:
        await asyncio.gather(*map(save, range(1, 51)))
        if copying.done():
            break
    await copying
    assert table.query("SELECT count(*) FROM explorers") == [(51,)]
    assert sql(tmp_path / "copy.db", "PRAGMA integrity_check") == [("ok",)]


def test_a_game_carries_on_from_its_restored_backup(grue):
    grue("play", typed="go shed\n", WORLD_PATH=YARD_PATH)
    grue("backup", "copy.db")
    grue("play", typed="go 1\n", WORLD_PATH=YARD_PATH)
    assert grue("restore", "copy.db").status == 0
    assert grue("play", WORLD_PATH=YARD_PATH).out.startswith("== Shed ==")


def test_a_restore_keeps_what_it_replaces_with_its_log_and_can_be_undone(
    grue, live, backup, tmp_path
):
    crash_after_renaming(live, "Latest")
    run = grue("restore", backup)
    (kept,) = tmp_path.glob("grue.db-backups/replaced-*/grue.db")
    assert str(kept) in run.out
    assert name_in(live) == "Old"
    assert grue("restore", kept).status == 0
    assert name_in(live) == "Latest"


def test_a_restore_into_an_empty_folder_says_that_it_replaced_nothing(grue, backup, tmp_path):
    run = grue("restore", backup)
    assert (run.status, name_in(tmp_path / "grue.db")) == (0, "Old")
    assert run.out.startswith("There was no database.")
    assert not (tmp_path / "grue.db-backups").exists()


async def test_nobody_waits_while_a_copy_is_checked(table, alice):
    await alice.types("look")
    async with snapshot(table.settings.database_path) as copy:
        await copy.executescript("BEGIN; PRAGMA integrity_check")
        assert "## Shed" in (await alice.types("go", exit="shed")).text
        assert await copy.execute_fetchall("SELECT room FROM explorers") == [("yard",)]


def test_a_ruined_database_is_kept_byte_for_byte(grue, live, backup, tmp_path):
    ruins = {"grue.db": b"ruin" * 500, "grue.db-wal": b"log" * 500}
    for name, content in ruins.items():
        (tmp_path / name).write_bytes(content)
    assert grue("restore", backup).status == 0
    assert {f.name: f.read_bytes() for f in tmp_path.glob("grue.db-backups/*/*")} == ruins
    assert name_in(live) == "Old"


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (damage, "is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "is damaged"),
        (lambda file: file.write_text("Dear diary, " * 100), "is not a database"),
        (lambda file: file.write_bytes(b""), "is empty"),
        (lambda file: file.unlink(), "is not a file"),
        (lambda file: sql(file, "PRAGMA application_id = 7"), "another program"),
        (lambda file: sql(file, "PRAGMA user_version = 99"), "newer gRUe"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(grue, live, backup, tmp_path, spoil, said):
    spoil(backup)
    before = everything_in(tmp_path)
    run = grue("restore", backup)
    assert (run.status, everything_in(tmp_path)) == (1, before)
    assert said in run.err


def test_a_restore_leaves_another_programs_database_alone(grue, backup, tmp_path):
    sql(tmp_path / "grue.db", "CREATE TABLE recipes AS SELECT 'soup'")
    assert "another program" in grue("restore", backup).err
    assert sql(tmp_path / "grue.db", "SELECT * FROM recipes") == [("soup",)]


@pytest.mark.parametrize(
    ("user", "said"), [(as_only_bot, "bot is running"), (as_one_user, "terminal game")]
)
def test_a_restore_waits_for_everyone_to_leave(grue, live, backup, user, said):
    with user(live):
        assert said in grue("restore", backup).err
        assert grue("play", WORLD_PATH=YARD_PATH).status == 0
    assert name_in(live) == "Live"


@posix
def test_a_restore_through_a_link_replaces_the_real_file(grue, live, backup, tmp_path):
    (tmp_path / "link.db").symlink_to(live)
    grue("restore", backup, DATABASE_PATH="link.db")
    assert (tmp_path / "link.db").is_symlink()
    assert name_in(live) == "Old"


async def test_an_upgrade_is_backed_up_first_and_only_once(live, tmp_path):
    for _ in range(2):
        store = Store(live, UPGRADE)
        await store.open()
        await store.close()
    (copy,) = (tmp_path / "grue.db-backups").iterdir()
    assert (name_in(copy), name_in(live)) == ("Live", "Upgraded")


async def test_with_no_backup_there_is_no_upgrade(live):
    with full_disk(), pytest.raises(BadSetup, match="the backup that comes first failed"):
        await Store(live, UPGRADE).open()
    assert name_in(live) == "Live"


@pytest.mark.parametrize("checked_bytes", [2**30, 0], ids=["on opening", "later"])
def test_damage_ends_the_terminal_game_and_is_left_as_it_is(grue, live, checked_bytes):
    damage(live)
    before = live.read_bytes()
    with mock.patch("bot.store.soundness.MOST_BYTES_CHECKED_ON_OPENING", checked_bytes):
        run = grue("play", typed="look\n", WORLD_PATH=YARD_PATH)
    assert (run.status, live.read_bytes()) == (78, before)
    assert "grue.db is damaged. Put a backup in its place" in run.err
