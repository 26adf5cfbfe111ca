"""A database with nothing in it, beside backups that show it once had."""

import asyncio

import pytest

from tests.support.databases import everything_in, make_database, name_in, sql
from tests.support.loopback import bot_process, ready_bot, serve_loopback
from tests.support.worlds import YARD_PATH

EMPTYINGS = {
    "missing": lambda file: None,
    "truncated": lambda file: file.touch(),
    "truncated beside its log": lambda file: (
        file.touch(),
        file.with_name("grue.db-wal").write_bytes(b"x" * 99),
    ),
    "only a header": lambda file: sql(file, "VACUUM"),
}


@pytest.fixture
def backups(tmp_path):
    (tmp_path / "grue.db-backups").mkdir()
    make_database(tmp_path / "grue.db-backups" / "daily-2020-01-01.db", "Saved")
    return tmp_path / "grue.db-backups"


def saves_in(folder):
    return {file: held for file, held in everything_in(folder).items() if file.suffix != ".lock"}


@pytest.mark.parametrize("empty", EMPTYINGS.values(), ids=EMPTYINGS)
def test_it_is_refused_untouched_until_it_is_restored(grue, tmp_path, backups, empty):
    empty(tmp_path / "grue.db")
    before = saves_in(tmp_path)
    played, doctor = grue("play", WORLD_PATH=YARD_PATH), grue("doctor", WORLD_PATH=YARD_PATH)
    assert (played.status, saves_in(tmp_path)) == (78, before)
    for said in (played.err, doctor.out):
        assert f"run: grue restore {backups / 'daily-2020-01-01.db'}" in said
        assert f"To start afresh on purpose, move {backups} somewhere else" in said
    assert "PROBLEM  Database" in doctor.out
    assert grue("restore", backups / "daily-2020-01-01.db").status == 0
    assert name_in(tmp_path / "grue.db") == "Saved"


@pytest.mark.full
async def test_the_bot_exits_78_and_starts_afresh_once_the_backups_are_moved(tmp_path, backups):
    (tmp_path / "grue.db").touch()
    async with serve_loopback() as loopback:
        async with bot_process(loopback, tmp_path, "run") as bot:
            assert await bot.exit_status() == 78
        assert "grue restore" in bot.output
        backups.rename(tmp_path / "old")
        async with ready_bot(loopback, tmp_path, "run"):
            assert "Welcome" in str(await loopback.command(1, "look"))


async def test_what_a_kill_left_of_any_copy_is_cleared(grue, tmp_path, backups):
    make_database(tmp_path / "grue.db")
    for leftover in (
        backups / "daily-2020-01-02.db.abc.partial",
        backups / "before-upgrade-1.db.abc.partial",
        backups / "before-upgrade-1.db.abc.partial-journal",
        tmp_path / "grue.db-restored.partial",
        tmp_path / "grue.db-restored.partial.abc.partial",
        tmp_path / "mine.db.abc.partial",
        tmp_path / "film.partial",
    ):
        leftover.touch()
    async with serve_loopback() as loopback, ready_bot(loopback, tmp_path, "run"):
        assert (await asyncio.to_thread(grue, "backup", "mine.db")).status == 0
    assert [file.name for file in tmp_path.rglob("*.partial*")] == ["film.partial"]
