"""Edits a duel's message when there is no interaction to answer."""

import logging
from enum import Enum, auto
from functools import partial

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from bot.store.duels import DuelRecord, Playback
from bot.ui.cards import Card
from bot.ui.delivery import Easel
from bot.ui.request import DELIVERY_ERRORS, NOBODY, Host

log = logging.getLogger(__name__)

TOKEN_SECONDS = 15 * 60
UNKNOWN_MESSAGE = 10008


class Edit(Enum):
    DONE = auto()
    FAILED = auto()
    """Worth trying again."""
    IMPOSSIBLE = auto()
    """The message is gone, or out of reach until somebody presses one of its buttons."""


def live_token(playback: Playback | None, now: float) -> str | None:
    return playback.token if playback and now < playback.token_issued + TOKEN_SECONDS else None


def easel_for(record: DuelRecord) -> Easel:
    return Easel(may_attach=record.playback is not None and record.playback.may_attach)


async def edit_message(client: Host, record: DuelRecord, card: Card, easel: Easel) -> Edit:
    """The token comes first: it needs no access to the channel, and has no global rate limit."""
    if token := live_token(record.playback, client.app.now()):
        try:
            await easel.deliver(client.app, card, partial(_edit_with_token, client, token))
            return Edit.DONE
        except DELIVERY_ERRORS as error:
            if not _is_final(error):
                return _failed(record, error)
            if isinstance(error, discord.NotFound) and error.code == UNKNOWN_MESSAGE:
                return Edit.IMPOSSIBLE
    if record.message_id is None:
        return Edit.IMPOSSIBLE
    channel = client.get_partial_messageable(record.channel_id, guild_id=record.guild_id)
    message = channel.get_partial_message(record.message_id)
    try:
        # Without `content`, discord.py leaves out the client's own allowed mentions.
        await easel.deliver(
            client.app,
            card,
            lambda view, files: message.edit(view=view, attachments=files, allowed_mentions=NOBODY),
        )
    except DELIVERY_ERRORS as error:
        return Edit.IMPOSSIBLE if _is_final(error) else _failed(record, error)
    return Edit.DONE


async def _edit_with_token(
    client: Host, token: str, view: discord.ui.LayoutView, files: list[discord.File]
) -> None:
    # Discord documents this route, but discord.py offers it only on a live Interaction.
    webhook = discord.Webhook.partial(client.application_id or 0, token, client=client)
    with handle_message_parameters(
        view=view, attachments=files, allowed_mentions=NOBODY
    ) as parameters:
        await async_context.get().edit_original_interaction_response(
            webhook.id,
            token,
            session=webhook.session,
            payload=parameters.payload,
            multipart=parameters.multipart,
            files=parameters.files,
        )


def _is_final(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.status in (401, 403, 404)


def _failed(record: DuelRecord, error: Exception) -> Edit:
    log.warning("The message of duel %s could not be edited: %s", record.id, error)
    return Edit.FAILED
