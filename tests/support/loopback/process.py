"""The real program, in a process of its own, pointed at the loopback server."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager

from tests.support import ROOT
from tests.support.loopback.payloads import TOKEN
from tests.support.loopback.waiting import PATIENCE_SECONDS
from tests.support.worlds import YARD_PATH


class BotProcess:
    def __init__(self, process, log_path):
        self.process = process
        self._log_path = log_path

    @property
    def output(self):
        return self._log_path.read_text("utf-8", "replace")

    async def exit_status(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE_SECONDS)


@asynccontextmanager
async def bot_process(loopback, folder, *arguments, module="tests.support.launch", **settings):
    """`module` takes the port first, and must call `point_at_loopback` with it."""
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
            *(sys.executable, "-m", module, str(loopback.port), *arguments),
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


async def wait_until_ready(loopback, bot):
    try:
        await asyncio.wait_for(loopback.ready.wait(), PATIENCE_SECONDS)
    except TimeoutError:
        raise AssertionError(f"The bot did not start:\n{bot.output}") from None


@asynccontextmanager
async def ready_bot(loopback, folder, *arguments, **settings):
    async with bot_process(loopback, folder, *arguments, **settings) as bot:
        await wait_until_ready(loopback, bot)
        yield bot
