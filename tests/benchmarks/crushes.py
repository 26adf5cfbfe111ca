"""A great many players, or servers, at the same moment."""

import asyncio
import time
from dataclasses import dataclass
from functools import partial

from tests.benchmarks.history import FIRST_PLAYER
from tests.benchmarks.reporting import detail, report
from tests.benchmarks.rigs import floor, grue
from tests.support.loopback.payloads import controls, media_in
from tests.support.saves import all_over_the_world, save_explorers


@dataclass(frozen=True)
class Crush:
    slowest: float
    late: int
    lost: int
    bare: int
    """Cards that came without a picture."""
    deferred: int
    finished: float
    peak: float

    def __str__(self):
        return (
            f"slowest first response {self.slowest:.2f} s; {self.deferred} deferred; "
            f"all done in {self.finished:.2f} s; peak {self.peak:.0f} MiB"
        )


async def _crush(rig, commands):
    exchanges = [await rig.loopback.send_command(who, name, **how) for who, name, how in commands]
    answers = await asyncio.gather(*(exchange.answer() for exchange in exchanges))
    waits = [exchange.response_seconds or float("inf") for exchange in exchanges]
    return Crush(
        max(waits),
        sum(wait > 3 for wait in waits),
        sum(not (answer and controls(answer)) for answer in answers),
        sum(not (answer and any(media_in(answer))) for answer in answers),
        sum(exchange.deferred for exchange in exchanges),
        time.monotonic() - exchanges[0].sent,
        rig.mebibytes("VmHWM"),
    )


async def burst(_):
    """Half of them move, so half of them need a commit. The picture cache is cold."""
    scenes = all_over_the_world(range(FIRST_PLAYER, FIRST_PLAYER + 500))
    commands = [
        # An exit that asks a riddle is answered by a card that has no picture.
        (who, "go", {"exit": 1})
        if who % 2 and not scene.riddle_behind(scene.ways[0])
        else (who, "look", {})
        for who, scene in scenes.items()
    ]
    async with grue(partial(save_explorers, scenes=scenes)) as rig:
        ours = await _crush(rig, commands)
    measured = f"{ours.late} late, {ours.lost} lost, {ours.bare} without a picture"
    report("500 players at once", measured, "none", not (ours.late or ours.lost or ours.bare))
    detail(str(ours))


async def rush(_):
    commands = [(FIRST_PLAYER + n, "look", {}) for n in range(1000)]
    async with grue() as rig:
        ours = await _crush(rig, commands)
    async with floor() as rig:
        least = await _crush(rig, commands)
    report(
        "1,000 new players' /look at once",
        f"{ours.late} late, {ours.lost} lost, {ours.bare} without a picture, {ours.peak:.0f} MiB",
        "none, in 110 MiB",
        not (ours.late or ours.lost or ours.bare) and ours.peak <= 110,
    )
    detail(f"{ours}\n       the floor: {least.late} late; {least}")
