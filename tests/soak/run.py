"""The soak: one life of the bot after another, then peace, then the audit."""

import asyncio
import itertools
import time
from datetime import UTC

from game.server_time import date_at, hour_on, next_month
from tests.soak.audit import audit, unexercised
from tests.soak.faults import Faults
from tests.soak.languages import audit_languages
from tests.soak.lives import lives_of
from tests.soak.outages import DAY, HOUR, Outages
from tests.soak.players.admins import Admin
from tests.soak.players.builders import Builder
from tests.soak.players.duellists import Duellists, Practiser, give_up_waiting_duels
from tests.soak.players.explorers import Explorer
from tests.soak.players.hunters import Hunter
from tests.soak.players.leavers import Leaver
from tests.soak.players.linguists import Linguist
from tests.soak.players.puzzlers import Puzzler
from tests.soak.players.reminded import Reminded
from tests.soak.players.riders import Rider, tournaments
from tests.soak.players.scribes import Scribe
from tests.soak.setting import SERVERS, builder_of, prepare, scribes_of
from tests.soak.stage import Stage
from tests.soak.witness import Witness
from tests.support.databases import sql
from tests.support.loopback import serve_loopback
from tests.support.loopback.clock import Clock

KILLS_FOR_EACH_SIGTERM = 25
KILLS_FOR_EACH_AT_THE_START = 12
KILLS_FOR_EACH_AT_THE_HOUR = 7
"""When reminders are due."""
SECONDS_DOWN = (
    *(*[0] * 12, 8, 16, 16, 16, 40, 40, 400, 1000),
    *(HOUR + 400, 5 * HOUR, 13 * HOUR, DAY, DAY, 3 * DAY),
)
"""Past no deadline, a pick's, a token's, an edition, a round, and several."""
HURRIED = 200
MOST_DAYS_OF_A_LEAGUE = 10
MOST_LAST_LIVES = 40


async def soak(folder, seed, kills, progress=lambda stage: None):
    """Returns the stage, with its tally and its problems. `progress` can return True for enough."""
    async with serve_loopback(SERVERS, shards=2) as loopback:
        stage = Stage(loopback, folder, seed)
        witness, faults = Witness(stage), Faults(stage)
        players = _cast(stage, await prepare(stage), witness)
        loopback.messages.on_shown, loopback.interfere = witness.see, faults.interfere
        eve_of_a_month = next_month(date_at(time.time() + 2 * DAY, UTC), UTC) - DAY / 2
        loopback.messages.clock = Clock().later(eve_of_a_month - time.time())
        async with lives_of(stage) as lives, asyncio.TaskGroup() as group:
            playing = [group.create_task(player.play()) for player in players]
            await _troubled_lives(stage, lives, faults, kills, progress)
            stage.curtain.set()
            loopback.interfere = None
            async with lives.next() as life:
                await life.until_ready()
                await asyncio.wait(playing)
                stage.is_calm = True
                await asyncio.gather(*(player.wind_up() for player in players))
                await give_up_waiting_duels(stage)
            await _everything_ends(stage, lives)
            await _everybody_plays_on(stage, lives, players, witness)
        audit(stage, players, witness)
        stage.tally["days on the clock"] = round((stage.now() - eve_of_a_month) / DAY)
        stage.tally["gateway resumes"] = sum(shard.resumes for shard in loopback.shards)
    return stage


def _cast(stage, start, witness):
    players = []
    for server in SERVERS:
        *friends, rogue = server.members
        players += [
            *(Explorer(stage, player, start) for player in friends[:3]),
            *(Duellists(stage, player, witness) for player in friends[:2]),
            *(Rider(stage, player, witness) for player in friends),
            *(Hunter(stage, player, witness) for player in friends[:2]),
            *(Puzzler(stage, player) for player in (friends[3], rogue)),
            *(Linguist(stage, player) for player in friends[:2]),
            *(Reminded(stage, player) for player in (*friends[1:], scribes_of(server)[0])),
            Practiser(stage, friends[2], witness),
            Leaver(stage, friends[3]),
            Builder(stage, builder_of(server)),
            *(Scribe(stage, player) for player in scribes_of(server)),
            Admin(stage, server.admins[0], rogue),
        ]
    return players


