"""An interaction's first response, as discord.py sends it.

Discord answers with the whole message, which discord.py would always turn into objects. That takes
a twentieth of a move's time, and only the ids of its pictures are ever wanted.
"""

from typing import Any

import discord
from discord.webhook.async_ import async_context, interaction_message_response_params

from bot.core.app import Interaction
from bot.core.screens import Sent


async def respond(
    interaction: Interaction,
    view: discord.ui.LayoutView,
    files: list[Any],
    mentions: discord.AllowedMentions,
    *,
    in_place: bool,
    private: bool,
) -> Sent:
    """`interaction.response` does not learn of it."""
    kinds, http = discord.InteractionResponseType, interaction.client.http
    params = interaction_message_response_params(
        type=(kinds.message_update if in_place else kinds.channel_message).value,
        view=view,
        attachments=files,
        allowed_mentions=mentions,
        flags=discord.MessageFlags(ephemeral=private),
    )
    answer = await async_context.get().create_interaction_response(
        interaction.id,
        interaction.token,
        session=interaction._session,
        proxy=http.proxy,
        proxy_auth=http.proxy_auth,
        params=params,
    )
    if not files:
        answer.pop("resource", None)
    sent = discord.InteractionCallbackResponse(
        data=answer, parent=interaction, state=interaction._state, type=kinds.channel_message
    )
    shown = sent.resource if isinstance(sent.resource, discord.Message) else None
    if in_place and (pressed := interaction.message):
        return Sent(pressed.id, pressed.flags.ephemeral, shown)
    return Sent(sent.message_id, sent.is_ephemeral(), shown)
