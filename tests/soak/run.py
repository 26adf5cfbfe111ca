"""The soak: one life of the bot after another, then peace, then the audit."""

import asyncio
import itertools
import re
from contextlib import asynccontextmanager

from game.world.loading import BUNDLED_WORLD
from tests.soak.audit import audit
from tests.soak.duellists import Duellists, Witness, wind_up
from tests.soak.explorers import Explorer
from tests.soak.faults import Faults
from tests.soak.stage import Stage
from tests.support.loopback import TOKEN, bot_process, serve_loopback, until
from tests.support.loopback.payloads import INTERACTION_TOKEN, controls
from tests.support.loopback.process import wait_until_ready
from tests.support.saves import all_over_the_world, query, save_explorers

PLAYERS = range(1001, 1021)
DUELS_AT_ONCE = 8
KILLS_FOR_EACH_SIGTERM = 10
SECONDS_DOWN = (0, 0, 0, 0, 0, 40, 400, 1000)
"""Enough to pass no deadline, a pick's, the time to accept live, and a token's."""
HURRIED = 100


async def soak(folder, seed, kills, progress=lambda stage: None):
    """Returns the stage, with its tally and its problems."""
    async with serve_loopback() as loopback:
        stage = Stage(loopback, folder, seed)
        scenes = all_over_the_world(PLAYERS)
        await save_explorers(stage.database, scenes)
        explorers = [Explorer(stage, player, scene) for player, scene in scenes.items()]
        witness, faults = Witness(stage), Faults(stage)
        duellists = [Duellists(stage, witness, PLAYERS, n) for n in range(DUELS_AT_ONCE)]
        loopback.messages.on_shown, loopback.interfere = witness.see, faults.interfere
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(player.play()) for player in (*explorers, *duellists)]
            await _troubled_lives(stage, faults, kills, progress)
            stage.playing, loopback.interfere = False, None
            async with _life(stage):
                await asyncio.wait(players)
                await wind_up(stage)
        # After an hour, a live duel would turn slow and wait a day for its players.
        async with _life(stage, down_for=max(SECONDS_DOWN), speed=HURRIED):
            await _playbacks_end(stage)
        await _everybody_plays_on(stage, explorers)
        audit(stage, explorers, witness)
        gateway = loopback.gateway
        stage.tally["gateway resumes"] = gateway.resumes
        stage.tally["gateway events missed and replayed"] = gateway.missed
        stage.tally["gateway events sent twice"] = gateway.repeated
        stage.tally["edits through the channel"] = loopback.messages.channel_edits
        stage.tally.update({f"rejected: {words}": n for words, n in loopback.rejections.items()})
    return stage


@asynccontextmanager
async def _life(stage, *, down_for=0, speed=1, wait=True):
    """Ends in SIGKILL, unless the bot was stopped."""
    messages = stage.loopback.messages
    messages.clock = messages.clock.later(down_for, speed)
    async with bot_process(
        *(stage.loopback, stage.folder, "run"),
        module="tests.soak.clocked",
        LOOPBACK_CLOCK=str(messages.clock),
        WORLD_PATH=str(BUNDLED_WORLD),
        ROUND_SECONDS="0.1",
        LOG_LEVEL="DEBUG",
    ) as bot:
        if wait:
            await wait_until_ready(stage.loopback, bot)
        yield bot
        stage.require(not bot.process.returncode, f"The bot exited with {bot.process.returncode}.")
    stage.bot_is_gone()
    with (stage.folder / "all.log").open("a", encoding="utf-8") as log:
        log.write(bot.output)
    stage.require(not re.search(f"{TOKEN}|{INTERACTION_TOKEN}", bot.output), "A token was logged.")
    stage.require("Traceback" not in bot.output, "The log has a traceback.")


async def _troubled_lives(stage, faults, kills, progress):
    pick = stage.dice("lives")
    # In turn rather than by chance, so that even a short soak meets them all.
    troubles = itertools.cycle(
        (
            (faults.dropped_gateway, faults.full_disk),
            (faults.expired_tokens, faults.dropped_gateway),
            (faults.stalled_database,),
            (),
            (faults.dropped_gateway,),
            (),
        )
    )
    for kill in range(kills):
        if kill % KILLS_FOR_EACH_SIGTERM == 1:
            await _terminate_in_mid_duel(stage)
        starting = kill % 8 == 7
        async with _life(stage, down_for=pick.choice(SECONDS_DOWN), wait=not starting) as bot:
            for trouble in () if starting else next(troubles):
                await asyncio.sleep(pick.uniform(0.2, 0.6))
                await trouble(bot)
            await asyncio.sleep(pick.uniform(0, 1.5))
        stage.tally["faults: SIGKILLs"] += 1
        progress(stage)


async def _terminate_in_mid_duel(stage):
    messages = stage.loopback.messages
    async with _life(stage) as bot:
        edits = messages.edits
        await until(lambda: messages.edits > edits + 10 and _playbacks(stage))
        await _stop(stage, bot)
    stage.tally["faults: SIGTERMs in mid-duel"] += 1


async def _stop(stage, bot):
    bot.process.terminate()
    try:
        await asyncio.wait_for(bot.process.wait(), 5)
    except TimeoutError:
        stage.problems.append("The bot took more than 5 s to stop.")


def _playbacks(stage):
    return query(stage.database, "SELECT id FROM live_messages")


async def _playbacks_end(stage):
    try:
        await until(lambda: not _playbacks(stage), 30)
    except TimeoutError:
        stage.problems.append(f"{len(_playbacks(stage))} duels still have a playback.")


async def _everybody_plays_on(stage, explorers):
    async def look_and_duel(explorer, rival):
        who = f"Player {explorer.player}"
        stage.require(await explorer.look() is not None, f"{who} cannot look.")
        challenge = (await stage.type(explorer.player, "duel", opponent=rival.player)).message
        if stage.require(accept := controls(challenge or {}, "accept"), f"{who} cannot duel."):
            await stage.press(rival.player, challenge, accept[0]["custom_id"])
            stage.require(controls(challenge, "result", "log"), f"{who}'s duel did not start.")

    async with _life(stage) as bot:
        await asyncio.gather(*map(look_and_duel, explorers, [*explorers[1:], explorers[0]]))
        await _playbacks_end(stage)
        await _stop(stage, bot)
