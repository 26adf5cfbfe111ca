"""After each step of a duel, sees that whoever is not there will hear of it."""

from bot.core import inbox
from bot.core.app import App
from bot.core.events import listener
from bot.features.duels import attendance, downtime, notices, pings
from bot.features.duels.stored import DuelMoved, StoredDuel
from bot.store.transaction import Transaction
from game.duels.model import ANYBODY, Duel, Stage

_TOLD_OF = {Stage.FOUGHT: (0, 1), Stage.VOID: (0, 1), Stage.DECLINED: (0,), Stage.LAPSED: (0,)}


@listener(DuelMoved)
async def look_after_the_absent(app: App, saves: Transaction, moved: DuelMoved) -> None:
    record, duel, was, now = moved.record, moved.record.duel, moved.was, app.now()
    if duel.is_practice or (was and was.is_over):
        return
    mover = record.request.player.id if record.request else None
    if mover and mover in (side.id for side in duel.sides):
        await attendance.note_visit(saves, record, mover, now)
    if duel.is_over:
        await _tell_the_ending(saves, record, mover, now)
    elif duel.is_waiting and (was is None or _wait(was) != _wait(duel)):
        await downtime.keep_watch(saves, now)
        for player in (duel.sides[side].id for side in duel.awaited):
            if player > ANYBODY:
                await notices.awaits(record.id).send(saves, player, now)
    # Those who have just agreed to finish later need no call back.
    if was and was.is_waiting and duel.timing.is_slow and duel.rules.subjects:
        await pings.reconsider(saves, record, now)


def _wait(duel: Duel) -> object:
    return duel.stage, duel.exchanges, duel.awaited, duel.is_waiting


async def _tell_the_ending(
    saves: Transaction, record: StoredDuel, mover: int | None, now: float
) -> None:
    for side, player in enumerate(each.id for each in record.duel.sides):
        if player <= ANYBODY:
            continue
        await inbox.clear(saves, player, [notices.awaits(record.id).stored_as])
        is_news = side in _TOLD_OF.get(record.duel.stage, ()) and player != mover
        if is_news and not (await attendance.of(saves, record.id, player)).is_watching(now):
            await notices.ended(record.id).send(saves, player, now)
    await attendance.forget(saves, record)
