"""Interactions and their messages, under Discord's rules for answering and editing them."""

import asyncio
import itertools
import time
from contextlib import suppress

from aiohttp import web

from tests.support.cards import refusals
from tests.support.loopback import payloads
from tests.support.loopback.clock import Clock
from tests.support.loopback.payloads import EPHEMERAL, Rejected, controls, payload_of, reply
from tests.support.loopback.pictures import Pictures
from tests.support.loopback.waiting import PATIENCE_SECONDS

SECONDS_TO_RESPOND = 3
TOKEN_SECONDS = 15 * 60
NONCE_SECONDS = 180
REQUESTS_A_SECOND = 50
SEND, THINK, DEFER, UPDATE, FORM = 4, 5, 6, 7, 9
DISCORD_EPOCH = 1_420_070_400


class Exchange:
    """One interaction, and what has come of it."""

    def __init__(self, interaction_id, pressed, issued, channel_id):
        self.id = interaction_id
        self.token = f"{payloads.INTERACTION_TOKEN}-{interaction_id}"
        self.original = pressed
        self.issued = issued
        self.channel_id = channel_id
        self.sent = time.monotonic()
        self.response_seconds = None
        """Until the first response came, even if that was too late."""
        self.response_type = None
        self.message = None
        """The first that was shown in answer. It changes as it is edited."""
        self.form = None
        """As the player's phone shows it."""
        self.cards = []
        """Everything that was shown in answer, as it was then."""
        self.over = asyncio.Event()
        self.metadata = None
        """What a message says of the interaction that made it."""

    @property
    def deferred(self):
        return self.response_type in (THINK, DEFER)

    async def answer(self, patience=PATIENCE_SECONDS):
        """None is what a player sees as "did not respond", or as thinking without end."""
        for seconds in (SECONDS_TO_RESPOND, patience):
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self.over.wait()
            if not self.deferred:
                break
        return self.message


