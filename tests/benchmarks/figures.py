"""Each figure is measured by one function, which prints it against its target."""

import pstats
import random
import shutil
import time
from functools import partial
from statistics import median

from bot.core.content import Proofs
from game.world.loading import load_world
from tests.benchmarks.assembly import approvals
from tests.benchmarks.checking import checking
from tests.benchmarks.crowd import PLAYERS, TURNS, Crowd
from tests.benchmarks.crushes import burst, rush
from tests.benchmarks.daily import daily
from tests.benchmarks.history import FIRST_PLAYER, write_history
from tests.benchmarks.pictures import pictures
from tests.benchmarks.privacy import privacy
from tests.benchmarks.reporting import detail, report
from tests.benchmarks.rigs import floor, grue
from tests.benchmarks.servers import many_servers
from tests.support.saves import all_over_the_world, save_explorers

SLICE = 250
MOST_GROWTH_MIB = 1
"""Over the last quarter of the run."""


def spread_out(players=PLAYERS):
    return partial(save_explorers, scenes=all_over_the_world(players))


def pace(options):
    """A shortened run does not wait for duels to play at their usual speed."""
    return {"ROUND_SECONDS": "0.2"} if options.fraction < 1 else {}


async def _beside_the_floor(options, bot, *, keeping="works", **habits):
    """Our CPU per command against the floor's, and the painter's figures for the same stretch."""
    async with bot as ours, floor() as theirs:
        ours.loopback.messages.pictures.keeping = keeping
        crowds = {rig: Crowd(rig.loopback, **habits) for rig in (ours, theirs)}
        for crowd in crowds.values():
            await crowd.play(max(2 * SLICE, 3000 * options.fraction))
        await ours.playbacks_end()
        before = {rig: (rig.cpu_seconds(), crowd.commands) for rig, crowd in crowds.items()}
        painter, duels, edits = (
            await ours.painter(),
            crowds[ours].duels,
            ours.loopback.messages.edits,
        )
        if options.profile:
            ours.start_profile()
        for _ in range(max(2, round(24 * options.fraction))):
            for crowd in crowds.values():
                await crowd.play(SLICE)
        await ours.playbacks_end()
        cost, least = (
            1000 * (rig.cpu_seconds() - cpu) / (crowds[rig].commands - commands)
            for rig, (cpu, commands) in before.items()
        )
        if options.profile:
            shutil.copy(await ours.end_profile(), options.profile)
            pstats.Stats(options.profile).sort_stats("tottime").print_stats(30)
        painter = [now - was for now, was in zip(await ours.painter(), painter, strict=True)]
        commands, duels = crowds[ours].commands - before[ours][1], crowds[ours].duels - duels
        summary = (
            f"{cost:.2f} ms against {least:.2f} ms, over {commands:,} commands with {duels} duels"
            f" and {ours.loopback.messages.edits - edits:,} later edits"
        )
    return cost / least, summary, painter


def _hit_rate(hits, misses, _):
    return f"hit rate {hits / (hits + misses):.1%}"


MIXES = {"look, swap and go": TURNS | {"duel": 0}, "with duels too": TURNS}


async def cpu(options):
    for mix, turns in MIXES.items():
        bot = grue(spread_out(), PICTURES="off", **pace(options))
        ratio, summary, _ = await _beside_the_floor(options, bot, turns=turns)
        report(f"CPU, pictures off: {mix}", f"{ratio:.2f} x floor", "at most 1.7", ratio <= 1.7)
        detail(summary)


async def cached(options):
    ratio, summary, painter = await _beside_the_floor(options, grue(**pace(options)), tidy=True)
    report("CPU per command, pictures cached", f"{ratio:.2f} x floor", "at most 3.5", ratio <= 3.5)
    detail(f"{summary}; {_hit_rate(*painter)}")


async def misses(options):
    for mix, turns in MIXES.items():
        bot = grue(spread_out(), **pace(options))
        ratio, summary, painter = await _beside_the_floor(
            options, bot, keeping="is refused", turns=turns
        )
        _, missed, seconds = painter
        title = f"CPU, a picture uploaded with every card: {mix}"
        report(title, f"{ratio:.2f} x floor", "at most 3.0", ratio <= 3)
        detail(f"{summary}; {_hit_rate(*painter)}, {1000 * seconds / missed:.1f} ms to draw a miss")


async def memory(options):
    async with grue(spread_out(), **pace(options)) as rig:
        crowd, sizes = Crowd(rig.loopback), [rig.mebibytes()]
        for _ in range(8):
            await crowd.play(2500 * options.fraction)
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


async def scale(options):
    many = max(1000, round(100_000 * options.fraction))
    pick = random.Random(0)
    async with (
        grue(partial(write_history, explorers=many, duels=10 * many), PICTURES="off") as large,
        grue(partial(write_history, explorers=1000, duels=1000), PICTURES="off") as small,
    ):
        for name in ("look", "profile", "leaderboard"):
            waits = {large: [], small: []}
            for rig, players in [(large, many), (small, 1000)] * max(
                4, round(40 * options.fraction)
            ):
                for _ in range(25):
                    began = time.perf_counter()
                    await rig.loopback.command(FIRST_PLAYER + pick.randrange(players), name)
                    waits[rig].append(1000 * (time.perf_counter() - began))
            slow, fast = (median(times) for times in waits.values())
            report(
                f"/{name} with {many:,} explorers and {10 * many:,} duels",
                f"{slow / fast:.2f} x, {slow:.2f} ms against {fast:.2f} ms",
                "at most 1.3",
                slow / fast <= 1.3,
            )


async def startup(options):
    async def played_before(database):
        await spread_out()(database)
        Proofs(database).add(load_world())

    times = {partial(grue, played_before): [], partial(grue, spread_out()): [], floor: []}
    for _ in range(max(2, round(9 * options.fraction))):
        for start, seconds in times.items():
            async with start() as rig:
                seconds.append(rig.start_seconds)
    ours, first, least = (median(seconds) for seconds in times.values())
    measured = f"{ours / least:.2f} x floor, {ours:.2f} s against {least:.2f} s"
    report("Start-up to ready", measured, "at most 2.5", ours / least <= 2.5)
    detail(f"with a new or changed world to prove: {first / least:.2f} x floor, {first:.2f} s")


FIGURES = {
    f.__name__: f
    for f in (
        *(cpu, cached, misses, burst, rush, memory, scale, many_servers),
        *(privacy, startup, checking, approvals, daily, pictures),
    )
}
