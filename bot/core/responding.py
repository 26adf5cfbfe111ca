"""An interaction's first response, as discord.py sends it.

Discord answers with the whole message, which discord.py would always turn into objects. That takes
a twentieth of a move's time, and only the ids of its pictures are ever wanted.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import discord
from discord.webhook.async_ import async_context, interaction_message_response_params

from bot.core.app import Interaction
from bot.core.pictures import file_name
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
    resource = answer.get("resource")
    message = resource.get("message") if resource else None
    pictures = dict(_pictures_in(message)) if message and files else None
    if in_place and (pressed := interaction.message):
        return Sent(pressed.id, pressed.flags.ephemeral, pictures)
    told = answer["interaction"]
    message_id = int(told.get("response_message_id") or 0) or None
    return Sent(message_id, told.get("response_message_ephemeral", False), pictures)


def _pictures_in(part: Mapping[str, Any]) -> Iterator[tuple[str, int]]:
    """As `pictures_on`, for a message or a part of one that is still as Discord spelt it."""
    for file in part.get("attachments", ()):
        yield file["filename"], int(file["id"])
    if (media := part.get("media")) and media.get("attachment_id"):
        yield file_name(media["url"]), int(media["attachment_id"])
    if accessory := part.get("accessory"):
        yield from _pictures_in(accessory)
    for inner in part.get("components") or part.get("items", ()):
        yield from _pictures_in(inner)