async def _troubled_lives(stage, lives, faults, kills, progress):
    pick, outages = stage.dice("lives"), Outages(stage)
    # In turn rather than by chance, so that even a short soak meets them all.
    troubles = itertools.cycle(
        (
            (faults.full_disk,),
            (faults.expired_tokens, faults.dropped_gateway),
            (faults.stalled_database,),
            (outages.cut_off,),
            *[()] * 6,
            (faults.full_disk, faults.dropped_gateway),
            *[()] * 8,
        )
    )
    for kill in range(1, kills + 1):
        if kill % KILLS_FOR_EACH_SIGTERM == 2:
            await _terminate_in_mid_play(stage, lives, faults)
            audit_languages(stage)  # Many rows are gone by the end.
        is_aimed = kill % KILLS_FOR_EACH_AT_THE_HOUR == 0
        down_for = -stage.now() % HOUR if is_aimed else pick.choice(SECONDS_DOWN)
        if down_for and pick.random() < 0.5:
            outages.hide()
        async with lives.next(down_for) as life:
            if kill % KILLS_FOR_EACH_AT_THE_START == 0:
                stage.tally["faults: SIGKILLs while starting"] += 1
                await asyncio.sleep(pick.uniform(0, 0.3))
            else:
                await life.until_ready()
                await outages.after_death(life, down_for)
                for trouble in next(troubles):
                    await faults.let_play(life, 30)
                    await trouble(life)
                await faults.kill(life)
        stage.tally["faults: SIGKILLs"] += 1
        if progress(stage):
            break
    for _ in range(MOST_LAST_LIVES):
        if not unexercised(stage):
            break
        await _terminate_in_mid_play(stage, lives, faults)


async def _terminate_in_mid_play(stage, lives, faults):
    async with lives.next() as life:
        await life.until_ready()
        await faults.let_play(life, 200)
        await life.stop()
    stage.tally["faults: SIGTERMs"] += 1


async def _everything_ends(stage, lives):
    """With nobody playing, every duel, tournament, hunt and deletion must end by itself."""

    def is_idle():
        return all(t.is_over or t.due > stage.now() for t in tournaments(stage).values())

    sql(stage.database, "DELETE FROM outages")
    async with lives.next(1000, HURRIED) as life:
        await life.until_ready()
        await _until_none(stage, "duels WHERE stage IN ('challenged', 'picking')")
    for _ in range(MOST_DAYS_OF_A_LEAGUE):
        if all(each.is_over for each in tournaments(stage).values()):
            break
        _forget_downtime(stage)
        async with lives.next(3 * DAY) as life:
            await life.until_ready()
            await _until(stage, is_idle, "A tournament is stuck at a deadline.")
    _forget_downtime(stage)
    async with lives.next(_until_evening(stage, days=8), HURRIED) as life:
        await life.until_ready()
        await _until_none(stage, "tournaments WHERE phase IN ('joining', 'running')")
        await _until_none(stage, "jobs WHERE kind IN ('erase', 'wipe-remains') OR failures")
        await _until_none(stage, f"jobs WHERE kind = 'news' AND due < {stage.now()}")
        for rows in ("hunts WHERE ending IS NULL", "live_messages", "duel_pings"):
            await _until_none(stage, rows)


async def _everybody_plays_on(stage, lives, players, witness):
    """And the next day's paper says so."""
    async with lives.next(HOUR) as life:
        await life.until_ready()
        await asyncio.gather(*(player.play_on() for player in players))
        await _until_none(stage, "live_messages WHERE kind IN ('duel', 'news')")
    before = {server: witness.editions_in(server) for server in SERVERS}
    async with lives.next(_until_evening(stage, days=1)) as life:
        await life.until_ready()
        await _until(
            stage,
            lambda: all(witness.editions_in(each) > count for each, count in before.items()),
            "A server's news has stopped.",
        )
        await life.stop()


def _forget_downtime(stage):
    """So that the time until the next life passes as if the bot were up, and is not given back."""
    sql(stage.database, "DELETE FROM heartbeat")


def _until_evening(stage, days):
    """When every server's hour has passed, and its day has not."""
    return hour_on(date_at(stage.now() + days * DAY, UTC), 18, UTC) - stage.now()


async def _until(stage, condition, problem):
    async def attempt():
        return condition()

    await stage.insist(attempt, problem)


async def _until_none(stage, rows):
    statement = f"SELECT 1 FROM {rows}"
    await _until(stage, lambda: not stage.query(statement), f"Stuck: {rows}.")
