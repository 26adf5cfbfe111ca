"""A gateway and REST server on 127.0.0.1, for what simcord skips: signals, retries and logins."""

import asyncio
import itertools
import json
import os
import sys
from contextlib import asynccontextmanager

import discord
from aiohttp import WSMsgType, web

from tests.support import ROOT
from tests.support.worlds import YARD_PATH

TOKEN = "loopback.not-a-real-token.123"
APPLICATION_ID = 900
CHANNEL_ID = 800
GUILD_ID = 700
PATIENCE_SECONDS = 60


def user(user_id, **details):
    return {
        "id": str(user_id),
        "username": f"player{user_id}",
        "discriminator": "0",
        "avatar": None,
        **details,
    }


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": None, "flags": 0, "permissions": "0"}


BOT_USER = user(APPLICATION_ID, bot=True)


def reply(content, status=200):
    # discord.py reads a body as JSON only if the type has no charset.
    headers = {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(body=json.dumps(content).encode(), status=status, headers=headers)


async def until(condition):
    """Fails with TimeoutError if it never comes true."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def payload_of(request):
    if request.content_type == "application/json":
        return await request.json()
    return json.loads((await request.post())["payload_json"])


class Loopback:
    def __init__(self):
        self.close_code = None
        """If set, the gateway answers a login by closing with this code."""
        self.ready = asyncio.Event()
        self.messages = {}
        self.callback_types = []
        self._ids = itertools.count(1_000_000)
        self._sequence = itertools.count(1)
        self._answers = {}
        self._originals = {}
        self._socket = None

    def application(self):
        app = web.Application()
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/v10/users/@me", self._login),
                web.get("/api/v10/oauth2/applications/@me", self._about),
                web.put("/api/v10/applications/{id}/commands", self._register),
                web.post("/api/v10/interactions/{id}/{token}/callback", self._callback),
                web.post("/api/v10/webhooks/{id}/{token}", self._follow_up),
                web.patch("/api/v10/webhooks/{id}/{token}/messages/@original", self._edit),
            ]
        )
        return app

    async def command(self, user_id, name, *, opponent=None, **options):
        """Sends a slash command, and returns the message that answers it."""
        data = {"id": "1", "name": name, "type": 1}
        data["options"] = [{"name": k, "type": 3, "value": v} for k, v in options.items()]
        if opponent:
            data["options"].append({"name": "opponent", "type": 6, "value": str(opponent)})
            data["resolved"] = {"users": {str(opponent): user(opponent)}}
        return await self._interact(user_id, {"type": 2, "data": data})

    async def press(self, user_id, message, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(user_id, {"type": 3, "data": data, "message": message})

    async def _interact(self, user_id, payload):
        interaction_id = next(self._ids)
        token = f"interaction-secret-{interaction_id}"
        answer = self._answers[token] = asyncio.get_running_loop().create_future()
        if "message" in payload:
            self._originals[token] = payload["message"]
        await self._dispatch(
            "INTERACTION_CREATE",
            {
                "id": str(interaction_id),
                "application_id": str(APPLICATION_ID),
                "token": token,
                "version": 1,
                "guild_id": str(GUILD_ID),
                "channel": {"id": str(CHANNEL_ID), "type": 0, "name": "tavern", "position": 0},
                "member": member(user_id),
                "context": 0,
                "app_permissions": str(discord.Permissions(attach_files=True).value),
                "attachment_size_limit": 10 * 2**20,
                **payload,
            },
        )
        return await asyncio.wait_for(answer, PATIENCE_SECONDS)

    async def _dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            operation = frame.json()["op"] if frame.type is WSMsgType.TEXT else None
            if operation == 1:
                await socket.send_json({"op": 11})
            elif operation == 2 and self.close_code:
                await socket.close(code=self.close_code)
            elif operation == 2:
                await self._dispatch(
                    "READY",
                    {
                        "user": BOT_USER,
                        "guilds": [],
                        "session_id": "session",
                        "resume_gateway_url": str(request.url.with_query(None)),
                        "application": {"id": str(APPLICATION_ID), "flags": 0},
                    },
                )
                self.ready.set()
        return socket

    async def _login(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        return reply(BOT_USER)

    async def _about(self, _):
        return reply(
            {
                "id": str(APPLICATION_ID),
                "name": "gRUe",
                "description": "",
                "icon": None,
                "bot_public": False,
                "bot_require_code_grant": False,
                "owner": user(1),
                "verify_key": "",
            }
        )

    async def _register(self, _):
        return reply([])

    async def _callback(self, request):
        token, body = request.match_info["token"], await payload_of(request)
        self.callback_types.append(body["type"])
        if body["type"] in (4, 5):
            self._originals[token] = self._new_message()
        message = self._originals[token]
        if body["type"] in (4, 7):
            self._show(token, body["data"])
        interaction = {"id": request.match_info["id"], "response_message_id": message["id"]}
        return reply({"interaction": interaction})

    async def _follow_up(self, request):
        return reply(self._new_message() | await payload_of(request))

    async def _edit(self, request):
        return reply(self._show(request.match_info["token"], await payload_of(request)))

    def _show(self, token, content):
        message = self._originals[token]
        message |= {
            "components": content["components"],
            "flags": message["flags"] | content["flags"],
        }
        if (answer := self._answers.pop(token, None)) and not answer.done():
            answer.set_result(message)
        return message

    def _new_message(self):
        message_id = next(self._ids)
        message = self.messages[message_id] = {
            "id": str(message_id),
            "channel_id": str(CHANNEL_ID),
            "author": BOT_USER,
            "type": 20,
            "content": "",
            "flags": 0,
            "components": [],
            "attachments": [],
            "embeds": [],
        }
        return message


class BotProcess:
    def __init__(self, process, log_path):
        self.process = process
        self._log_path = log_path

    @property
    def output(self):
        return self._log_path.read_text("utf-8")

    async def exit_status(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE_SECONDS)


@asynccontextmanager
async def serve_loopback():
    loopback = Loopback()
    runner = web.AppRunner(loopback.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    loopback.port = runner.addresses[0][1]
    try:
        yield loopback
    finally:
        await runner.cleanup()


@asynccontextmanager
async def bot_process(loopback, folder, *arguments, **settings):
    """The real program, in a process of its own, pointed at the loopback server."""
    loopback.ready.clear()
    environment = {
        "PATH": os.environ["PATH"],
        "PYTHONPATH": str(ROOT),
        "DISCORD_TOKEN": TOKEN,
        "WORLD_PATH": str(YARD_PATH),
        **settings,
    }
    log_path = folder / "output.log"
    with log_path.open("wb") as log:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.support.launch", str(loopback.port), *arguments),
            cwd=folder,
            env=environment,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        yield BotProcess(process, log_path)
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


@asynccontextmanager
async def ready_bot(loopback, folder, *arguments, **settings):
    async with bot_process(loopback, folder, *arguments, **settings) as bot:
        try:
            await asyncio.wait_for(loopback.ready.wait(), PATIENCE_SECONDS)
        except TimeoutError:
            raise AssertionError(f"The bot did not start:\n{bot.output}") from None
        yield bot
