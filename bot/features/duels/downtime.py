"""Gives waiting duels back the time for which the bot was off, asleep or cut off from Discord.

The heartbeat is coarse, so the players may gain up to half an hour.
"""

import discord

from bot.core.app import App
from bot.core.jobs import job
from bot.features.duels import heartbeat, stored
from bot.features.duels.heartbeat import SECONDS_BETWEEN_BEATS
from bot.store.transaction import Transaction
from game.duels.waiting import after_downtime, put_off


async def keep_watch(saves: Transaction, now: float) -> None:
    """Call when a duel starts to wait."""
    if await heartbeat.last(saves) is None:
        await heartbeat.note(saves, now)
        await beat.schedule(saves, 0, now, now + SECONDS_BETWEEN_BEATS)


@job("duel-heartbeat")
async def beat(app: App, _: int) -> float | None:
    now = app.now()
    if _is_cut_off(app.client):
        return now + SECONDS_BETWEEN_BEATS
    async with app.store.transaction() as saves:
        if await heartbeat.has_stopped(saves, now):
            await _give_back(app, saves, now)
        is_needed = await saves.read(f"SELECT 1 FROM duels WHERE {stored.UNFINISHED} LIMIT 1")
        await heartbeat.note(saves, now if is_needed else None)
    return now + SECONDS_BETWEEN_BEATS if is_needed else None


async def on_start(app: App) -> None:
    """Runs before any job or press."""
    async with app.store.transaction() as saves:
        await _give_back(app, saves, app.now())


def _is_cut_off(client: discord.Client) -> bool:
    shards = client.shards.values() if isinstance(client, discord.AutoShardedClient) else ()
    return bool(shards) and all(shard.is_closed() for shard in shards)


async def _give_back(app: App, saves: Transaction, now: float) -> None:
    """The credit and the new beat are saved together, so a kill neither loses nor repeats it."""
    if (stopped := await heartbeat.last(saves)) is None:
        return
    # A quick restart is not worth an edit of every waiting message.
    was_long = await heartbeat.has_stopped(saves, now)
    for record in await stored.select(saves, stored.UNFINISHED):
        if (credited := after_downtime(record.duel, stopped, now)) is not record.duel:
            await record.rewrite(credited, now, redraw=was_long)
        elif was_long:
            # The players of a live duel have gone, and defaults would fight it for them.
            await record.advance(app, put_off(record.duel, now))
    await heartbeat.note(saves, now)
