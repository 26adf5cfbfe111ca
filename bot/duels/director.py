"""Keeps each duel's message in step with the clock: deadlines first, then the playback.

Nothing here decides a result that a press would not also reach, so a director can be cut off at
any moment and started again.
"""

import logging
import sqlite3
from dataclasses import replace

from bot.app import App
from bot.duels.cards import Frame, frame_of
from bot.duels.message import Edit, edit_message, live_token
from bot.store.database import Transaction
from bot.store.duels import DuelRecord
from bot.ui.request import Host
from game.dice import SeededDice
from game.errors import Refusal
from game.fights.duel import catch_up

log = logging.getLogger(__name__)

RETRY_SECONDS = (2, 5, 15, 30, 60, 120, 300, 400)
"""Together a little longer than a token lives."""


async def present_duel(saves: Transaction, duel_id: int, now: float) -> DuelRecord:
    """The duel as it stands at this moment, whether or not a timer has noticed."""
    record = await saves.duels.find(duel_id)
    if record is None:
        raise Refusal("That duel is no longer on record. Start a new one with /duel.")
    duel = catch_up(record.duel, now, SeededDice(record.seed))
    if duel is not record.duel:
        record = replace(record, duel=duel)
        await saves.duels.save(record)
    return record


def frame_now(app: App, record: DuelRecord) -> Frame:
    return frame_of(record, app.now(), app.settings.round_seconds)


async def resume_duels(client: Host) -> None:
    async with client.app.store.transaction() as saves:
        duel_ids = await saves.duels.still_playing()
    for duel_id in duel_ids:
        direct(client, duel_id)


def direct(client: Host, duel_id: int, showing: Frame | None = None) -> None:
    """Takes over from any earlier director. Call it holding the duel's lock, or before a press."""
    client.app.background.start(f"duel {duel_id}", _Director(client, duel_id, showing).run())


class _Director:
    def __init__(self, client: Host, duel_id: int, showing: Frame | None) -> None:
        self._client = client
        self._app = client.app
        self._duel_id = duel_id
        self._showing = showing
        self._retries = iter(RETRY_SECONDS)
        self._reachable = True

    async def run(self) -> None:
        while True:
            try:
                # A press holds the same lock while it replies, so edits arrive in order.
                async with self._app.locks[self._duel_id]:
                    wake = await self._update()
            except sqlite3.OperationalError as error:
                log.warning("Duel %s must wait for the database: %s", self._duel_id, error)
                wake = self._app.now() + RETRY_SECONDS[1]
            if wake is None:
                return
            await self._app.sleep(max(0.0, wake - self._app.now()))

    async def _update(self) -> float | None:
        """Brings the message up to date, and returns when to look again."""
        async with self._app.store.transaction() as saves:
            record = await present_duel(saves, self._duel_id, self._app.now())
            playback = record.playback
            if playback and playback.token and not live_token(playback, self._app.now()):
                await saves.duels.set_playback(record.id, replace(playback, token=None))
        frame = frame_now(self._app, record)
        if await self._show(record, frame) is Edit.FAILED and (wait := next(self._retries, None)):
            retry = self._app.now() + wait
            return min(retry, frame.next_change or retry)
        # With nobody watching, only a deadline is worth waiting for.
        wake = frame.next_change if self._reachable else record.duel.deadline
        if wake is None:
            async with self._app.store.transaction() as saves:
                await saves.duels.set_playback(record.id, None)
        return wake

    async def _show(self, record: DuelRecord, frame: Frame) -> Edit:
        if not self._reachable:
            return Edit.IMPOSSIBLE
        if self._showing and self._showing.key == frame.key:
            return Edit.DONE
        edit = await edit_message(self._client, record, frame.card)
        self._reachable = edit is not Edit.IMPOSSIBLE
        if edit is Edit.DONE:
            self._showing = frame
        if edit is Edit.DONE or frame.next_change is not None:
            self._retries = iter(RETRY_SECONDS)
        return edit
