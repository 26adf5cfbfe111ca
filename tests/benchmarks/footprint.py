"""What a host on a small server pays: memory, and the wait for a restart."""

import asyncio
from functools import partial
from statistics import median

from bot.core.content import Proofs
from game.language.catalogues import shipped
from game.world.loading import load_world
from tests.benchmarks.crowd import PLAYERS, Crowd
from tests.benchmarks.reporting import detail, report, report_ratio
from tests.benchmarks.rigs import floor, grue, pace, spread_out

MOST_GROWTH_MIB = 1
"""Over the last quarter of the run."""
SECONDS_TO_SETTLE = 3
"""discord.py waits two for servers to arrive, and the first jobs run after that."""


async def _played_before(database):
    await spread_out()(database)
    Proofs(database).add(load_world())


async def idle(_):
    """Then a player of each language comes, in turn."""
    async with grue(_played_before) as rig, floor() as bare:
        await asyncio.sleep(SECONDS_TO_SETTLE)
        ours, least = rig.mebibytes(), bare.mebibytes()
        measured = f"{ours:.1f} MiB, and the floor has {least:.1f}"
        report("Resident memory when idle, in English", measured, "at most 65", ours <= 65)
        await rig.loopback.command(PLAYERS[0], "look")  # Pillow and the art come with it.
        detail(f"after a first picture: {rig.mebibytes():.1f} MiB")
        for code, player in zip(shipped(), PLAYERS, strict=False):
            before, rig.loopback.locales[player] = rig.mebibytes(), code
            for name in ("look", "today"):
                await rig.loopback.command(player, name)
            detail(f"a first /look and /today in {code}: {rig.mebibytes() - before:+.1f} MiB")


async def memory(fraction):
    async with grue(spread_out(), **pace(fraction)) as rig:
        crowd, sizes = Crowd(rig.loopback), [rig.mebibytes()]
        for _ in range(8):
            await crowd.play(2500 * fraction)
            sizes.append(rig.mebibytes())
        peak = rig.mebibytes("VmHWM")
    growth = sizes[-1] - sizes[-3]
    report(
        f"Resident memory after {crowd.commands:,} commands",
        f"{sizes[-1]:.1f} MiB, {growth:+.1f} in the last quarter",
        f"at most 85, {MOST_GROWTH_MIB:+}",
        sizes[-1] <= 85 and growth <= MOST_GROWTH_MIB,
    )
    detail(f"from the start, by eighths: {' '.join(f'{s:.1f}' for s in sizes)}; peak {peak:.1f}")


async def startup(fraction):
    times = {partial(grue, _played_before): [], partial(grue, spread_out()): [], floor: []}
    for _ in range(max(2, round(9 * fraction))):
        for start, seconds in times.items():
            async with start() as rig:
                seconds.append(rig.start_seconds)
    ours, first, least = (median(seconds) for seconds in times.values())
    report_ratio("Start-up to ready, against the floor", ours, least, 2.5, "s")
    detail(f"with a new or changed world to prove: {first / least:.2f} x floor, {first:.2f} s")
