"""A running bot with a server of its own, and the gauges on it."""

import json
import os
import re
import signal
import tempfile
import time
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from statistics import median

from game.world.loading import BUNDLED_WORLD
from tests.benchmarks.crowd import PLAYERS
from tests.benchmarks.reporting import report_ratio
from tests.support.loopback import ready_bot, serve_loopback, until
from tests.support.loopback.clock import Clock
from tests.support.saves import all_over_the_world, query, save_explorers


class Rig:
    def __init__(self, loopback, bot, folder, start_seconds):
        self.loopback = loopback
        self.start_seconds = start_seconds
        self._process = bot.process
        self.database = folder / "grue.db"
        self._proc = Path(f"/proc/{bot.process.pid}")

    def cpu_seconds(self):
        """User and system time, of every thread."""
        fields = (self._proc / "stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def mebibytes(self, gauge="VmRSS"):
        return int(re.search(rf"{gauge}:\s+(\d+)", (self._proc / "status").read_text())[1]) / 1024

    async def painter(self):
        """Hits, misses, and the CPU seconds of the thread that draws."""
        path = self.database.with_name("painter.json")
        path.unlink(missing_ok=True)
        self._process.send_signal(signal.SIGUSR1)
        await until(path.exists)
        return json.loads(path.read_text())

    async def playbacks_end(self):
        await until(lambda: not query(self.database, "SELECT 1 FROM live_messages LIMIT 1"))


@asynccontextmanager
async def _rig(prepare, *arguments, starting_at=None, servers=(), **settings):
    with tempfile.TemporaryDirectory(prefix="grue-bench-") as name:
        folder = Path(name)
        if prepare:
            await prepare(folder / "grue.db")
        async with serve_loopback(servers) as loopback:
            if starting_at:
                loopback.messages.clock = Clock().later(starting_at - time.time())
                settings["LOOPBACK_CLOCK"] = str(loopback.messages.clock)
            began = time.perf_counter()
            async with ready_bot(loopback, folder, *arguments, **settings) as bot:
                yield Rig(loopback, bot, folder, time.perf_counter() - began)
                assert not re.search("Traceback|damaged", bot.output), bot.output


def grue(prepare=None, **settings):
    """`prepare` is given the database's path before the bot starts."""
    world = str(BUNDLED_WORLD)
    return _rig(prepare, "run", module="tests.benchmarks.probed", WORLD_PATH=world, **settings)


def spread_out(players=PLAYERS):
    return partial(save_explorers, scenes=all_over_the_world(players))


def pace(fraction):
    """A shortened run does not wait for duels to play at their usual speed."""
    return {"ROUND_SECONDS": "0.2"} if fraction < 1 else {}


def floor():
    return _rig(None, module="tests.benchmarks.floor")


async def compare_waits(title, large, small, ask, laps):
    """Holds a large server's median answer to a small one's. They take turns of 25 commands."""
    waits = {large: [], small: []}
    for rig in [large, small] * laps:
        for _ in range(25):
            began = time.perf_counter()
            await ask(rig)
            waits[rig].append(1000 * (time.perf_counter() - began))
    slow, fast = map(median, waits.values())
    report_ratio(title, slow, fast, 1.3)
