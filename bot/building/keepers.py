"""Who may review. There is one world for every server, so no server's roles count."""

import logging

import discord

from bot.ui.request import DELIVERY_ERRORS, Request
from game.errors import Refusal

log = logging.getLogger(__name__)

SECONDS_TO_TRUST_THE_TEAM = 60


async def require_keeper(request: Request) -> None:
    app, client = request.app, request.client
    if request.user.id in app.settings.keeper_ids:
        return
    checked, owners = app.owners
    if app.now() - checked > SECONDS_TO_TRUST_THE_TEAM:
        try:
            owners = _owners(await client.application_info())
        except DELIVERY_ERRORS as error:
            log.warning("Discord would not say who owns the application: %s", error)
            raise Refusal("Discord would not say who the keepers are. Please try again.") from None
        app.owners = app.now(), owners
    if request.user.id not in owners:
        raise Refusal("Reviewing is for the world's keepers. To add something, type /create.")


def _owners(application: discord.AppInfo) -> frozenset[int]:
    if application.team is None:
        return frozenset({application.owner.id})
    joined = discord.TeamMembershipState.accepted
    return frozenset(m.id for m in application.team.members if m.membership_state is joined)
