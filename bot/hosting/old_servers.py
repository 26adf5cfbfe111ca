"""Deletes the records of a server that has gone, as Discord's terms require. Explorers stay."""

import logging

from bot.core.app import App
from bot.core.erasing import wipe_remains
from bot.core.feature import Feature
from bot.core.jobs import Job, job
from bot.core.outages import OutOfReach
from bot.store import servers

log = logging.getLogger(__name__)

DAY = 86_400
DAYS_KEPT = 180
"""With neither the bot nor any play there. The host's downtime does not count."""


@job("forget-old-servers")
async def forget_old_servers(app: App, _: int) -> float:
    app.outages.require_reach(None)
    if app.removed_from is None:  # Discord has yet to say where the bot is.
        raise OutOfReach
    now, downtime = app.now(), app.outages.downtime(None)
    server_jobs = [name for name, kind in app.features.named(Job).items() if kind.is_for_a_server]
    async with app.store.transaction() as transaction:
        for guild_id, active in (await servers.without_the_bot(transaction, now)).items():
            if downtime.extended(active, active + DAYS_KEPT * DAY) <= now:
                log.info("Deleting the records of server %s, which has gone.", guild_id)
                await servers.forget(transaction, guild_id, server_jobs)
                await wipe_remains.schedule(transaction, 0, now)
    return now + DAY


async def _schedule(app: App) -> None:
    async with app.store.transaction() as transaction:
        await forget_old_servers.schedule(transaction, 0, app.now())


FEATURE = Feature(on_start=_schedule)
