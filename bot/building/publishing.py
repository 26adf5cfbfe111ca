"""Keeps the running world in step with what keepers have approved."""

import asyncio
import logging
from collections.abc import Sequence

from bot.app import App
from game.building.assembly import Assembly, assemble
from game.building.contribution import Contribution

log = logging.getLogger(__name__)

WORLD_LOCK = "world"
"""Held from reading the approved contributions until the world that they make is in place."""


async def load_contributions(app: App) -> None:
    app.assembly = Assembly(app.world, app.world)
    await republish(app)


async def republish(app: App) -> None:
    async with app.locks[WORLD_LOCK]:
        async with app.store.transaction() as saves:
            live = await saves.contributions.live()
        publish(app, await assembled(app, live))


async def assembled(app: App, live: Sequence[Contribution]) -> Assembly:
    # The checker plays the whole world, which takes too long for the event loop.
    base = app.assembly.base
    return await asyncio.to_thread(assemble, base, live) if live else Assembly(base, base)


def publish(app: App, assembly: Assembly) -> None:
    for thing_id in assembly.dormant.keys() - app.assembly.dormant.keys():
        log.warning("%s is left out of the world: %r", thing_id, assembly.dormant[thing_id])
    app.assembly, app.world = assembly, assembly.world
