"""The real process as hosts run it, against a loopback server."""

import asyncio
import os
import re
import shlex
import shutil
import sys
from unittest import mock

import pytest

from tests.support import ROOT
from tests.support.databases import damage, make_database, name_in, sql
from tests.support.loopback import (
    TOKEN,
    Loopback,
    bot_process,
    ready_bot,
    serve_loopback,
    until,
)
from tests.support.loopback.payloads import reply
from tests.support.loopback.waiting import PATIENCE_SECONDS
from tests.support.worlds import YARD_PATH

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and links")


@pytest.fixture
async def loopback():
    async with serve_loopback() as server:
        yield server


@pytest.mark.full
async def test_one_bot_to_a_database_until_it_dies(loopback, grue, tmp_path):
    database = make_database(tmp_path / "grue.db")
    (tmp_path / "link.db").symlink_to(database)

    def run(*arguments, **settings):
        return asyncio.to_thread(grue, *arguments, WORLD_PATH=YARD_PATH, **settings)

    async with ready_bot(loopback, tmp_path, "run"):
        for path in ("link.db", f"../{tmp_path.name}/grue.db"):
            second = await run("run", DISCORD_TOKEN=TOKEN, DATABASE_PATH=path)
            assert second.status == 1
            assert second.err.startswith(f"Another bot, or a restore, is already using {database}")
        assert (await run("play")).status == 0
        assert (await run("backup", "copy.db")).status == 0
        assert "is sound" in (await run("doctor")).out
        assert "The bot is running" in (await run("restore", "copy.db")).err
        assert "## Yard" in str(await loopback.command(1, "look"))
    assert (await run("restore", "copy.db")).status == 0
    assert name_in(database) == "Alice"


async def test_damage_that_shows_only_in_play_stops_the_bot_without_a_traceback(loopback, tmp_path):
    database = make_database(tmp_path / "grue.db")
    sql(database, "CREATE TABLE too_much_to_check AS SELECT zeroblob(33 * 1024 * 1024)")
    damage(database)
    async with ready_bot(loopback, tmp_path, "run") as bot:
        assert "something went wrong" in str(await loopback.command(1, "look"))
        assert await bot.exit_status() == 78
    assert bot.output.splitlines()[-1].startswith("grue.db is damaged.")
    assert "Traceback" not in bot.output


async def test_the_bot_connects_where_discord_says_and_a_refusal_is_no_traceback(tmp_path):
    async def no_gateway(_, request):
        return reply({"url": f"ws://{request.host}/none", "shards": 1, "session_start_limit": {}})

    with mock.patch.object(Loopback, "_where_to_connect", no_gateway):
        async with serve_loopback() as server, bot_process(server, tmp_path, "run") as bot:
            await until(lambda: "Failed to connect" in bot.output)
            bot.process.terminate()
            assert await asyncio.wait_for(bot.process.wait(), 5) == 0
    assert "/none" in bot.output
    assert "Traceback" not in bot.output


@pytest.mark.full
async def test_the_procfile_runs_under_honcho_with_a_file_that_honcho_garbles(loopback, tmp_path):
    for name in ("bin", "my saves"):
        (tmp_path / name).mkdir()
    # The Procfile's `python -m bot`, pointed at the loopback server.
    launch = f"{shlex.quote(sys.executable)} -m tests.support.launch {loopback.port}"
    python = tmp_path / "bin" / "python"
    python.write_text(f'#!/bin/sh\n[ "$1 $2" = "-m bot" ] && shift 2 && exec {launch} "$@"\n')
    python.chmod(0o755)
    shutil.copy(ROOT / "Procfile", tmp_path)
    (tmp_path / ".env").write_text(
        f"\ufeffWORLD_PATH={YARD_PATH}\r\nDISCORD_TOKEN=Bot {TOKEN}\r\n"
        "DATABASE_PATH=my saves/grue.db\r\nexport PICTURES=off\r\n",
        "utf-8",
    )
    honcho = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "honcho", "start"),
        cwd=tmp_path,
        env={"PATH": f"{python.parent}:{os.defpath}", "PYTHONPATH": str(ROOT)},
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        await until(lambda: loopback.ready.is_set() or honcho.returncode is not None)
        card = str(await loopback.command(1, "look"))
    finally:
        if honcho.returncode is None:
            honcho.terminate()
        output = (await asyncio.wait_for(honcho.communicate(), PATIENCE_SECONDS))[0].decode()
    assert "## Yard" in card
    assert "attachment://" not in card
    assert "All that was saved is in" in output
    assert not re.search(f"{TOKEN}|Traceback|SIGKILL", output)
    assert sql(tmp_path / "my saves" / "grue.db", "SELECT user_id FROM explorers") == [(1,)]
