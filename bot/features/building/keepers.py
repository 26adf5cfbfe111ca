"""Who may review. There is one world for every server, so no server's roles count."""

import logging
from collections.abc import Callable
from typing import ParamSpec
from weakref import WeakKeyDictionary

import discord

from bot.core.actions import Action, ActionHandler
from bot.core.app import App
from bot.core.discord_errors import DELIVERY_ERRORS
from bot.core.request import Opens, Request
from bot.core.signatures import Signature
from game.errors import Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")

SECONDS_TO_TRUST_THE_TEAM = 60

_owners: WeakKeyDictionary[discord.Client, tuple[float, frozenset[int]]] = WeakKeyDictionary()
"""When Discord last said who owns the application, and what it said."""


def keeper_action(name: str) -> Callable[[ActionHandler[P]], Action[P]]:
    """An action that checks the keeper afresh at every press."""

    def declare(handler: ActionHandler[P]) -> Action[P]:
        async def checked(request: Request, /, *values: P.args, **named: P.kwargs) -> None:
            app, player = request.app, request.player.id
            if player not in app.settings.keeper_ids and player not in await owners(app):
                raise Refusal(
                    "Reviewing is for the world's keepers. To add something, type /create."
                )
            await handler(request, *values, **named)

        return Action(name, Opens.IN_PLACE, checked, Signature(handler))

    return declare


async def owners(app: App) -> frozenset[int]:
    checked, known = _owners.get(app.client, (0, frozenset()))
    if abs(app.now() - checked) > SECONDS_TO_TRUST_THE_TEAM:
        try:
            known = _owners_of(await app.client.application_info())
        except DELIVERY_ERRORS as error:
            log.warning("Discord would not say who owns the application: %s", error)
            raise Refusal("Discord would not say who the keepers are. Please try again.") from None
        _owners[app.client] = app.now(), known
    return known


def _owners_of(application: discord.AppInfo) -> frozenset[int]:
    if application.team is None:
        return frozenset({application.owner.id})
    return frozenset(
        member.id
        for member in application.team.members
        if member.membership_state is discord.TeamMembershipState.accepted
        and member.role is not discord.TeamMemberRole.read_only
    )
