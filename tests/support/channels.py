"""What Discord does with edits and simcord does not: it delays them, and closes threads."""

import asyncio
from contextlib import contextmanager
from unittest import mock

import discord
from simcord.backend.errors import BackendError
from simcord.backend.serializers import role_payload
from simcord.builders import ChannelHandle
from simcord.http import router
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter


@contextmanager
def slow_edits(table, seconds):
    """Each edit that is begun meanwhile lands that much later, as after a 429."""

    def slowed(transport):
        request = transport.request

        async def slow_request(self, route, *arguments, **keywords):
            if route.method == "PATCH":
                await table.app.sleep(seconds)
            return await request(self, route, *arguments, **keywords)

        return mock.patch.object(transport, "request", slow_request)

    def queue(lock, acquire=asyncio.Lock.acquire):
        """Or simcord would wait for whatever is queued behind one."""
        taken = acquire(lock)
        return table.env.external_wait(taken, reason="lock") if lock.locked() else taken

    with (
        slowed(FakeHTTPClient),
        slowed(FakeWebhookAdapter),
        mock.patch.object(asyncio.Lock, "acquire", queue),
    ):
        yield


@contextmanager
def watching(before):
    """Calls `before(method, path, body, files)` ahead of each request."""
    dispatch = router.dispatch

    def watched(backend, method, path, **keywords):
        before(method, path, keywords.get("json") or {}, keywords.get("files") or [])
        return dispatch(backend, method, path, **keywords)

    with mock.patch.object(router, "dispatch", watched):
        yield


class Thread:
    """While it is archived it takes no edit, and a post reopens it unless it is locked."""

    def __init__(self, table, *, in_a_forum):
        self._table, backend = table, table.env.backend
        for role in backend.get_guild(table.guild.id).roles.values():
            role.permissions |= discord.Permissions(send_messages_in_threads=True).value
            update = {"guild_id": str(table.guild.id), "role": role_payload(role)}
            backend.emit("GUILD_ROLE_UPDATE", update)
        parent = table.guild.create_forum_channel("forum") if in_a_forum else table.channel
        self._thread = backend.create_thread(parent.id, "gossip", table.alice.id)
        self.channel = ChannelHandle(table.env, table.guild, self._thread)
        self.refused_edits = 0

    @property
    def is_archived(self):
        return self._thread.thread_metadata.archived

    async def becomes(self, **state):
        self._set(**state)
        await self._table.env.settle()

    def keep_the_rules(self, method, path, body, files):
        route, subject, *rest = path.strip("/").split("/")
        if route == "webhooks":
            backend = self._table.env.backend
            subject = backend.interactions[backend.interaction_tokens[rest[0]]].channel_id
        if (
            not self.is_archived
            or str(subject) != str(self._thread.id)
            or method in ("GET", "DELETE")
        ):
            return
        if method == "PATCH" or self._thread.thread_metadata.locked:
            self.refused_edits += method == "PATCH"
            raise BackendError(400, 50083, "Thread is archived")
        self._set(archived=False)

    def _set(self, **state):
        self._table.env.backend.edit_channel(self._thread.id, {}, thread_metadata=state)
