"""The real bot, with real SQLite, seated at a simulated Discord with three players."""

import asyncio
import itertools
import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from unittest import mock

import discord
import simcord
from simcord.backend.serializers import guild_create_payload
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.client import Grue
from bot.core.app import build_app
from bot.demo.locales import send_locales
from bot.installed import FEATURES
from bot.settings import Settings
from bot.store import explorers
from game.exploring.scene import Scene
from tests.support.databases import bytes_of
from tests.support.worlds import YARD_PATH

SETTLE_SECONDS = 30
COMMANDS_IN_FORMAT = {1: 23, 2: 31}


class Message:
    """A live view of one of the bot's messages."""

    def __init__(self, sent):
        self.sent = sent

    @property
    def private(self):
        return self.sent.ephemeral

    @property
    def components(self):
        return list(walk_components(self.sent.components))

    @property
    def markup(self):
        return "\n".join(part["content"] for part in self.components if "content" in part)

    @property
    def text(self):
        """As a player reads it: escapes resolved, and bold and small print dropped."""
        markup = re.sub(r"(?<!\\)<(/\w+):\d+>", r"`\1`", self.markup)
        return re.sub(r"\\(.)|\*\*|^-# ", lambda m: m[1] or "", markup, flags=re.MULTILINE)

    @property
    def buttons(self):
        return [part for part in self.components if "label" in part and "style" in part]

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    @property
    def menus(self):
        return [part for part in self.components if "placeholder" in part]

    @property
    def options(self):
        return [option["label"] for menu in self.menus for option in menu.get("options", [])]

    @property
    def pictures(self):
        """The alt text of each picture, by its file's name or its address."""
        shown = [part for part in self.components if "media" in part]
        shown += [item for part in self.components for item in part.get("items", [])]
        return {item["media"]["url"].rsplit("/", 1)[-1]: item["description"] for item in shown}

    @property
    def pinged(self):
        stored = self.sent._message
        return {
            *stored.ping_user_ids,
            *stored.ping_role_ids,
            *["everyone"] * stored.mention_everyone,
        }

    def control(self, label, nth=0):
        """The id of the button with that label, or failing that, with it inside its label."""
        exact = [button for button in self.buttons if button["label"] == label]
        found = exact or [button for button in self.buttons if label in button["label"]]
        assert found, f"no {label!r} among {self.labels}"
        return found[nth]["custom_id"]

    def frozen(self):
        """The message as a phone that has not caught up would still show it."""
        return self.sent.components


class Answer(Message):
    """Everything that came of one interaction. As a message, it is the main response."""

    def __init__(self, result):
        self.result = result

    @property
    def sent(self):
        return self.result.response

    @property
    def followups(self):
        return [Message(sent) for sent in self.result.followups]


class Player:
    def __init__(self, table, actor):
        self.table = table
        self.actor = actor
        self.id = actor.id

    def sets_discord_to(self, locale):
        self.table.locales[self.id] = locale

    async def types(self, command, /, **options):
        options = {k: v.actor if isinstance(v, Player) else v for k, v in options.items()}
        return Answer(await self.actor.slash(self.table.channel, command, **options))

    async def taps(self, message, label, nth=0):
        return Answer(await self.actor.click(message.sent, custom_id=message.control(label, nth)))

    async def taps_outdated(self, message, components, label):
        """Presses a button that the message showed earlier, as `frozen` recorded it."""
        stored = message.sent._message
        present, stored.components = stored.components, components
        emit = self.table.env.backend.emit

        def restore_and_emit(*arguments, **keywords):
            if arguments[0] == "INTERACTION_CREATE":
                stored.components = present
            emit(*arguments, **keywords)

        with mock.patch.object(self.table.env.backend, "emit", restore_and_emit):
            return await self.taps(message, label)

    async def presses(self, message, control_id):
        """Sends a press with that id, as if the message had such a button, though it has none."""
        stored = message.sent._message
        button = {"type": 2, "style": 2, "label": "?", "custom_id": control_id}
        present, stored.components = stored.components, [{"type": 1, "components": [button]}]
        emit = self.table.env.backend.emit

        def restore_and_emit(event, payload, *arguments, **keywords):
            if event == "INTERACTION_CREATE":
                stored.components = payload["message"]["components"] = present
            emit(event, payload, *arguments, **keywords)

        with mock.patch.object(self.table.env.backend, "emit", restore_and_emit):
            return await self.taps(message, "?")

    async def picks(self, message, choice, nth=0):
        menu = message.menus[nth]
        if isinstance(choice, Player):
            value = choice.actor
        else:
            value = next(o["value"] for o in menu["options"] if choice in o["label"])
        return Answer(await self.actor.select(message.sent, [value], custom_id=menu["custom_id"]))

    async def fills(self, opened, answers=(), **more):
        """Submits the form that an earlier tap opened."""
        return Answer(await self.actor.submit_modal(opened.result, dict(answers, **more)))

    async def suggestions(self, command, option, typed=""):
        choices = await self.actor.autocomplete(self.table.channel, command, option, typed)
        # simcord lets these two limits through.
        assert len(choices) <= 25
        assert all(len(choice[key]) <= 100 for choice in choices for key in ("name", "value"))
        return choices

    async def exports(self):
        answer = await self.taps(await self.types("privacy"), "Send me a copy")
        return json.loads(self.table.env.backend.cdn.get(answer.sent.attachments[0].url))

    async def deletes(self):
        panel = await self.types("privacy")
        await self.taps(panel, "Delete it")
        await self.taps(panel, "Delete everything")
        return panel

    async def scene(self):
        app = self.table.app
        async with app.store.transaction() as transaction:
            return Scene(app.world, await explorers.peek(transaction, self.id))


