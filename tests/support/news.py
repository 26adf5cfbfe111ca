"""Admins, and a server's daily paper."""

import discord

from game.server_time import DEFAULT_HOUR
from tests.support.table import Player

HOUR, DAY = 3600, 86_400


def admin(table, name="Mo"):
    role = table.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
    return Player(table, table.guild.add_member(table.env.create_user(name), roles=[role]))


async def invite(table, **options):
    """Turns the news on in the table's channel, and returns the admin who did."""
    manager = admin(table)
    assert "The paper is on" in (await manager.types("settings", news="here", **options)).text
    return manager


def editions(table):
    posted = (table.message(each.id) for each in table.public_messages())
    return [each for each in posted if "The Daily Lint" in each.text]


async def next_edition(table, hour=DEFAULT_HOUR):
    """Waits until just after that hour in UTC, and returns what was posted, if anything."""
    before = len(editions(table))
    await table.wait((hour * HOUR - table.now() - 1) % DAY + 2)
    fresh = editions(table)[before:]
    assert len(fresh) <= 1
    return next(iter(fresh), None)


async def start(manager, time="UTC"):
    """Presses Start here, and returns the admin's private answer."""
    form = await manager.taps(await manager.types("settings"), "Start here")
    return await manager.fills(form, zone=time)
