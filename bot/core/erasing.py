"""Deleting a player: a piece at a time so that nobody waits, and to the end whatever happens."""

import logging

from bot.core.app import App
from bot.core.jobs import job
from bot.core.personal import PersonalData
from bot.core.registry import Features
from bot.store import deletions, jobs
from bot.store.database import Store
from bot.store.deletions import fingerprint, lacking
from bot.store.soundness import TROUBLES, cause
from bot.store.transaction import EVERYBODY, Transaction

log = logging.getLogger(__name__)

SECONDS_BEFORE_A_JOB_STEPS_IN = 5
"""The request does the work, so that it can say when it is done. A job finishes it if it cannot."""
SECONDS_BETWEEN_WIPES = 120
MOST_BYTES_WIPED_AT_ONCE = 8 * 2**20
"""Rewriting a larger database would keep others waiting, so that is left for a quiet spell."""
SECONDS_OF_QUIET = 60


async def erase(app: App, player: int) -> bool:
    """A piece at a time so that nobody waits, and to the end whatever happens.

    Returns whether the disk, too, is clear of them. If it is not, it soon will be.
    """
    async with app.store.transaction() as transaction:
        await _begin(transaction, player, app.now(), app.now())
    await finish_erasing.run(app, player)
    return await _wipe(app, player)


async def erase_those_restored(store: Store, features: Features, now: float) -> int:
    """Deletes again whoever a backup has brought back, and returns how many there were.

    Somebody who has played on with it since, as under an older release, keeps their game.
    """
    if store.path is None:
        return 0
    async with store.transaction() as transaction:
        known = await deletions.in_database(transaction)
        missed = lacking(deletions.in_file(store.path), known)
        await deletions.record(transaction, missed)
        revived = []
        for player in await _players(transaction, features) if missed else ():
            asked = missed.get(fingerprint(player))
            if asked and not await deletions.has_played_since(transaction, player, asked):
                revived.append(player)
                await _begin(transaction, player, asked, now)
    # The file may be a step behind, or have been left on another machine.
    await deletions.add_to_file(store.path, known)
    for player in revived:
        await _finish(store, features, player, now)
    if revived:
        await store.compact()
    return len(revived)


@job("erase")
async def finish_erasing(app: App, player: int) -> None:
    async with app.locks["erasing"]:
        await _finish(app.store, app.features, player, app.now())
        app.chosen_languages.pop(player, None)


@job("wipe-remains")
async def wipe_remains(app: App, _: int) -> float | None:
    return None if await _wipe(app) else app.now() + SECONDS_BETWEEN_WIPES


async def _wipe(app: App, asker: int | None = None) -> bool:
    """One wiping serves every deletion that was finished before it began."""
    async with app.locks["wiping"]:
        async with app.store.transaction() as transaction:
            due = await jobs.find(transaction, wipe_remains.name, 0)
        if due is None:
            return True
        is_quiet = app.activity.is_quiet(app.now(), SECONDS_OF_QUIET, but_for=asker)
        try:
            if not await app.store.compact(None if is_quiet else MOST_BYTES_WIPED_AT_ONCE):
                return False
            async with app.store.transaction() as transaction:
                await jobs.finish(transaction, due)
        except TROUBLES as error:
            log.warning("Deleted data is not yet wiped from the disk (%s).", cause(error))
            return False
        return True


async def _begin(transaction: Transaction, player: int, asked: float, now: float) -> None:
    await deletions.record(transaction, {fingerprint(player): asked})
    await finish_erasing.schedule(transaction, player, now, now + SECONDS_BEFORE_A_JOB_STEPS_IN)


async def _finish(store: Store, features: Features, player: int, now: float) -> None:
    mark = fingerprint(player)
    async with store.transaction() as transaction:
        asked = await deletions.time_of(transaction, mark)
    if store.path:
        await deletions.add_to_file(store.path, {mark: asked})
    while True:
        async with store.transaction() as transaction:
            if not await finish_erasing.is_scheduled(transaction, player):
                return
            # It ends with one transaction in which no feature finds anything more.
            if not any(
                [
                    await kind.erase(transaction, player, asked)
                    for kind in features.all(PersonalData)
                ]
            ):
                transaction.stir(EVERYBODY)
                await finish_erasing.cancel(transaction, player)
                await wipe_remains.schedule(
                    transaction, 0, now, now + SECONDS_BEFORE_A_JOB_STEPS_IN
                )
                return


async def _players(transaction: Transaction, features: Features) -> set[int]:
    return {
        player
        for kind in features.all(PersonalData)
        for column in kind.player_columns
        for (player,) in await transaction.read(f"SELECT DISTINCT {column} FROM {kind.table}")
        if player
    }
