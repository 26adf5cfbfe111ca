"""What the daily puzzle costs: a move, a hint, and the boards of a very large server."""

import itertools
import random
import time
from collections import Counter
from datetime import UTC
from statistics import median

from game.daily import calendar, search
from game.daily.calendar import number_at, volumes, week_of
from game.daily.runs import Play, Run
from tests.benchmarks.reporting import detail, report, report_ratio
from tests.benchmarks.rigs import compare_waits, grue
from tests.support.databases import sql
from tests.support.loopback import GUILD_ID
from tests.support.loopback.payloads import controls, last_number
from tests.support.saves import all_over_the_world, save_explorers

PLAYERS = range(1001, 1201)
MOST_BLOCKING_MS = 50


async def daily(fraction):
    await _moves(fraction)
    _hints(fraction)
    await _boards(fraction)


async def _moves(fraction):
    """Both wander at random, and take turns in one process with one cache of pictures."""
    players = PLAYERS[: round(2000 * fraction)]
    pick, scenes = random.Random(0), all_over_the_world(players)
    async with grue(lambda path: save_explorers(path, scenes)) as rig:
        loopback = rig.loopback
        rooms = {player: await loopback.command(player, "look") for player in players}
        puzzles = {player: await loopback.command(player, "daily") for player in players}

        async def go(player):
            # A crowded room has one button for all its exits.
            ways = [last_number(way) for way in controls(rooms[player], "go")] or [1, 2, 3]
            answer = await loopback.command(player, "go", exit=pick.choice(ways))
            if controls(answer, "more"):  # A riddle's card leaves them where they were.
                rooms[player] = answer

        async def move(player):
            offered = controls(puzzles[player], "daily-go", "daily-swap")
            possible = [each for each in offered if each["style"] == 1]
            choice = pick.choice(possible or controls(puzzles[player], "daily-again"))
            await loopback.press(player, puzzles[player], choice["custom_id"])

        laps, spent = max(2, round(30 * fraction)), {go: Counter(), move: Counter()}
        for _ in range(laps):
            for act, total in spent.items():
                total.subtract(await _gauges(rig))
                for player in players:
                    await act(player)
                total.update(await _gauges(rig))
    count = laps * len(players)
    going, moving = (total["ms"] / count for total in spent.values())
    report_ratio("CPU per daily move against /go, with pictures", moving, going, 1.0)
    for name, total in zip(("/go", "A move"), spent.values(), strict=True):
        detail(
            f"{name}: {total['drawn']} of {count:,} pictures were new, at "
            f"{total['drawing'] / max(1, total['drawn']):.2f} ms each; "
            f"the rest of it took {(total['ms'] - total['drawing']) / count:.2f} ms"
        )


async def _gauges(rig):
    _, drawn, seconds = await rig.painter()
    return {"ms": 1000 * rig.cpu_seconds(), "drawn": drawn, "drawing": 1000 * seconds}


def _hints(fraction):
    """The search is all that a hint adds to a move. Here it starts with nothing cached."""
    numbers, waits = range(1, sum(map(len, volumes().values())) + 1), []
    for number in numbers[:: round(1 / fraction)]:
        calendar.puzzle_numbered.cache_clear()
        search._arrangements.cache_clear()
        began = time.thread_time()
        assert Play(Run(number)).ask_for_hint().hint
        waits.append(1000 * (time.thread_time() - began))
    report(
        f"The longest that a hint holds the event loop, over {len(waits)} puzzles",
        f"{max(waits):.1f} ms of CPU; median {median(waits):.1f} ms",
        f"at most {MOST_BLOCKING_MS} ms",
        max(waits) <= MOST_BLOCKING_MS,
    )


async def _boards(fraction):
    many, today = max(1000, round(100_000 * fraction)), number_at(time.time(), UTC)
    count = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?2)"
    fill = f"INSERT INTO daily_boards {count} SELECT ?1, ?3, ?4, i, ?5 - i % 10, i FROM n"
    async with grue(PICTURES="off") as large, grue(PICTURES="off") as small:
        for rig, players in ((large, many), (small, 1000)):
            sql(rig.database, fill, GUILD_ID, players, 1, today, 0)
            sql(rig.database, fill, GUILD_ID, players, 7, week_of(today)[0], 10)
        title, turns = f"The daily boards with {many:,} finishers", itertools.count(1)

        def ask(rig):
            return rig.loopback.command(n := next(turns), "daily", show=("board", "week")[n % 2])

        await compare_waits(title, large, small, ask, max(2, round(20 * fraction)))