class Table:
    def __init__(self, settings, world, shard_count=1):
        self.shard_count = shard_count
        self.settings = settings
        self.world = world
        self.seeds = itertools.count(1)
        self.env = None
        self.locales = {}
        self.features = FEATURES
        self.seconds_between_beats = 1000 * 86_400
        self.bot = self._new_bot()

    @property
    def app(self):
        return self.bot.app

    def seat(self, name, **details):
        return Player(self, self.guild.add_member(self.env.create_user(name, **details)))

    def now(self):
        return self.env.now().timestamp()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def configure(self, **settings):
        """For settings that the bot reads as it goes."""
        self.settings = self.app.settings = replace(self.settings, **settings)

    @asynccontextmanager
    async def stopped(self):
        """Cuts the bot off wherever it is, and afterwards starts a new one on the same database."""
        old = self.bot
        await self.as_the_bot(old.app.outages.beat())
        await self.env.restart_bot(discord.Client(intents=old.intents))
        await old.app.store.close()
        old.app.painter.close()
        yield
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)

    @asynccontextmanager
    async def cut_off(self):
        """The process stays up, but has lost its connection to Discord."""
        await self.as_the_bot(self.bot.on_shard_disconnect(0))
        yield
        await self.as_the_bot(self.bot.on_shard_resumed(0))

    @asynccontextmanager
    async def removed(self):
        """The bot is put out of the server, and afterwards invited back."""
        await self.gateway("GUILD_DELETE", {"id": str(self.guild.id)})
        yield
        await self.invite_back()

    async def invite_back(self):
        backend = self.env.backend
        await self.gateway(
            "GUILD_CREATE", guild_create_payload(backend, backend.guilds[self.guild.id])
        )

    async def gateway(self, event, payload):
        self.env.backend.emit(event, payload)
        await self.env.settle()

    async def restart(self, *, down_for=0, world=None, **settings):
        async with self.stopped():
            await self.wait(down_for)
            self.world = world or self.world
            self.settings = replace(self.settings, **settings)

    async def at_once(self, *interactions):
        """Delivers all the interactions before the bot has handled any."""
        with mock.patch.object(self.env, "_settle_internal", mock.AsyncMock()):
            answers = [await interaction for interaction in interactions]
        await self.env.settle()
        return answers

    def query(self, sql, *values):
        """Reads through a connection of its own, so it sees only what has been committed."""
        with closing(sqlite3.connect(self.settings.database_path)) as connection:
            return connection.execute(sql, values).fetchall()

    async def as_the_bot(self, work):
        """simcord keeps time only for what the bot has started."""
        with self.env._bot_scope():
            task = asyncio.create_task(work)
        await self.env.settle()
        return await task

    def on_disk(self):
        return bytes_of(self.settings.database_path)

    def public_messages(self):
        return [m for m in self.channel.history() if not m.flags.ephemeral]

    def message(self, message_id):
        """One that the bot has posted in this channel, with or without being asked."""
        stored = self.env.backend.get_message(self.channel.id, message_id)
        return Message(ResponseMessage(self.env, stored))

    def delete(self, message):
        self.env.backend.delete_message(message.sent.channel_id, message.sent.id)

    def edits(self):
        return [request for request in self.env.http_requests if request.method == "PATCH"]

    def unanswered(self):
        return [
            record
            for record in self.env.backend.interactions.values()
            if not record.responded or record.loading
        ]

    def _new_bot(self):
        app = build_app(self.settings)
        app.world = self.world or app.world
        app.new_seed = lambda: next(self.seeds)
        app.now = lambda: discord.utils.utcnow().timestamp()  # simcord sets that clock.
        # Declared this way, the bot's timers move only with `wait`, however slow the machine.
        app.sleep = lambda seconds: self.env.external_wait(asyncio.sleep(seconds), reason="timer")
        # Or a week's wait would take thousands of steps. `stopped` makes the last beat.
        app.outages.seconds_between_beats = self.seconds_between_beats
        return Grue(app, self.features, self.shard_count)


def _number_commands_apart(backend):
    """Or a new command would shift the server's and players' ids, which old databases hold."""
    register, ids = backend.register_commands, itertools.count(10**18)

    def apart(*arguments):
        with mock.patch.object(backend, "snowflake", ids.__next__):
            return register(*arguments)

    backend.register_commands = apart


@asynccontextmanager
async def open_table(folder, world=None, shard_count=1, ids_of_format=2, **settings):
    settings = {"world_path": YARD_PATH, "database_path": folder / "grue.db", **settings}
    table = Table(Settings(**settings), world, shard_count)
    env = table.env = simcord.Env(table.bot, settle_timeout=SETTLE_SECONDS)
    env._validate_idle = lambda _: 0.003  # Or it notices only every 50 ms that the bot is waiting.
    try:
        _number_commands_apart(env.backend)
        send_locales(env, table.locales)
        await env.start()
        for _ in range(COMMANDS_IN_FORMAT[ids_of_format]):
            env.backend.snowflake()
        table.guild = env.create_guild("The Round Table")
        table.channel = table.guild.create_text_channel("tavern")
        table.alice, table.bob, table.carol = map(table.seat, ("Alice", "Bob", "Carol"))
        await env.settle()
        yield table
    finally:
        await env.shutdown()
        await table.app.store.close()
        table.app.painter.close()
