"""The websocket: logins, heartbeats, and sessions that can be resumed."""

import asyncio
import itertools
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.loopback.payloads import APPLICATION_ID, BOT_USER, guild
from tests.support.loopback.waiting import until

HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11
MOST_EVENTS_KEPT = 1000
SECONDS_TO_RESUME = 0.3
"""Long enough that some events are missed."""


class Gateway:
    """One shard."""

    def __init__(self, number=0, servers=()):
        self.close_code = None
        """If set, a login is answered by closing with this code."""
        self.ready = asyncio.Event()
        self.is_reachable, self.is_awaited = True, False
        """While it is out of reach, a bot that wants to resume is kept waiting."""
        self.resumes = self.missed = self.repeated = 0
        self._servers = servers
        self._sessions = (f"{number}-{count}" for count in itertools.count(1))
        self._session = None
        self._sequence = itertools.count(1)
        self._events = deque(maxlen=MOST_EVENTS_KEPT)
        self._socket = self._transport = None
        self._overlap = 0

    async def dispatch(self, event, data):
        number = next(self._sequence)
        frame = json.dumps({"op": 0, "t": event, "s": number, "d": data})
        if event == "INTERACTION_CREATE":
            self._events.append((number, frame))
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_str(frame)

    def drop(self, overlap=0):
        """Cuts the connection. The replay then also repeats that many events that had arrived."""
        self._overlap, self._socket = overlap, None
        self._transport.abort()

    async def take(self, request, socket, sent):
        self._transport = request.transport
        if sent["op"] == RESUME:
            await self._resume(socket, sent["d"])
        elif self.close_code:
            await socket.close(code=self.close_code)
        else:
            await self._identify(socket, sent["d"], str(request.url.with_query(None)))

    async def _identify(self, socket, login, url):
        self._session = next(self._sessions)
        self._socket, self._sequence = socket, itertools.count(1)
        self._events.clear()
        await self.dispatch(
            "READY",
            {
                "user": BOT_USER,
                "guilds": [{"id": str(each.id), "unavailable": True} for each in self._servers],
                "shard": login.get("shard", [0, 1]),
                "session_id": self._session,
                "resume_gateway_url": url,
                "application": {"id": str(APPLICATION_ID), "flags": 0},
            },
        )
        for server in self._servers:
            await self.dispatch("GUILD_CREATE", guild(server))
        self.ready.set()

    async def _resume(self, socket, login):
        if login["session_id"] != self._session:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        self.is_awaited = True
        await asyncio.sleep(SECONDS_TO_RESUME)
        await until(lambda: self.is_reachable)
        self.is_awaited = False
        self.resumes += 1
        last = login["seq"] - self._overlap
        # More may be dispatched while these are sent.
        while events := [event for event in self._events if event[0] > last]:
            for last, frame in events:
                self.missed += last > login["seq"]
                self.repeated += last <= login["seq"]
                await socket.send_str(frame)
        self._socket = socket
        await self.dispatch("RESUMED", {})


async def serve_shards(shards, request):
    """A connection becomes one shard's when it logs in or resumes."""
    socket = web.WebSocketResponse()
    with suppress(ConnectionError):
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            sent = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
            if sent["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif sent["op"] == IDENTIFY:
                number, _ = sent["d"].get("shard", (0, 1))
                await shards[number].take(request, socket, sent)
            elif sent["op"] == RESUME:
                number, _ = sent["d"]["session_id"].split("-")
                await shards[int(number)].take(request, socket, sent)
    return socket
