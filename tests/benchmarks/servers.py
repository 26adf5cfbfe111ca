"""A thousand servers whose news, league round and hunt are all due in the same minute."""

import asyncio
import time
from bisect import bisect_left
from datetime import UTC
from functools import partial
from statistics import median

from msgspec.structs import replace

from bot.features.hunts import jobs as hunt_jobs
from bot.features.hunts import store as hunts
from bot.features.news import jobs as news_jobs
from bot.features.news.store import Paper
from bot.features.tournaments import jobs as rounds
from bot.features.tournaments.store import tournaments
from bot.store import live_messages, members, servers
from bot.store.database import Store
from bot.store.live_messages import LiveMessage
from game.hunts import weeks
from game.news import Slot
from game.server_time import date_at
from tests.benchmarks.reporting import detail, report
from tests.benchmarks.rigs import grue
from tests.support import hunting
from tests.support.loopback import payloads
from tests.support.loopback.messages import REQUESTS_A_SECOND
from tests.support.loopback.payloads import media_in
from tests.support.saves import query
from tests.support.tournaments import started

DAY = 86_400
MONDAY = 1_800_230_400
"""Its first midnight in UTC, when a hunt ends. The servers' hour is 0."""
FIRST_SERVER, SECONDS_BEFORE, RIDERS = 10_000, 20, 6


async def _fill(count, database):
    store, yesterday = Store(database), MONDAY - DAY
    await store.open()
    week, day = weeks.week_and_day(yesterday, UTC)
    league = started("league", RIDERS)
    async with store.transaction() as saves:
        for guild in range(FIRST_SERVER, FIRST_SERVER + count):
            await servers.set_hour(saves, guild, 0)
            for rider in range(1, RIDERS + 1):
                await members.note_play(saves, guild, rider, f"Player {rider}", yesterday + 1)
            await Paper(
                guild, guild, None, Slot(date_at(MONDAY, UTC), MONDAY), None, yesterday
            ).save(saves)
            await news_jobs.go_to_press.schedule(saves, guild, yesterday, MONDAY)
            due = replace(league, seed=guild, since=yesterday + guild - FIRST_SERVER, due=MONDAY)
            record = await tournaments.begin(saves, guild, guild, due)
            await rounds.meet_deadlines.schedule(saves, guild, yesterday, MONDAY)
            hunt = hunting.called_up(day=day, week=week, size=4 + guild % 5)
            await hunts.add(saves, guild, hunts.Ground(guild), hunt, yesterday)
            await hunt_jobs.server_days.schedule(saves, guild, yesterday, MONDAY)
            for kind, subject in (
                ("tournament", record.id),
                (hunts.MESSAGE_KIND, guild),
            ):
                where = guild, guild, subject
                message = LiveMessage(subject, kind, subject, 0, None, *where, None, 0, True)
                await live_messages.put(saves, message)
    await store.close()


async def _looks(rig, is_over):
    waits = []
    while not is_over():
        began = time.perf_counter()
        await rig.loopback.command(5000 + len(waits) % 20, "look")
        waits.append(1000 * (time.perf_counter() - began))
        await asyncio.sleep(0.1)
    return sorted(waits)


async def many_servers(fraction):
    count = round(1000 * fraction)
    joined = [payloads.Server(n, n) for n in range(FIRST_SERVER, FIRST_SERVER + count)]
    fill = partial(_fill, count)
    async with grue(fill, starting_at=MONDAY - SECONDS_BEFORE, servers=joined) as rig:
        messages = rig.loopback.messages
        clock = messages.clock
        for shown, where in query(rig.database, "SELECT message_id, channel_id FROM live_messages"):
            messages.by_id[shown] = payloads.blank_message(shown, 0, where)
        usual = await _looks(rig, lambda: clock.now() >= MONDAY)

        def is_done():
            has_all = len(messages.posts) >= count and messages.channel_edits >= 2 * count
            return has_all or clock.now() > MONDAY + 60 + count

        busy = await _looks(rig, is_done)
        took, times = clock.now() - MONDAY, messages.channel_requests
        peak = rig.mebibytes("VmHWM")
    most = max(bisect_left(times, moment + 1) - at for at, moment in enumerate(times))
    ratio, done = median(busy) / median(usual), len(messages.posts) + messages.channel_edits
    report(
        f"{count:,} servers' news, leagues and hunts due at once",
        f"{done:,} of {3 * count:,} messages, at most {most} a second, /look {ratio:.2f} x as slow",
        f"all, {REQUESTS_A_SECOND} a second, 1.5 x",
        done == 3 * count and most <= REQUESTS_A_SECOND and ratio <= 1.5,
    )
    bare = sum(not any(media_in(post)) for post in messages.posts)
    detail(
        f"done in {took:.0f} s; {bare} papers without a picture; peak {peak:.0f} MiB; /look took "
        f"{median(busy):.1f} ms against {median(usual):.1f} ms, and at worst {busy[-1]:.0f} ms"
    )
