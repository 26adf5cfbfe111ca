"""Keeps the running world in step with what keepers have approved."""

import asyncio
import logging
from collections.abc import Sequence

from bot.core.app import App
from bot.core.content import Proofs
from bot.core.jobs import job
from bot.store import contributions
from game.building.assembly import Assembly, assemble
from game.building.contribution import Contribution

log = logging.getLogger(__name__)

WORLD_LOCK = "world"
"""Held from reading the approved contributions until the world that they make is in place."""


async def load_contributions(app: App) -> None:
    app.assembly = Assembly(app.world, app.world)
    await republish.run(app, 0)


@job("republish")
async def republish(app: App, _: int) -> None:
    async with app.locks[WORLD_LOCK]:
        async with app.store.transaction() as transaction:
            live = await contributions.live(transaction)
        publish(app, await assembled(app, live))


async def assembled(app: App, live: Sequence[Contribution]) -> Assembly:
    # The checker plays the whole world, which takes too long for the event loop.
    base = app.assembly.base
    proofs = Proofs(app.settings.database_path)

    def work() -> Assembly:
        assembly = assemble(base, live, proofs) if live else Assembly(base, base)
        proofs.add(base, *([assembly.world] if live else []))
        return assembly

    return await asyncio.to_thread(work)


def publish(app: App, assembly: Assembly) -> dict[str, str]:
    """Returns what is left out for a new reason, by its id in the world."""
    left_out = dict(assembly.dormant.items() - app.assembly.dormant.items())
    for thing_id, reason in left_out.items():
        log.warning("%s is left out of the world: %r", thing_id, reason)
    app.assembly, app.world = assembly, assembly.world
    return left_out
