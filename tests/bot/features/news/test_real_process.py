"""The paper under SIGKILL, which simcord cannot show."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.support.databases import make_database, sql
from tests.support.loopback import ready_bot, serve_loopback, until
from tests.support.loopback.clock import Clock

pytestmark = pytest.mark.full

NINE = 1_800_003_600
"""09:00 in UTC."""


def servers_with_news(folder, count):
    with closing(sqlite3.connect(make_database(folder / "grue.db"))) as connection, connection:
        for guild in range(1001, 1001 + count):
            for statement in (
                "INSERT INTO newspapers VALUES (?1, ?1, NULL, ?2 + 60, NULL, ?2, 0, NULL, NULL)",
                "INSERT INTO jobs VALUES ('news', ?1, ?2, ?2 + 60, 0, 0)",
                "INSERT INTO members (guild_id, user_id, name, played) VALUES (?1, 1, 'Al', ?2)",
            ):
                connection.execute(statement, (guild, NINE - 60))


def bot_at(loopback, folder, moment):
    clock = loopback.messages.clock = Clock().later(moment - Clock().now())
    return ready_bot(loopback, folder, "run", LOOPBACK_CLOCK=str(clock))


def is_settled(folder):
    with closing(sqlite3.connect(folder / "grue.db")) as connection:
        return not connection.execute("SELECT * FROM live_messages").fetchall()


@pytest.mark.parametrize(
    ("had_arrived", "down_for", "channel"),
    [(True, 20, 1001), (False, 20, 1001), (True, 3600, 1001), (True, 20, None)],
)
async def test_a_kill_while_posting_gives_one(tmp_path, had_arrived, down_for, channel):
    servers_with_news(tmp_path, 1)
    caught = asyncio.Event()

    async def hang(request, handler):
        loopback.interfere = None
        if had_arrived:
            await handler(request)
        caught.set()
        await asyncio.Event().wait()

    async with serve_loopback() as loopback:
        loopback.interfere = hang
        async with bot_at(loopback, tmp_path, NINE):
            await asyncio.wait_for(caught.wait(), 60)
        sql(tmp_path / "grue.db", "UPDATE newspapers SET channel_id = ?", channel)
        async with bot_at(loopback, tmp_path, NINE + down_for) as bot:
            await until(lambda: is_settled(tmp_path))
    assert sql(tmp_path / "grue.db", "SELECT editions FROM newspapers") == [(1,)]
    assert (len(loopback.messages.posts), "Traceback" in bot.output) == (1, False)
