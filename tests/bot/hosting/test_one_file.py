"""`grue.db` alone is the saves, whatever became of the bot or its disk."""

import asyncio
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from tests.support import FIXTURES, ROOT
from tests.support.databases import (
    crash_after_renaming,
    crash_while_renaming,
    everything_in,
    sql,
)
from tests.support.loopback import TOKEN, ready_bot, serve_loopback, until
from tests.support.worlds import YARD_PATH

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, limits and setpriv")

CRYPT = FIXTURES / "crypt.toml"
NAMES = "SELECT DISTINCT name FROM members ORDER BY name"


@pytest.fixture
async def loopback():
    async with serve_loopback() as server:
        yield server


@pytest.fixture
def format_2(tmp_path):
    (tmp_path / "saves").mkdir()
    return shutil.copy(FIXTURES / "format-2.db", tmp_path / "saves" / "grue.db")


def explorers_in_a_copy(folder):
    moved = shutil.copy(folder / "grue.db", folder / "moved.db")
    assert sql(moved, "PRAGMA integrity_check") == [("ok",)]
    return sql(moved, "SELECT count(*) FROM explorers")[0][0]


async def test_a_copy_after_a_kill_has_everybody(loopback, tmp_path):
    async with ready_bot(loopback, tmp_path, "run") as bot:
        for player in range(1, 12):
            await loopback.command(player, "look")
        bot.process.kill()
    assert explorers_in_a_copy(tmp_path) == 11


@pytest.mark.full
async def test_a_copy_after_a_stop_on_a_full_disk_has_all_who_were_answered(loopback, tmp_path):
    import resource

    async with ready_bot(loopback, tmp_path, "run", PICTURES="off") as bot:
        size = (tmp_path / "grue.db").stat().st_size
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (size, size))
        answers = [str(await loopback.command(player, "look")) for player in range(1, 41)]
        bot.process.terminate()
        assert await bot.exit_status() == 0
    refused = sum("nothing has changed" in answer for answer in answers)
    assert 0 < refused < 40
    assert explorers_in_a_copy(tmp_path) == 40 - refused


@pytest.mark.full
@pytest.mark.parametrize("prefix", [[], ["nohup"]], ids=["plain", "nohup"])
async def test_closing_the_terminal_stops_the_bot_cleanly_unless_under_nohup(
    loopback, tmp_path, prefix
):
    window, terminal = os.openpty()
    bot = await asyncio.create_subprocess_exec(
        *(*prefix, sys.executable, "-m", "tests.support.launch", str(loopback.port), "run"),
        cwd=tmp_path,
        env={"PYTHONPATH": str(ROOT), "DISCORD_TOKEN": TOKEN, "WORLD_PATH": str(YARD_PATH)},
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
    )
    try:
        await until(loopback.ready.is_set)
        await loopback.command(1, "look")
        for end in (window, terminal):
            os.close(end)
        bot.send_signal(signal.SIGHUP)
        if prefix:
            for _ in range(3):
                assert "Yard" in str(await loopback.command(1, "look"))
            bot.terminate()
        assert await asyncio.wait_for(bot.wait(), 10) == 0
    finally:
        if bot.returncode is None:
            bot.kill()
    assert explorers_in_a_copy(tmp_path) == 1


def test_a_format_2_file_with_a_leftover_log_opens_whole(grue, format_2):
    crash_after_renaming(format_2, "Latest")
    assert grue("play", DATABASE_PATH=format_2, WORLD_PATH=CRYPT).status == 0
    (before,) = format_2.parent.glob("grue.db-backups/before-upgrade-*")
    assert sql(format_2, NAMES) == sql(before, NAMES) == [("Latest",)]
    assert not list(format_2.parent.glob("*-wal"))


def test_nothing_upgrades_it_under_an_older_bot(grue, format_2, tmp_path):
    settings = {"DATABASE_PATH": format_2, "WORLD_PATH": CRYPT}
    with closing(sqlite3.connect(format_2, isolation_level=None)) as older_bot:
        older_bot.executescript("PRAGMA journal_mode = WAL; UPDATE members SET name = 'Live'")
        played = grue("play", **settings)
        assert (played.status, "Stop the bot" in played.err) == (1, True)
        assert grue("export", "pack.toml", **settings).status == 0
        assert grue("backup", "copy.db", **settings).status == 0
        assert "is sound, in format 2" in grue("doctor", **settings).out
        assert older_bot.execute("PRAGMA user_version").fetchall() == [(2,)]
    assert sql(tmp_path / "copy.db", NAMES) == [("Live",)]


@contextmanager
def read_only(folder):
    for file in folder.iterdir():
        file.chmod(0o400)
    folder.chmod(0o500)
    try:
        yield
    finally:
        folder.chmod(0o700)


STATES = {
    "closed": (lambda file: None, "Alice"),
    "closed in WAL mode": (lambda file: sql(file, "PRAGMA journal_mode = WAL"), "Alice"),
    "killed in WAL mode": (lambda file: crash_after_renaming(file, "Latest"), "Latest"),
    "killed in a commit": (lambda file: crash_while_renaming(file, "Half"), "Alice"),
}


@pytest.mark.full
@pytest.mark.parametrize(("leave", "name"), STATES.values(), ids=STATES)
def test_backup_and_export_rescue_saves_from_a_read_only_disk(tmp_path, format_2, leave, name):
    leave(format_2)
    before = everything_in(format_2.parent)
    # Root would otherwise write wherever it liked.
    as_anybody = [shutil.which("setpriv"), "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    env = {"PYTHONPATH": ROOT, "DATABASE_PATH": format_2, "WORLD_PATH": CRYPT}
    with read_only(format_2.parent):
        for command in (["backup", "copy.db"], ["export", "pack.toml"]):
            grue = [*as_anybody, sys.executable, "-m", "bot", *command]
            subprocess.run(grue, cwd=tmp_path, env=env, check=True)
    assert sql(tmp_path / "copy.db", NAMES)[0] == (name,)
    assert "Broom cupboard" in (tmp_path / "pack.toml").read_text("utf-8")
    assert everything_in(format_2.parent) == before
