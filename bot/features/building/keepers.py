"""Who owns the application, and so keeps the world."""

import asyncio
import logging

import discord
from cachetools import TTLCache

from bot.core.app import App
from bot.core.discord_errors import DELIVERY_ERRORS
from game.errors import Refusal
from game.language.speech import (
    say,
)

log = logging.getLogger(__name__)

SECONDS_TO_TRUST_THE_TEAM = 60

_owners = TTLCache[discord.Client, frozenset[int]](
    1, SECONDS_TO_TRUST_THE_TEAM, lambda: asyncio.get_running_loop().time()
)
"""Who Discord last said owns the application."""


async def owners(app: App) -> frozenset[int]:
    if (known := _owners.get(app.client)) is None:
        try:
            known = owners_of(await app.client.application_info())
        except DELIVERY_ERRORS as error:
            log.warning("Discord would not say who owns the application: %s", error)
            raise Refusal(
                say("Discord would not say who the keepers are. Please try again.")
            ) from None
        _owners[app.client] = known
    return known


def owners_of(application: discord.AppInfo) -> frozenset[int]:
    if application.team is None:
        return frozenset({application.owner.id})
    return frozenset(
        member.id
        for member in application.team.members
        if member.membership_state is discord.TeamMembershipState.accepted
        and member.role is not discord.TeamMemberRole.read_only
    )
