"""Places to play that simcord does not have, imitated by altering what it sends and reads."""

from contextlib import contextmanager
from unittest import mock

import simcord.interactions
from discord import InteractionResponseType, MessageFlags
from simcord.http.router import RequestContext


@contextmanager
def forced_private():
    """Where Discord shows the bot's answers only to whoever asked."""
    read_body = RequestContext.body

    def made_private(context):
        body = read_body(context)
        if body.get("type") == InteractionResponseType.channel_message.value:
            body["data"]["flags"] |= MessageFlags.ephemeral.flag
        return body

    with mock.patch.object(RequestContext, "body", made_private):
        yield


@contextmanager
def in_a_dm():
    """Between people, where the bot is only somebody's own app."""
    base_payload = simcord.interactions.base_payload

    def without_a_server(*arguments, **keywords):
        record, payload = base_payload(*arguments, **keywords)
        user = payload.pop("member")["user"]
        del payload["guild_id"]
        payload["data"].get("resolved", {}).pop("members", None)
        channel = {"id": payload["channel_id"], "type": 1, "recipients": [user]}
        return record, payload | {"user": user, "context": 2, "channel": channel}

    with mock.patch.object(simcord.interactions, "base_payload", without_a_server):
        yield
