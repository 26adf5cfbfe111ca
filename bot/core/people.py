"""Discord's users, as the game needs them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import discord

from game.words import if_visible


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    is_bot: bool = False


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, _first_name(user.display_name, user.name), user.bot)


def people_in(resolved: Mapping[str, Any]) -> list[Person]:
    """Those chosen from a menu of users."""
    nicks = {key: member.get("nick") for key, member in resolved.get("members", {}).items()}
    return [
        Person(
            int(key),
            _first_name(nicks.get(key) or user.get("global_name"), user["username"]),
            user.get("bot", False),
        )
        for key, user in resolved.get("users", {}).items()
    ]


def _first_name(shown: str | None, username: str) -> str:
    return if_visible(shown or "") or if_visible(username) or "Somebody"
