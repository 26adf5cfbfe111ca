"""A great many players at the same moment."""

import asyncio
import math
import time
from functools import partial

from tests.benchmarks.history import FIRST_PLAYER
from tests.benchmarks.reporting import detail, report
from tests.benchmarks.rigs import floor, grue
from tests.support.loopback.payloads import controls, media_in
from tests.support.saves import all_over_the_world, save_explorers


async def _crush(title, bot, commands, most_mebibytes=math.inf, *, is_judged=True):
    async with bot as rig:
        sent = [await rig.loopback.send_command(who, name, **how) for who, name, how in commands]
        answers = await asyncio.gather(*(exchange.answer() for exchange in sent))
        finished, peak = time.monotonic() - sent[0].sent, rig.mebibytes("VmHWM")
    waits = [exchange.response_seconds or math.inf for exchange in sent]
    late = sum(wait > 3 for wait in waits)
    lost = sum(not (answer and controls(answer)) for answer in answers)
    bare = sum(not (answer and any(media_in(answer))) for answer in answers)
    if is_judged:
        target = "none" + f", in {most_mebibytes} MiB" * (most_mebibytes < math.inf)
        met = not (late or lost or bare) and peak <= most_mebibytes
        report(title, f"{late} late, {lost} lost, {bare} without a picture", target, met)
    detail(
        f"{title}: slowest first response {max(waits):.2f} s; {sum(e.deferred for e in sent)} "
        f"deferred; all done in {finished:.2f} s; peak {peak:.0f} MiB"
    )


async def burst(fraction):
    """Half of them move, so half of them need a commit. The picture cache is cold."""
    scenes = all_over_the_world(range(FIRST_PLAYER, FIRST_PLAYER + round(500 * fraction)))
    commands = []
    for who, scene in scenes.items():
        # A shut exit moves nobody, and its words may leave a phone no room for the picture.
        ways = [n for n, way in enumerate(scene.ways, 1) if not (way.obstacle or way.is_blocked)]
        commands.append((who, "go", {"exit": ways[0]}) if who % 2 and ways else (who, "look", {}))
    bot = grue(partial(save_explorers, scenes=scenes))
    await _crush(f"{len(commands):,} players at once", bot, commands)


async def rush(fraction):
    commands = [(FIRST_PLAYER + n, "look", {}) for n in range(round(2000 * fraction))]
    await _crush(f"{len(commands):,} new players' /look at once", grue(), commands, 130)
    await _crush("The floor", floor(), commands, is_judged=False)
