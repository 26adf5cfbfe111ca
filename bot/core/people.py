"""Discord's users, as the game needs them."""

import asyncio
from collections.abc import Mapping
from typing import Any

import discord
from msgspec import Struct

from bot.core.discord_errors import DELIVERY_ERRORS
from game.words import if_visible

SECONDS_TO_LOOK_UP = 1


class User(Struct, frozen=True):
    id: int
    name: str
    is_bot: bool = False
    username: str = ""
    """Unlike the name, it is nobody else's."""


def user_of(user: discord.User | discord.Member) -> User:
    return User(user.id, _first_name(user.display_name, user.name), user.bot, user.name)


async def look_up(client: discord.Client, guild_id: int | None, user_id: int) -> User | None:
    """Somebody whom the interaction does not describe, if Discord says in time who they are."""
    guild = client.get_guild(guild_id or 0)
    try:
        async with asyncio.timeout(SECONDS_TO_LOOK_UP):
            return user_of(await (guild.fetch_member if guild else client.fetch_user)(user_id))
    except DELIVERY_ERRORS:  # Running out of time is one of them.
        return None


def people_in(resolved: Mapping[str, Any]) -> list[User]:
    """Those chosen from a menu of users."""
    nicks = {key: member.get("nick") for key, member in resolved.get("members", {}).items()}
    return [
        User(
            int(key),
            _first_name(nicks.get(key) or user.get("global_name"), user["username"]),
            user.get("bot", False),
            user["username"],
        )
        for key, user in resolved.get("users", {}).items()
    ]


def _first_name(shown: str | None, username: str) -> str:
    return if_visible(shown or "") or if_visible(username) or "Somebody"
