"""The server as a whole, and what a player can do through it."""

from collections import Counter
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.gateway import Gateway, serve_shards
from tests.support.loopback.messages import Messages
from tests.support.loopback.payloads import TOKEN, Rejected, Server, controls, reply

WHOLE_NUMBERS = ("hour", "number")
"""The options that are not text."""


class Loopback:
    def __init__(self, servers=(), shards=1):
        """Anybody who is in none of the servers plays in one that the bot has not joined."""
        self.port = None
        self.shards = [
            Gateway(number, [each for each in servers if each.shard_among(shards) == number])
            for number in range(shards)
        ]
        self.gateway = self.shards[0]
        self.homes = {user: each for each in servers for user in (*each.members, *each.admins)}
        self.messages = Messages()
        self.ready = self.gateway.ready
        self.callback_types = self.messages.callback_types
        self.rejections = Counter()
        self.registrations_to_refuse = self.registrations = 0
        self.locales = {}
        """By player, for those whose Discord is not in English."""
        self.interfere = None
        """If set, it is given each request about a message, and the handler that it was for."""

    @property
    def close_code(self):
        return self.gateway.close_code

    @close_code.setter
    def close_code(self, code):
        self.gateway.close_code = code

    def application(self):
        app = web.Application(middlewares=[self._handle], client_max_size=25 * 2**20)
        app.add_routes(
            [
                web.get("/gateway", partial(serve_shards, self.shards)),
                web.get("/api/v10/gateway/bot", self._where_to_connect),
                web.get("/api/v10/users/@me", self._login),
                web.get("/api/v10/oauth2/applications/@me", self._about),
                web.put("/api/v10/applications/{id}/commands", self._register),
                *self.messages.routes(),
            ]
        )
        return app

    def home_of(self, user_id):
        return self.homes.get(user_id, Server())

    def shard_of(self, user_id):
        return self.shards[self.home_of(user_id).shard_among(len(self.shards))]

    async def command(self, user_id, name, **options):
        """Sends a slash command, and returns the message that answers it."""
        return await _answered(await self.send_command(user_id, name, **options))

    async def press(self, user_id, message, custom_id, choice=None):
        return await _answered(await self.send_press(user_id, message, custom_id, choice))

    async def tap(self, user_id, message, act):
        """Presses the message's first control for that action."""
        return await self.press(user_id, message, controls(message, act)[0]["custom_id"])

    async def choose(self, user_id, message, custom_id, choice):
        """As an app does, this sends nothing, and returns None, if the menu holds that already."""
        held = self.messages.held_choices.setdefault(message["id"], {})
        if held.get(custom_id) == choice:
            return None
        held[custom_id] = choice
        return await self.press(user_id, message, custom_id, choice)

    async def open_form(self, user_id, message, act):
        exchange = await self.send_press(user_id, message, controls(message, act)[0]["custom_id"])
        await exchange.answer()
        return exchange.form

    async def submit(self, user_id, message, form, **changes):
        return await _answered(await self.send_form(user_id, message, form, **changes))

    async def send_form(self, user_id, message, form, **changes):
        """Sends what the form shows, with those changes."""
        fields = [label["component"] for label in form["components"]]
        answers = [
            {
                "type": 18,
                "component": {
                    "type": 4,
                    "custom_id": (name := field["custom_id"]),
                    "value": changes.get(name, field.get("value", "")),
                },
            }
            for field in fields
        ]
        data = {"custom_id": form["custom_id"], "components": answers}
        return await self._send(user_id, {"type": 5, "data": data, "message": message})

    async def send_command(self, user_id, name, *, opponent=None, **options):
        """Returns the exchange at once, for a caller to whom no answer is an outcome too."""
        data = {"id": "1", "name": name, "type": 1}
        data["options"] = [
            {"name": key, "type": 4, "value": value}
            if key in WHOLE_NUMBERS
            else {"name": key, "type": 3, "value": str(value)}
            for key, value in options.items()
        ]
        if opponent:
            data["options"].append({"name": "opponent", "type": 6, "value": str(opponent)})
            data["resolved"] = {"users": {str(opponent): payloads.user(opponent)}}
        return await self._send(user_id, {"type": 2, "data": data})

    async def send_press(self, user_id, message, custom_id, choice=None):
        data = {"custom_id": custom_id, "component_type": 2}
        if choice is not None:
            data |= {"component_type": 3, "values": [str(choice)]}
        return await self._send(user_id, {"type": 3, "data": data, "message": message})

    async def _send(self, user_id, payload):
        server = self.home_of(user_id)
        exchange = self.messages.begin(payload.get("message"), server.channel_id)
        sender = payloads.user(user_id)
        exchange.metadata = {"id": str(exchange.id), "type": payload["type"], "user": sender}
        envelope = payloads.interaction(exchange.id, exchange.token, user_id, server)
        envelope["locale"] = self.locales.get(user_id, "en-US")
        await self.shard_of(user_id).dispatch("INTERACTION_CREATE", envelope | payload)
        return exchange

    @web.middleware
    async def _handle(self, request, handler):
        try:
            if self.interfere and request.method in ("POST", "PATCH", "DELETE"):
                return await self.interfere(request, handler)
            return await handler(request)
        except Rejected as rejection:
            status, code, words = rejection.args
            self.rejections[words] += 1
            delay = {"retry_after": 1, "global": True} if status == 429 else {}
            return reply({"message": words, "code": code, **delay}, status)
        except ConnectionError:  # The bot was killed in mid-request.
            return web.Response(status=400)

    async def _where_to_connect(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = f"ws://127.0.0.1:{self.port}/gateway"
        return reply({"url": url, "shards": len(self.shards), "session_start_limit": limit})

    async def _login(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        return reply(payloads.BOT_USER)

    async def _about(self, _):
        return reply(payloads.APPLICATION)

    async def _register(self, _):
        if self.registrations_to_refuse:
            self.registrations_to_refuse -= 1
            raise Rejected(503, 0, "Service Unavailable")
        self.registrations += 1
        return reply([])


async def _answered(exchange):
    message = await exchange.answer()
    assert message, "The bot did not answer in time."
    return message


@asynccontextmanager
async def serve_loopback(servers=(), shards=1):
    loopback = Loopback(servers, shards)
    runner = web.AppRunner(loopback.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    loopback.port = runner.addresses[0][1]
    try:
        yield loopback
    finally:
        await runner.cleanup()
