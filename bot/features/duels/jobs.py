"""What follows a step of a duel: word for whoever is not there, and a match's new score."""

from bot.core import inbox
from bot.core.app import App
from bot.core.events import listener
from bot.core.jobs import job
from bot.features.duels import notices, pings
from bot.features.duels.store import matches, stored
from bot.features.duels.store.stored import DuelMoved, StoredDuel
from bot.store.transaction import Transaction
from game.duels.contest import ANYBODY
from game.duels.model import Duel, Stage

SECONDS_STILL_WATCHING = 60
_TOLD_OF = {Stage.FOUGHT: (0, 1), Stage.VOID: (0, 1), Stage.DECLINED: (0,), Stage.LAPSED: (0,)}


@listener(DuelMoved)
async def follow_up(app: App, transaction: Transaction, moved: DuelMoved) -> None:
    record, duel, was, now = moved.record, moved.record.duel, moved.was, app.now()
    if was and (was.is_over or (_step(was), was.awaited) == (_step(duel), duel.awaited)):
        return
    if duel.is_practice:
        if duel.match and duel.stage is Stage.FOUGHT:
            await _score_once_shown(app, transaction, record)
        return
    if duel.is_over:
        await _tell_the_ending(transaction, record, now)
    for player in (duel.sides[side].id for side in duel.awaited):
        if player > ANYBODY:
            await notices.awaits(record.id).send(transaction, player, now)
    if was and _step(was) != _step(duel) and Stage.PICKING in (was.stage, duel.stage):
        await pings.start_afresh(transaction, record, now)


@job(stored.SCORING_JOB)
async def score_match(app: App, duel_id: int) -> None:
    async with app.store.transaction() as transaction:
        record = await stored.find(transaction, duel_id)
        # Struck off in the same transaction, so that it counts once.
        if record and await score_match.is_scheduled(transaction, duel_id):
            await score_match.cancel(transaction, duel_id)
            await matches.count(transaction, record.duel, app.now())


async def _score_once_shown(app: App, transaction: Transaction, record: StoredDuel) -> None:
    """Until then the ladder, the profile and the title would all give the result away."""
    if record.is_playing(app):
        await score_match.schedule(transaction, record.id, app.now(), record.pacing(app).ends)
    else:
        await matches.count(transaction, record.duel, app.now())


def _step(duel: Duel) -> object:
    return duel.stage, duel.exchanges, duel.since


async def _tell_the_ending(transaction: Transaction, record: StoredDuel, now: float) -> None:
    mover = record.request.player.id if record.request else None
    for side, each in enumerate(record.duel.sides):
        if each.id <= ANYBODY:
            continue
        await inbox.clear(transaction, each.id, [notices.awaits(record.id).stored_as])
        is_watching = each.id == mover or abs(now - each.moved) < SECONDS_STILL_WATCHING
        if side in _TOLD_OF.get(record.duel.stage, ()) and not is_watching:
            await notices.ended(record.id).send(transaction, each.id, now)
