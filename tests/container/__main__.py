"""`make container-trial`: builds the image, and hosts a game in it. Needs root and buildah."""

import argparse
import asyncio
import signal
import tempfile
import time
from pathlib import Path
from unittest import mock

from aiohttp import web

from game.language.catalogues import ENGLISH, shipped
from game.language.speech import say, speaking
from game.world.loading import load_world
from game.world.translating import in_language
from tests.container.image import build, fresh_container
from tests.support import FIXTURES
from tests.support.databases import sql
from tests.support.loopback import serve_loopback, until
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.payloads import text_of
from tests.support.loopback.process import wait_until_ready

PATIENCE_SECONDS = 180


async def health_says(container, status, words):
    began = time.monotonic()
    async with asyncio.timeout(PATIENCE_SECONDS):
        while words not in (answer := await container.health())[1]:  # noqa: ASYNC110
            await asyncio.sleep(2)
    assert answer[0] == status, answer
    print(f"  after {time.monotonic() - began:.0f} s: {answer[1].splitlines()[0]}", flush=True)


async def succeeds(container, *command, given=b""):
    status, output = await container.run(*command, given=given)
    assert status == 0, output
    return output


async def stop(bot, status):
    began = time.monotonic()
    bot.signal(signal.SIGTERM)
    assert await bot.exit_status() == status
    print(f"  SIGTERM: exit {status} after {time.monotonic() - began:.1f} s", flush=True)


def explorers(volume):
    return sorted(user for (user,) in sql(volume / "grue.db", "SELECT user_id FROM explorers"))


async def play_and_back_up(container, loopback, volume):
    """Plays as an unprivileged user, and is backed up meanwhile."""
    assert (await succeeds(container, "id", "-u")).strip() == "10001"
    assert (await container.run("touch", "/opt/grue/bin/grue"))[0] != 0
    async with container.bot(loopback) as bot:
        await wait_until_ready(loopback, bot)
        await health_says(container, 0, "is connected")
        assert Path(f"/proc/{bot.pid}").stat().st_uid == 10001  # noqa: ASYNC240
        await loopback.command(1, "look")
        await until(lambda: loopback.messages.pictures.uploads)
        await succeeds(container, "grue", "backup", "monday.db")
        await loopback.command(2, "look")
        await stop(bot, 0)
    assert "All that was saved is in /data/grue.db" in bot.output
    assert "WARNING" not in bot.output, bot.output


async def languages(container, loopback, volume):
    """It has every language's catalogues, for the cards and for the world."""
    async with container.bot(loopback) as bot:
        await wait_until_ready(loopback, bot)
        for player, code in enumerate(shipped(), 100):
            loopback.locales[player] = "en-GB" if code == ENGLISH else code
            with speaking(code):
                world = in_language(load_world())
                room, title = world.rooms[world.start].name, say("Language")
            assert room in text_of(card := await loopback.command(player, "look")), code
            assert title in text_of(await loopback.press(player, card, "grue:languages")), code
            print(f"  {code}: {room}, {title}", flush=True)
        await stop(bot, 0)


async def restore(container, loopback, volume):
    """A new container finds the saves, and restores a backup that is piped in."""
    assert explorers(volume) == [1, 2]
    script = "cat > incoming.db && grue restore incoming.db && rm incoming.db"
    await succeeds(container, "sh", "-c", script, given=(volume / "monday.db").read_bytes())
    async with container.bot(loopback) as bot:
        await wait_until_ready(loopback, bot)
        await loopback.command(3, "look")
        await stop(bot, 0)
    assert explorers(volume) == [1, 3]


async def upgrade(container, loopback, volume):
    """The first release's saves are backed up and upgraded."""
    old = (FIXTURES / "format-1.db").read_bytes()
    await succeeds(container, "sh", "-c", "cat > old.db && grue restore old.db", given=old)
    before = explorers(volume)
    async with container.bot(loopback) as bot:
        await health_says(container, 0, "is connected")
        await stop(bot, 0)
    assert explorers(volume) == before != []
    assert list(volume.glob("grue.db-backups/before-upgrade-*-format-1.db"))


async def dead_gateway(container, loopback, volume):
    """A gateway that falls silent without closing is noticed, and so is a frozen bot."""
    async with container.bot(loopback) as bot:
        await health_says(container, 0, "is connected")
        with (
            mock.patch.object(web.WebSocketResponse, "send_json", mock.AsyncMock()),
            mock.patch.object(Gateway, "_resume", mock.AsyncMock()),
        ):
            await health_says(container, 1, "lost its connection")
        loopback.gateway.drop()
        await health_says(container, 0, "is connected")
        bot.signal(signal.SIGSTOP)
        await health_says(container, 1, "no sign of life")
        bot.signal(signal.SIGCONT)
        await health_says(container, 0, "is connected")
        bot.signal(signal.SIGKILL)
        await health_says(container, 1, "No bot is running")
    async with container.bot(loopback) as bot:
        await until(lambda: "The last run was cut off" in bot.output)
        await stop(bot, 0)


async def waits(container, loopback, words, **settings):
    async with container.bot(loopback, **settings) as bot:
        await until(lambda: "waiting to be stopped" in bot.output)
        assert words in bot.output
        await health_says(container, 1, "No bot is running")
        await stop(bot, 78)
    assert not loopback.ready.is_set()


async def bad_token(container, loopback, volume):
    """With a bad token it waits instead of exiting."""
    await waits(container, loopback, "Discord rejected DISCORD_TOKEN", DISCORD_TOKEN="wrong")


async def no_volume(container, loopback, volume):
    """With no volume it refuses to start, unless it is overruled."""
    await waits(container, loopback, "Mount a volume at /data")
    async with container.bot(loopback, ALLOW_TEMPORARY_DISK="on") as bot:
        await health_says(container, 0, "is connected")
        await stop(bot, 0)
    assert "This host will wipe /data/grue.db" in bot.output


async def try_out(folder):
    async with serve_loopback() as loopback:
        for step in (
            *(play_and_back_up, restore, upgrade, languages),
            *(bad_token, no_volume, dead_gateway),
        ):
            print(step.__doc__, flush=True)
            volume = None if step is no_volume else folder / "volume"
            with fresh_container(folder, volume) as container:
                await step(container, loopback, volume)
    print("All is well.")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("base", metavar="BASE_IMAGE")
build(parser.parse_args().base)
with tempfile.TemporaryDirectory() as scratch:
    asyncio.run(try_out(Path(scratch)))
