"""One life of the bot after another, each on a clock that may have skipped."""

import asyncio
import itertools
import json
import os
import re
import signal
import sys
from contextlib import asynccontextmanager, suppress

from tests.soak.copies import open_a_lone_copy
from tests.soak.forking import CLOCK_FILE
from tests.soak.setting import SERVERS
from tests.soak.stage import PATIENCE_SECONDS
from tests.support import ROOT
from tests.support.loopback import until
from tests.support.loopback.payloads import INTERACTION_TOKEN, TOKEN


def _move_the_clock(stage, seconds, speed=1):
    messages = stage.loopback.messages
    messages.clock = messages.clock.later(seconds, speed)
    (stage.folder / CLOCK_FILE).write_text(str(messages.clock), "utf-8")


class Life:
    def __init__(self, stage, pid, status):
        self.pid, self.status = pid, status
        self.is_ending = False
        self._stage = stage

    async def until_ready(self):
        shards = self._stage.loopback.shards
        await until(
            lambda: self.is_ending or self.status.done() or all(s.ready.is_set() for s in shards),
            PATIENCE_SECONDS,
        )
        assert self.is_ending or not self.status.done(), f"See the log in {self._stage.folder}."

    def skip(self, seconds):
        _move_the_clock(self._stage, seconds)
        os.kill(self.pid, signal.SIGUSR1)

    def end(self, how=signal.SIGKILL):
        self._stage.close_doors()
        self.is_ending = True
        if not self.status.done():
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)

    async def stop(self):
        self.end(signal.SIGTERM)
        await asyncio.wait([self.status], timeout=PATIENCE_SECONDS)
        self._stage.require(self.status.done(), "The bot did not stop when it was asked to.")


class Lives:
    def __init__(self, stage, forker):
        self._stage, self._forker = stage, forker
        # With an empty cache, drawing is the larger part of a life's work.
        self._pictures = itertools.cycle(("on", "off", "off"))

    @asynccontextmanager
    async def next(self, down_for=0, speed=1):
        """Ends in SIGKILL, unless the bot was stopped."""
        stage = self._stage
        stage.lives += 1
        _move_the_clock(stage, down_for, speed)
        settings = {"PICTURES": next(self._pictures)}
        self._forker.stdin.write(f"{json.dumps(settings)}\n".encode())
        life = Life(stage, await self._number(), asyncio.create_task(self._number()))
        try:
            yield life
        finally:
            stage.require(life.is_ending or not life.status.done(), "The bot stopped by itself.")
            life.end()
            status = await life.status
            await asyncio.sleep(0.01)  # For its last words to be read, which may be a login.
            stage.bot_is_gone()
            stage.require(status in (0, -signal.SIGKILL), f"The bot exited with {status}.")
            self._read_log()
            if status == -signal.SIGKILL:
                await open_a_lone_copy(stage)

    async def _number(self):
        return int(await self._forker.stdout.readline())

    def _read_log(self):
        stage, path = self._stage, self._stage.folder / "output.log"
        output = path.read_text("utf-8", "replace") if path.exists() else ""
        path.unlink(missing_ok=True)
        with (stage.folder / "all.log").open("a", encoding="utf-8") as log:
            log.write(output)
        stage.require(not re.search(f"{TOKEN}|{INTERACTION_TOKEN}", output), "A token was logged.")
        stage.require("Traceback" not in output, "The log has a traceback.")


@asynccontextmanager
async def lives_of(stage):
    forker = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.soak.forking", str(stage.loopback.port), "run"),
        cwd=stage.folder,
        env={
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": TOKEN,
            "WORLD_PATH": str(stage.folder / "world.toml"),
            "KEEPER_IDS": ",".join(str(server.admins[0]) for server in SERVERS),
            "ROUND_SECONDS": "0.1",
            "LOG_LEVEL": "DEBUG",
        },
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        yield Lives(stage, forker)
    finally:
        forker.stdin.close()
        await forker.wait()
