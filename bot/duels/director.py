"""Keeps each duel's message in step with the clock: deadlines first, then the playback.

Nothing here decides a result that a press would not also reach, so a director can be cut off at
any moment and started again.
"""

import logging
import sqlite3
from dataclasses import dataclass, replace

from bot.app import App
from bot.duels.cards import Frame, frame_of
from bot.duels.message import Edit, easel_for, edit_message, live_token
from bot.duels.records import present_duel, save_step
from bot.store.duels import DuelRecord
from bot.store.trouble import trouble_behind
from bot.ui.delivery import Easel
from bot.ui.request import Host
from game.duels.fighting import note_delivery
from game.duels.model import Stage
from game.errors import Refusal

log = logging.getLogger(__name__)

RETRY_SECONDS = (2, 5, 15, 30, 60, 120, 300, 400)
"""Together a little longer than a token lives."""


def frame_now(app: App, record: DuelRecord) -> Frame:
    return frame_of(record, app.now(), app.settings.round_seconds)


async def resume_duels(client: Host) -> None:
    async with client.app.store.transaction() as saves:
        duel_ids = await saves.duels.still_playing()
    for duel_id in duel_ids:
        direct(client, duel_id)


@dataclass(frozen=True)
class Shown:
    """What a request has just put on a duel's message."""

    frame: Frame
    message_id: int | None
    easel: Easel


def direct(client: Host, duel_id: int, shown: Shown | None = None) -> None:
    """Takes over from any earlier director. Call it holding the duel's lock, or before a press."""
    client.app.background.start(f"duel {duel_id}", _Director(client, duel_id, shown).run())


class _Director:
    def __init__(self, client: Host, duel_id: int, shown: Shown | None) -> None:
        self._client = client
        self._app = client.app
        self._duel_id = duel_id
        self._showing = shown.frame if shown else None
        self._message_id = shown.message_id if shown else None
        self._easel = shown.easel if shown else None
        self._retries = iter(RETRY_SECONDS)
        self._reachable = True
        self._settled: DuelRecord | None = None
        """Once fought, a duel need not be read again for each round."""

    async def run(self) -> None:
        while True:
            try:
                # A press holds the same lock while it replies, so edits arrive in order.
                async with self._app.locks[self._duel_id]:
                    wake = await self._update()
            except Refusal:
                return  # Its player had it deleted.
            except sqlite3.OperationalError as error:
                log.warning("Duel %s must wait: %s", self._duel_id, trouble_behind(error) or error)
                wake = self._app.now() + RETRY_SECONDS[1]
            if wake is None:
                return
            await self._app.sleep(max(0.0, wake - self._app.now()))

    async def _update(self) -> float | None:
        """Brings the message up to date, and returns when to look again."""
        app = self._app
        record = self._settled or await self._load()
        if record.duel.stage is Stage.FOUGHT:
            self._settled = record
        frame = frame_now(app, record)
        edit = await self._show(record, frame)
        if frame.prompts:
            duel = note_delivery(record.duel, app.now(), delivered=edit is Edit.DONE)
            if duel is not record.duel:
                async with app.store.transaction() as saves:
                    record = await save_step(saves, record, duel)
        wakes = [frame.next_change, record.duel.deadline]
        if edit is Edit.FAILED and (wait := next(self._retries, None)):
            wakes.append(app.now() + wait)
        if not any(wakes):
            async with app.store.transaction() as saves:
                await saves.duels.set_playback(record.id, None)
        return min(filter(None, wakes), default=None)

    async def _load(self) -> DuelRecord:
        now = self._app.now()
        async with self._app.store.transaction() as saves:
            record = found = await present_duel(saves, self._duel_id, now)
            if record.playback and not live_token(record.playback, now):
                record = replace(record, playback=replace(record.playback, token=None))
            record = replace(record, message_id=record.message_id or self._message_id)
            if record != found:
                await saves.duels.save(record)
        return record

    async def _show(self, record: DuelRecord, frame: Frame) -> Edit:
        if not self._reachable:
            return Edit.IMPOSSIBLE
        if self._showing and self._showing.key == frame.key:
            return Edit.DONE
        self._easel = self._easel or easel_for(record)
        edit = await edit_message(self._client, record, frame.card, self._easel)
        self._reachable = edit is not Edit.IMPOSSIBLE
        # An edit that failed may have landed all the same.
        self._showing = frame if edit is Edit.DONE else None
        # The retries are for a card that will otherwise stay, not for a passing round.
        if edit is Edit.DONE or frame.next_change != record.duel.deadline:
            self._retries = iter(RETRY_SECONDS)
        return edit
