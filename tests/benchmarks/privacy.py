"""What one player's /privacy costs everybody else."""

import asyncio
import time

from tests.benchmarks.reporting import detail, report
from tests.benchmarks.rigs import grue
from tests.support.databases import repeat_the_duel
from tests.support.loopback.payloads import controls, text_of

VETERAN, BYSTANDER = 1, 2


async def privacy(fraction):
    for kind in ("practice", "real"):
        await _measure(kind, round(20_000 * fraction))


async def _measure(kind, duels):
    async with grue(PICTURES="off", ROUND_SECONDS="0") as rig:
        loopback = rig.loopback
        if kind == "practice":
            await loopback.command(VETERAN, "practice", knight=1)
        else:
            await loopback.tap(4, await loopback.command(VETERAN, "duel", opponent=4), "accept")
        repeat_the_duel(rig.database, duels - 1)
        panel = await loopback.command(VETERAN, "privacy")

        async def export():
            (control,) = controls(panel, "export-data")
            exchange = await loopback.send_press(VETERAN, panel, control["custom_id"])
            # Exports take turns, so the first is over once somebody else's is.
            await loopback.tap(3, await loopback.command(3, "privacy"), "export-data")
            return f"{len(exchange.cards)} files"

        async def erase():
            await loopback.tap(VETERAN, panel, "ask-erase")
            exchange = await loopback.send_press(
                VETERAN, panel, controls(panel, "erase")[0]["custom_id"]
            )
            return text_of(await exchange.answer(600)).partition(".")[0]

        for work in (export, erase):
            before, began, waits = rig.mebibytes(), time.perf_counter(), []
            working = asyncio.create_task(work())
            while not working.done():
                asked = time.perf_counter()
                await loopback.command(BYSTANDER, "go", exit=1)
                waits.append(time.perf_counter() - asked)
                await asyncio.sleep(0.02)
            rise = rig.mebibytes("VmHWM") - before
            report(
                f"Bystanders during the {work.__name__} of {duels:,} {kind} duels",
                f"slowest of {len(waits)} moves, {max(waits):.2f} s; memory {rise:+.1f} MiB",
                "0.3 s, 20 MiB",
                max(waits) < 0.3 and rise < 20,
            )
            detail(f"{working.result()}, in {time.perf_counter() - began:.1f} s")
