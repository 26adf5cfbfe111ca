"""The real process, against a loopback server."""

import asyncio
import re
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.loopback import TOKEN, bot_process, ready_bot, serve_loopback, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

NOT_FOR_SERVING = re.compile(
    r"^(rich|simcord|game\.lab|bot\.(lab|terminal|demo|hosting\.(doctor|backups)))\b"
    r"|^game\..*(simulat|generat)"
)


@pytest.fixture
async def loopback():
    async with serve_loopback() as server:
        yield server


def accept_id(message):
    return re.search(r"grue:accept:\d+", str(message))[0]


@pytest.mark.full
@pytest.mark.parametrize(
    ("stop", "arguments"), [("SIGTERM", ["run"]), ("SIGHUP", ["run"]), ("SIGINT", [])]
)
async def test_a_signal_in_mid_duel_closes_everything_and_exits_0(
    loopback, tmp_path, stop, arguments
):
    async with ready_bot(loopback, tmp_path, *arguments, LOG_LEVEL="debug") as bot:
        challenge = await loopback.command(1, "duel", opponent=2)
        await loopback.press(2, challenge, accept_id(challenge))
        bot.process.send_signal(signal.Signals[stop])
        bot.process.send_signal(signal.Signals[stop])
        assert await asyncio.wait_for(bot.process.wait(), 5) == 0
    assert bot.output.endswith(f"Stopped. All that was saved is in {tmp_path / 'grue.db'}\n")
    assert "oauth2/authorize?client_id=900" in bot.output
    assert not re.search(f"{TOKEN}|interaction-secret|Traceback|ERROR|WARNING", bot.output)


@pytest.mark.full
@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN; SELECT * FROM members"])
async def test_sigterm_does_not_wait_for_a_locked_database(loopback, tmp_path, lock):
    async with ready_bot(loopback, tmp_path, "run") as bot:
        with closing(sqlite3.connect(tmp_path / "grue.db")) as other:
            other.executescript(lock)
            stuck = asyncio.create_task(loopback.command(1, "look"))
            await asyncio.sleep(0.3)
            bot.process.terminate()
            assert await asyncio.wait_for(bot.process.wait(), 5) == 0
            stuck.cancel()


@pytest.mark.full
async def test_a_database_locked_for_four_seconds_means_deferred_then_answered(loopback, tmp_path):
    async with ready_bot(loopback, tmp_path, "run"):
        with closing(sqlite3.connect(tmp_path / "grue.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            waiting = asyncio.create_task(loopback.command(1, "go", exit="shed"))
            await asyncio.sleep(4)
        assert "## Shed" in str(await waiting)
    assert loopback.callback_types == [5]


async def test_what_was_shown_survives_sigkill_and_the_duel_is_finished(loopback, tmp_path):
    async with ready_bot(loopback, tmp_path, "run") as bot:
        await loopback.command(1, "swap", drop="1", grab="broom")
        duel = await loopback.command(1, "duel", opponent=2)
        await loopback.press(2, duel, accept_id(duel))
        bot.process.kill()
    assert "victorious" not in str(duel)
    async with ready_bot(loopback, tmp_path, "run", ROUND_SECONDS="0"):
        assert "[1] a broom" in str(await loopback.command(1, "inventory"))
        await until(lambda: "is victorious!" in str(duel))


@pytest.mark.parametrize(
    ("token", "close_code", "said"),
    [
        ("", None, "DISCORD_TOKEN is not set"),
        ("hunter2.wrong", None, "Discord rejected DISCORD_TOKEN"),
        (TOKEN, 4004, "Discord rejected DISCORD_TOKEN"),
    ],
)
async def test_a_missing_or_wrong_token_is_one_sentence_and_exit_78(
    loopback, tmp_path, token, close_code, said
):
    loopback.close_code = close_code
    async with bot_process(
        loopback, tmp_path, "run", DISCORD_TOKEN=token, LOG_LEVEL="WARNING"
    ) as bot:
        assert await bot.exit_status() == 78
    (line,) = bot.output.splitlines()
    assert line.startswith(said)
    assert "hunter2" not in line
    assert TOKEN not in line


async def test_no_network_is_one_sentence(tmp_path):
    async with serve_loopback() as closed:
        pass
    async with bot_process(closed, tmp_path, "run") as bot:
        assert await bot.exit_status() == 1
    (line,) = bot.output.splitlines()
    assert line.startswith("Discord cannot be reached")


@pytest.mark.parametrize("arguments", [["run"], []])
async def test_the_serving_bot_imports_no_tools(loopback, tmp_path, arguments):
    async with ready_bot(loopback, tmp_path, *arguments, PYTHONVERBOSE="1") as bot:
        for command in ("look", "today", "daily", "hunt", "tournament"):
            await loopback.command(1, command)
    imported = re.findall(r"(?m)^import '([\w.]+)'", bot.output)
    assert {"bot.hosting.serving", "game.daily.calendar"} <= set(imported)
    assert [name for name in imported if NOT_FOR_SERVING.search(name)] == []
