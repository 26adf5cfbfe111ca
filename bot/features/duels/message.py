"""A duel's own message, which everybody sees."""

from dataclasses import replace
from functools import partial

from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.features.duels import cards, frames, seats
from bot.features.duels.actions import answers, picks
from bot.features.duels.store import calls, stored
from bot.features.duels.store.stored import StoredDuel
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, row
from game.duels.contest import ANYBODY
from game.duels.model import Stage
from game.fights.story_parts import Story


@live_message(stored.MESSAGE_KIND)
async def duel_message(app: App, transaction: Transaction, message: LiveMessage) -> Frame | None:
    record = await stored.caught_up(app, transaction, message.subject, app.now())
    if record is None or (record.duel.is_practice and not message.token):
        return None  # A private card cannot be edited without its token.
    frame, rival = frames.frame(app, record, partial(_still_card, record)), record.duel.opponent.id
    is_asked = record.duel.stage is Stage.CHALLENGED and rival > ANYBODY
    is_called = is_asked and await calls.are_wanted(transaction, rival)
    return replace(frame, mentioning=rival) if is_called else frame


def _still_card(record: StoredDuel, story: Story | None, deadline: float) -> Card:
    duel = record.duel
    if duel.stage is Stage.CHALLENGED:
        declining = None if duel.is_open else answers.decline_button(record)
        return cards.challenge_card(
            duel,
            deadline,
            row(answers.accept_button(record), declining, answers.withdraw_button(record)),
            row(seats.seal_button(record), *picks.while_open(record)),
        )
    if duel.stage is Stage.PICKING:
        return picks.asking_card(record, story, deadline)
    return frames.final_card(record, story)
