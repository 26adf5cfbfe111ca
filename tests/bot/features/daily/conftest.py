from contextlib import contextmanager

import discord
import pytest

from tests.support.daily import skip_to
from tests.support.table import Player


@pytest.fixture(autouse=True)
async def monday(table):
    """Noon in UTC, on the day of puzzle 8. Pictures are drawn only where a test asks."""
    await table.restart(pictures=False)
    await skip_to(table, 8)


@pytest.fixture
def admin(table):
    return an_admin(table, table.guild)


def an_admin(table, guild):
    role = guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
    return Player(table, guild.add_member(table.env.create_user("Mo"), roles=[role]))


@pytest.fixture
async def in_auckland(table, alice):
    """Gives Alice as a member of a second server, which is a day ahead at noon in UTC."""
    guild = table.env.create_guild("Down Under")
    channel, manager = guild.create_text_channel("hut"), an_admin(table, guild)
    abroad = Player(table, guild.add_member(alice.actor.user))
    await table.env.settle()

    @contextmanager
    def there():
        home, table.channel = table.channel, channel
        yield abroad
        table.channel = home

    with there():
        await manager.types("settings", timezone="auckland")
    return there
