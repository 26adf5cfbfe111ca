"""Each figure is measured by one function, which prints it against its target."""

import operator
import random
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
from tests.benchmarks.reporting import detail, report, report_ratio
from tests.benchmarks.rigs import compare_waits, floor, grue
from tests.benchmarks.servers import many_servers
from tests.support.saves import all_over_the_world, save_explorers

SLICE = 250
MIXES = {"look, swap and go": TURNS | {"duel": 0}, "with duels too": TURNS}
MOST_GROWTH_MIB = 1
"""Over the last quarter of the run."""


def spread_out(players=PLAYERS):
    return partial(save_explorers, scenes=all_over_the_world(players))


def pace(fraction):
    """A shortened run does not wait for duels to play at their usual speed."""
    return {"ROUND_SECONDS": "0.2"} if fraction < 1 else {}


async def _beside_the_floor(title, most, fraction, bot, *, keeping="works", **habits):
    """Our CPU per command against the floor's, and the painter's figures for the same stretch."""
    async with bot as ours, floor() as theirs:
        ours.loopback.messages.pictures.keeping = keeping
        crowds = {rig: Crowd(rig.loopback, **habits) for rig in (ours, theirs)}
        for crowd in crowds.values():
            await crowd.play(max(2 * SLICE, 3000 * fraction))
        await ours.playbacks_end()
        before = {rig: (rig.cpu_seconds(), crowd.commands) for rig, crowd in crowds.items()}
        painter = await ours.painter()
        for crowd in [*crowds.values()] * max(2, round(24 * fraction)):
            await crowd.play(SLICE)
        await ours.playbacks_end()
        cost, least = (
            1000 * (rig.cpu_seconds() - cpu) / (crowds[rig].commands - commands)
            for rig, (cpu, commands) in before.items()
        )
        hits, drawn, seconds = map(operator.sub, await ours.painter(), painter)
    report_ratio(f"CPU against the floor, {title}", cost, least, most)
    if drawn:
        detail(
            f"hit rate {hits / (hits + drawn):.1%}, {1000 * seconds / drawn:.1f} ms to draw a miss"
        )


async def cpu(fraction):
    for mix, turns in MIXES.items():
        bot = grue(spread_out(), PICTURES="off", **pace(fraction))
        await _beside_the_floor(f"pictures off: {mix}", 1.7, fraction, bot, turns=turns)


async def cached(fraction):
    await _beside_the_floor("pictures cached", 3.5, fraction, grue(**pace(fraction)), tidy=True)


async def misses(fraction):
    for mix, turns in MIXES.items():
        title, bot = (
            f"a picture uploaded with every card: {mix}",
            grue(spread_out(), **pace(fraction)),
        )
        await _beside_the_floor(title, 3.0, fraction, bot, keeping="is refused", turns=turns)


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


async def scale(fraction):
    many = max(1000, round(100_000 * fraction))
    pick = random.Random(0)
    async with (
        grue(partial(write_history, explorers=many, duels=10 * many), PICTURES="off") as large,
        grue(partial(write_history, explorers=1000, duels=1000), PICTURES="off") as small,
    ):

        def ask(name, rig):
            player = FIRST_PLAYER + pick.randrange(many if rig is large else 1000)
            return rig.loopback.command(player, name)

        for name in ("look", "profile", "leaderboard"):
            title = f"/{name} with {many:,} explorers and {10 * many:,} duels"
            await compare_waits(
                title, large, small, partial(ask, name), max(4, round(40 * fraction))
            )


async def startup(fraction):
    async def played_before(database):
        await spread_out()(database)
        Proofs(database).add(load_world())

    times = {partial(grue, played_before): [], partial(grue, spread_out()): [], floor: []}
    for _ in range(max(2, round(9 * fraction))):
        for start, seconds in times.items():
            async with start() as rig:
                seconds.append(rig.start_seconds)
    ours, first, least = (median(seconds) for seconds in times.values())
    report_ratio("Start-up to ready, against the floor", ours, least, 2.5, "s")
    detail(f"with a new or changed world to prove: {first / least:.2f} x floor, {first:.2f} s")


FIGURES = {
    f.__name__: f
    for f in (
        *(cpu, cached, misses, burst, rush, memory, scale, many_servers),
        *(privacy, startup, checking, approvals, daily, pictures),
    )
}