class Messages:
    def __init__(self):
        self.clock = Clock()
        self.by_id = {}
        self.exchanges = {}
        self.callback_types = []
        self.edits = self.channel_edits = 0
        self.on_shown = lambda message: None
        self.pictures = Pictures()
        self.pings = []
        """Everybody who has been notified."""
        self.closed_thread = None
        """If set, the status and code that every edit gets."""
        self.held_choices = {}
        """What each message's menus hold, until it is edited."""
        self.posts = []
        """The messages that the bot has posted with no interaction."""
        self.channel_requests = []
        """When each came. These count towards the global limit."""
        self._nonces = {}
        self._forms = {}
        self._ids = itertools.count(1)

    def routes(self):
        original = "/api/v10/webhooks/{id}/{token}/messages/@original"
        return [
            web.post("/api/v10/interactions/{id}/{token}/callback", self._callback),
            web.post("/api/v10/webhooks/{id}/{token}", self._follow_up),
            web.get(original, self._read),
            web.get("/api/v10/channels/{channel}/messages/{id}", self._read),
            web.patch(original, self._edit),
            web.delete(original, self._delete),
            web.delete("/api/v10/webhooks/{id}/{token}/messages/{message}", self._delete_by_id),
            web.delete("/api/v10/channels/{channel}/messages/{message}", self._delete_by_id),
            web.patch("/api/v10/channels/{channel}/messages/{id}", self._edit_in_channel),
            web.post("/api/v10/channels/{channel}/messages", self._post),
            web.post("/api/v10/users/@me/channels", self._open_dm),
            web.get("/api/v10/guilds/{guild}/members/{user}", self._member),
        ]

    def begin(self, pressed=None, channel_id=payloads.CHANNEL_ID):
        exchange = Exchange(self._snowflake(), pressed, self.clock.now(), channel_id)
        self.exchanges[exchange.token] = exchange
        return exchange

    def exists(self, message):
        return int(message["id"]) in self.by_id

    def delete(self, message):
        self.by_id.pop(int(message["id"]), None)

    def has_expired(self, exchange):
        return self.clock.now() >= exchange.issued + TOKEN_SECONDS

    async def _callback(self, request):
        body, exchange = await payload_of(request), self.exchanges[request.match_info["token"]]
        if exchange.response_type:
            raise Rejected(400, 40060, "Interaction has already been acknowledged.")
        seconds = time.monotonic() - exchange.sent
        exchange.response_seconds = exchange.response_seconds or seconds
        if seconds > SECONDS_TO_RESPOND:
            raise Rejected(404, 10062, "Unknown interaction")
        kind, content = body["type"], body.get("data") or {}
        if kind in (SEND, THINK):
            exchange.original = self._new_answer(content, exchange)
        if kind in (SEND, UPDATE):
            self._show(exchange.original, content, exchange)
        if kind == SEND:
            self._notify(content)
        if kind == FORM:
            exchange.form = self._forms.setdefault(content["custom_id"], content)
            exchange.over.set()
        exchange.response_type = kind
        self.callback_types.append(kind)
        about = {"id": str(exchange.id)}
        if message := exchange.original:
            about["response_message_id"] = message["id"]
            about["response_message_ephemeral"] = bool(message["flags"] & EPHEMERAL)
        resource = {"type": kind, "message": message} if kind in (SEND, UPDATE) else None
        return reply({"interaction": about, "resource": resource})

    async def _follow_up(self, request):
        content, exchange = await payload_of(request), self._holder(request)
        # The first follow-up takes the place of "thinking", and is as public as that was.
        thinking = exchange.response_type == THINK and not exchange.cards
        message = exchange.original if thinking else self._new_answer(content, exchange)
        if not thinking:
            self._notify(content)
        return reply(self._show(message, content, exchange))

    async def _edit(self, request):
        content, exchange = await payload_of(request), self._holder(request)
        self.edits += 1
        return reply(self._show(exchange.original, content, exchange))

    async def _read(self, request):
        if "token" in request.match_info:
            number = self._holder(request).original["id"]
        else:
            self._count_globally()
            number = request.match_info["id"]
        if int(number) not in self.by_id:
            raise Rejected(404, 10008, "Unknown Message")
        return reply(self.by_id[int(number)])

    async def _delete(self, request):
        self.delete(self._holder(request).original)
        return web.Response(status=204)

    async def _delete_by_id(self, request):
        if "token" in request.match_info:
            self._holder(request)
        else:
            self._count_globally()
        if self.by_id.pop(int(request.match_info["message"]), None) is None:
            raise Rejected(404, 10008, "Unknown Message")
        return web.Response(status=204)

    async def _post(self, request):
        self._count_globally()
        content = await payload_of(request)
        nonce = content.get("nonce") if content.get("enforce_nonce") else None
        when, message = self._nonces.get(nonce, (0, None))
        if nonce is None or self.clock.now() - when > NONCE_SECONDS:
            message = self._show(self._new(content, request.match_info["channel"]), content)
            self._notify(content)
            self._nonces[nonce] = self.clock.now(), message
            self.posts.append(message)
        return reply(message)

    async def _open_dm(self, request):
        """The channel has its user's id."""
        self._count_globally()
        user = (await payload_of(request))["recipient_id"]
        return reply({"id": str(user), "type": 1, "recipients": [payloads.user(user)]})

    async def _member(self, request):
        self._count_globally()
        return reply(payloads.member(request.match_info["user"]))

    def _count_globally(self):
        self.channel_requests.append(now := self.clock.now())
        latest = self.channel_requests[-REQUESTS_A_SECOND - 1 :]
        if len(latest) > REQUESTS_A_SECOND and now - latest[0] < 1:
            raise Rejected(429, 0, "Over the global rate limit")

    async def _edit_in_channel(self, request):
        self._count_globally()
        content, message = await payload_of(request), self.by_id.get(int(request.match_info["id"]))
        if message is None or message["flags"] & EPHEMERAL:
            raise Rejected(404, 10008, "Unknown Message")
        self.channel_edits += 1
        return reply(self._show(message, content))

    def _holder(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        if not exchange.response_type:
            raise Rejected(404, 10015, "Unknown Webhook")
        if self.has_expired(exchange):
            raise Rejected(401, 50027, "Invalid Webhook Token")
        return exchange

    def _snowflake(self):
        return int(1000 * (self.clock.now() - DISCORD_EPOCH)) << 22 | next(self._ids) % 2**22

    def _notify(self, content):
        """Only a new message does, and never an edit."""
        allowed = content.get("allowed_mentions", {}).get("users", ())
        self.pings += [int(user) for user in allowed if f"<@{user}>" in str(content)]

    def _new(self, content, channel_id):
        number = self._snowflake()
        self.by_id[number] = payloads.blank_message(number, content.get("flags", 0), channel_id)
        return self.by_id[number]

    def _new_answer(self, content, exchange):
        message = self._new(content, exchange.channel_id)
        message["interaction_metadata"] = exchange.metadata
        return message

    def _show(self, message, content, exchange=None):
        if not self.exists(message):
            raise Rejected(404, 10008, "Unknown Message")
        if self.closed_thread and message["components"]:
            raise Rejected(*self.closed_thread, "Thread is closed")
        if any(c.get("min_values") == 0 and c.get("required", True) for c in controls(content)):
            raise Rejected(400, 50035, "A menu that may be empty must not be required")
        for refusal in refusals(content):
            raise Rejected(400, 50035, refusal)
        message["attachments"] = self.pictures.attach(message, content)
        message["components"] = content.get("components", [])
        message["flags"] |= content.get("flags", 0) & ~EPHEMERAL
        self.held_choices.pop(message["id"], None)
        if exchange:
            exchange.message = exchange.message or message
            exchange.cards.append(dict(message))
            exchange.over.set()
        self.on_shown(message)
        return message
