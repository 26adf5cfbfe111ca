"""Each figure is measured by one function, which prints it against its target."""

import operator
import random
from functools import partial

from tests.benchmarks.assembly import approvals
from tests.benchmarks.checking import checking
from tests.benchmarks.crowd import TURNS, Crowd
from tests.benchmarks.crushes import burst, rush
from tests.benchmarks.daily import daily
from tests.benchmarks.footprint import idle, memory, startup
from tests.benchmarks.history import FIRST_PLAYER, write_history
from tests.benchmarks.pictures import pictures
from tests.benchmarks.privacy import privacy
from tests.benchmarks.reporting import detail, report_ratio
from tests.benchmarks.rigs import compare_waits, floor, grue, pace, spread_out
from tests.benchmarks.servers import many_servers

SMALLEST_FRACTION = 0.01
SLICE = 250
MIXES = {"look, swap and go": TURNS | {"duel": 0}, "with duels too": TURNS}


async def _beside_the_floor(title, most, fraction, bot, *, keeping="works", **habits):
    """Our CPU per command against the floor's, and the painter's figures for the same stretch."""
    async with bot as ours, floor() as theirs:
        ours.loopback.messages.pictures.keeping = keeping
        crowds = {rig: Crowd(rig.loopback, **habits) for rig in (ours, theirs)}
        turn = min(SLICE, 5000 * fraction)
        for crowd in crowds.values():
            await crowd.play(max(2 * turn, 3000 * fraction))
        await ours.playbacks_end()
        before = {rig: (rig.cpu_seconds(), crowd.commands) for rig, crowd in crowds.items()}
        painter = await ours.painter()
        for crowd in [*crowds.values()] * max(2, round(24 * fraction)):
            await crowd.play(turn)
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
        await _beside_the_floor(f"pictures off: {mix}", 1.6, fraction, bot, turns=turns)


async def cached(fraction):
    await _beside_the_floor("pictures cached", 3.5, fraction, grue(**pace(fraction)), tidy=True)


async def misses(fraction):
    for mix, turns in MIXES.items():
        title, bot = (
            f"a picture uploaded with every card: {mix}",
            grue(spread_out(), **pace(fraction)),
        )
        await _beside_the_floor(title, 2.8, fraction, bot, keeping="is refused", turns=turns)


async def scale(fraction):
    many = max(1000, round(100_000 * fraction))
    pick = random.Random(0)
    async with (
        grue(partial(write_history, explorers=many, duels=10 * many), PICTURES="off") as large,
        grue(partial(write_history, explorers=1000, duels=1000), PICTURES="off") as small,
    ):
        taking_part = {large: pick.sample(range(many), 1000), small: range(1000)}

        def ask(name, rig):
            # As many take part in each, since a player's first tap in a while costs more anywhere.
            player = FIRST_PLAYER + pick.choice(taking_part[rig])
            return rig.loopback.command(player, name)

        for name in ("look", "profile", "leaderboard"):
            title = f"/{name} with {many:,} explorers and {10 * many:,} duels"
            await compare_waits(
                title, large, small, partial(ask, name), max(4, round(40 * fraction))
            )


FIGURES = {
    f.__name__: f
    for f in (
        *(cpu, cached, misses, burst, rush, idle, memory, scale, many_servers),
        *(privacy, startup, checking, approvals, daily, pictures),
    )
}
