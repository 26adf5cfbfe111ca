"""Seats the real bot and three players in simcord, with a database that is thrown away."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from datetime import UTC
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from msgspec import Struct
from PIL import Image
from simcord.backend.cdn import CDN_BASE

from bot.client import Grue
from bot.core.app import App, build_app
from bot.demo.live import LivePreview
from bot.demo.locales import send_locales
from bot.installed import FEATURES
from bot.settings import Settings
from game.daily.calendar import begins_at
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing.canvas import encode

PLAYERS = ("Dame Doris", "Sir Nigel", "Squire Pip")
"""The first owns the server, and is the world's keeper."""
CHANNELS = ("tavern", "tiltyard")
AVATAR_COLOUR = "#f2a93b"
FIRST_PUZZLE = 8
"""The demo starts on its morning: a gentle Monday, with a week in the archive."""
SETTLE_SECONDS = 30


class Simulation(Struct, frozen=True):
    app: App
    guild_id: int
    player_ids: tuple[int, ...]
    live: LivePreview


@asynccontextmanager
async def start_simulation(
    seed: int | None, locales: Sequence[str] = ()
) -> AsyncIterator[Simulation]:
    """The locales are those of the players' Discord, and are dealt round."""
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="grue-demo-"))
        app = build_app(Settings(database_path=Path(folder) / "grue.db"))
        # simcord never closes the bot.
        stack.callback(app.painter.close)
        stack.push_async_callback(app.store.close)
        if seed is not None:
            app.new_seed = itertools.count(seed).__next__

        env = simcord.Env(Grue(app, FEATURES, shard_count=1), settle_timeout=SETTLE_SECONDS)
        avatar = _dress_as_grue(env)
        app.now = lambda: env.now().timestamp()
        # simcord would otherwise sit out a duel's every pause before showing any of it.
        app.sleep = lambda seconds: env.external_wait(asyncio.sleep(seconds), reason="timer")
        app.outages.seconds_between_beats = 366 * 86_400  # Or skipping a day would be slow.
        await env.start()
        stack.push_async_callback(env.shutdown)
        await env.advance_time(begins_at(FIRST_PUZZLE, UTC) + 9 * 3600 - env.now().timestamp())

        users = [env.create_user(name) for name in PLAYERS]
        send_locales(env, dict(zip((user.id for user in users), itertools.cycle(locales))))
        app.settings = replace(app.settings, keeper_ids=frozenset({users[0].id}))
        guild = env.create_guild("The Round Table", owner=users[0])
        channels = {name: guild.create_text_channel(name) for name in CHANNELS}
        players = [guild.add_member(user) for user in users]
        await env.settle()
        preview = env.preview(
            channels[CHANNELS[0]], viewers=players, layout="channel", assets=avatar
        )
        live = LivePreview(env, preview, channels)
        await stack.enter_async_context(preview)
        yield Simulation(app, guild.id, tuple(player.id for player in players), live)


def _dress_as_grue(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """Names the bot, and returns its avatar by the address at which the preview looks for it."""
    user = env.backend.bot_user
    user.name, user.avatar = "gRUe", "grue"
    grue = sprite_image("grue")
    side = max(grue.size) + 6
    face = Image.new("RGB", (side, side), AVATAR_COLOUR)
    face.paste(grue, ((side - grue.width) // 2, (side - grue.height) // 2), grue)
    return {f"{CDN_BASE}/avatars/{user.id}/{user.avatar}.png": ("grue.png", encode(face))}
