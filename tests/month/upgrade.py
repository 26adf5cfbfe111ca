"""Starts today's bot on format-1.db, in the server and with the players that it remembers."""

import shutil
from contextlib import asynccontextmanager
from itertools import count
from unittest import mock

from tests.month.friends import UPGRADE
from tests.support import FIXTURES
from tests.support.table import Player, open_table

GUILD, CHANNEL = 1456074443980800025, 1456074443980800028
VETERANS = {"Alice": CHANNEL + 1, "Bob": CHANNEL + 2, "Carol": CHANNEL + 3}


@asynccontextmanager
async def upgraded_table(folder, seed):
    """Yields the table, and those players by name. Alice owns the server."""
    settings = {"world_path": FIXTURES / "crypt.toml", "pictures": False, "round_seconds": 0}
    async with open_table(folder, **settings) as table:
        env, database = table.env, folder / "upgraded.db"
        table.seeds = count(seed << 32)

        def with_id(known, make, name):
            with mock.patch.object(env.backend, "snowflake", return_value=known):
                return make(name)

        async with table.stopped():
            await table.wait(UPGRADE - table.now())
            shutil.copy(FIXTURES / "format-1.db", database)
            table.configure(database_path=database)
            users = {
                name: with_id(known, env.create_user, name) for name, known in VETERANS.items()
            }
            # simcord has since given that id to a command, which does no harm.
            with mock.patch.object(env.backend, "reserve_id", lambda known: known):
                table.guild = env.create_guild("The Old Table", id=GUILD, owner=users["Alice"])
            table.channel = with_id(CHANNEL, table.guild.create_text_channel, "tavern")
            players = {name: Player(table, table.guild.add_member(u)) for name, u in users.items()}
        yield table, players
