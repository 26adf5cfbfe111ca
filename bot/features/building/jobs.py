"""Keeps the running world in step with what is approved, and notes finds."""

import asyncio
import logging
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from bot.core.app import App
from bot.core.content import Proofs
from bot.core.events import ExplorerSaved, listener
from bot.core.jobs import job
from bot.core.personal import own_rows
from bot.features.building import store
from bot.features.building.news import tell_of_comings_and_goings
from bot.store import contributions
from bot.store.transaction import Transaction
from game.building.assembly import Assembly, assemble, assemble_anew
from game.building.contribution import Contribution
from game.exploring.belongings import treasure_ids
from game.language.speech import speaking
from game.world.objections import Objection
from game.world.translating import in_language

log = logging.getLogger(__name__)
T = TypeVar("T")

WORLD_LOCK = "world"
"""Held from reading the approved contributions until the world that they make is in place."""
SWITCH_SECONDS = 0.0002
"""How long a busy thread may keep the interpreter from one that wants it. Python's own is 5 ms,
which a move would pay after every read and write."""


async def load_contributions(app: App) -> None:
    app.assembly = Assembly(app.source_world, app.source_world)
    await republish.run(app, 0)


@job("republish")
async def republish(app: App, _: int) -> None:
    async with app.locks[WORLD_LOCK]:
        async with app.store.transaction() as transaction:
            live = await contributions.live(transaction)
        assembly = await assembled(app, live)
        if live:
            async with app.store.transaction() as transaction:
                await tell_of_comings_and_goings(transaction, assembly, app.now())
        publish(app, assembly)


async def assembled(
    app: App, live: Sequence[Contribution], approved: Contribution | None = None
) -> Assembly:
    """Refuses if the one that has just been `approved` would not fit."""
    before, base = app.assembly, app.assembly.base
    proofs = Proofs(app.settings.database_path)
    languages = set(app.languages_read.values())

    def work() -> Assembly:
        if approved:
            assembly = assemble_anew(before, live, approved)
        else:
            assembly = assemble(base, live, proofs) if live else Assembly(base, base)
        proofs.add(base, *([assembly.world] if live else []))
        for code in languages:  # Or else its first reader would hold up everybody.
            with speaking(code):
                in_language(assembly.world)
        return assembly

    return await in_background(app, work)


async def in_background(app: App, check: Callable[[], T]) -> T:
    """A proof is too long for the event loop. They take turns, since each delays every move."""
    async with app.locks["checker"]:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            return await asyncio.to_thread(check)
        finally:
            sys.setswitchinterval(usual)


def publish(app: App, assembly: Assembly) -> dict[str, Objection]:
    """Returns what is left out for a new reason, by its id in the world."""
    left_out = {k: why for k, why in assembly.dormant.items() if why != app.assembly.dormant.get(k)}
    for thing_id, reason in left_out.items():
        log.warning("%s is left out of the world: %r", thing_id, reason)
    app.assembly, app.world = assembly, assembly.world
    return left_out


async def _forget_author(transaction: Transaction, player: int, asked: float) -> bool:
    if await store.disown_all(transaction, player):
        await republish.schedule(transaction, 0, asked)
    return False


CREATIONS = replace(
    own_rows("contributions", "creations", "state", "author_id"), erase=_forget_author
)


@listener(ExplorerSaved)
async def note_finds(app: App, transaction: Transaction, saved: ExplorerSaved) -> None:
    if not (made := app.assembly.included):
        return
    scene, room = saved.scene, saved.scene.room
    in_sight = scene.room_id, *treasure_ids(scene.ground_places), *room.people, *room.monsters
    for thing_id in made.keys() & in_sight:
        if made[thing_id].author != saved.player:
            await store.add_find(transaction, saved.player, thing_id)
