"""Discord's JSON: making it, and reading a message as a player would."""

import json
import re
from dataclasses import dataclass

import discord
from aiohttp import web

TOKEN = "loopback.not-a-real-token.123"
INTERACTION_TOKEN = "interaction-secret"
APPLICATION_ID = 900
CHANNEL_ID = 800
GUILD_ID = 700
EPHEMERAL = 64
PERMISSIONS = "0"
_APP_PERMISSIONS = str(discord.Permissions(attach_files=True).value)
_ADMINS = str(discord.Permissions(manage_guild=True).value)
_EVERYBODYS = str(
    discord.Permissions(view_channel=True, send_messages=True, attach_files=True).value
)


@dataclass(frozen=True)
class Server:
    """It has one channel. The bot is in it only if the loopback server is given it."""

    id: int = GUILD_ID
    channel_id: int = CHANNEL_ID
    members: tuple[int, ...] = ()
    admins: tuple[int, ...] = ()

    def shard_among(self, shards):
        return (self.id >> 22) % shards


def user(user_id, **details):
    return {
        "id": str(user_id),
        "username": f"player{user_id}",
        "discriminator": "0",
        "avatar": None,
        **details,
    }


def member(user_id, is_admin=False):
    return {
        "user": user(user_id),
        "roles": [],
        "joined_at": None,
        "flags": 0,
        "permissions": _ADMINS if is_admin else PERMISSIONS,
    }


BOT_USER = user(APPLICATION_ID, bot=True)
APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "gRUe",
    "description": "",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": user(1),
    "verify_key": "",
}


def channel(server):
    return {"id": str(server.channel_id), "type": 0, "name": "tavern", "position": 0}


def guild(server):
    return {
        "id": str(server.id),
        "name": f"Server {server.id}",
        "unavailable": False,
        "owner_id": "1",
        "member_count": 1 + len(server.members),
        "roles": [{"id": str(server.id), "name": "@everyone", "permissions": _EVERYBODYS}],
        "members": [member(APPLICATION_ID) | {"user": BOT_USER}],
        "channels": [channel(server)],
    }


def interaction(interaction_id, token, user_id, server):
    return {
        "id": str(interaction_id),
        "application_id": str(APPLICATION_ID),
        "token": token,
        "version": 1,
        "guild_id": str(server.id),
        "channel": channel(server),
        "member": member(user_id, user_id in server.admins),
        "context": 0,
        "app_permissions": _EVERYBODYS if server.members else _APP_PERMISSIONS,
        "attachment_size_limit": 10 * 2**20,
    }


def blank_message(message_id, flags, channel_id):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": BOT_USER,
        "type": 20,
        "content": "",
        "flags": flags,
        "components": [],
        "attachments": [],
        "embeds": [],
    }


class Rejected(Exception):
    """Takes the HTTP status, Discord's code, and its words."""


def reply(content, status=200):
    # discord.py reads a body as JSON only if the type has no charset.
    headers = {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(body=json.dumps(content).encode(), status=status, headers=headers)


async def payload_of(request):
    if request.content_type == "application/json":
        return await request.json()
    form = await request.post()
    uploads = [part.filename for part in form.values() if isinstance(part, web.FileField)]
    payload = json.loads(form["payload_json"])
    payload.get("data", payload)["uploads"] = uploads
    return payload


def _parts(holder):
    for part in holder.get("components", ()):
        yield part
        yield from _parts(part)


def text_of(message):
    return "\n".join(part["content"] for part in _parts(message) if "content" in part)


def media_in(message):
    for part in _parts(message):
        for holder in (part, part.get("accessory", {}), *part.get("items", ())):
            if "media" in holder:
                yield holder["media"]


def controls(message, *acts):
    """The buttons and menus that do any of those acts, or all of them."""
    found = (part for part in _parts(message) if "custom_id" in part)
    return [part for part in found if not acts or re.split("[:#]", part["custom_id"])[1] in acts]


def numbers_in(control):
    return [int(number) for number in control["custom_id"].partition("#")[0].split(":")[2:]]


def last_number(control):
    return int(control["custom_id"].rpartition(":")[2])
