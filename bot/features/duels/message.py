"""A duel's own message, which everybody sees."""

from dataclasses import replace
from functools import partial

from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.features.duels import answers, attendance, cards, extras, frames, picks, seats, stored
from bot.features.duels.stored import StoredDuel
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, row
from game.duels.model import ANYBODY, Stage
from game.fights.story import Story


@live_message(stored.MESSAGE_KIND)
async def duel_message(app: App, saves: Transaction, message: LiveMessage) -> Frame | None:
    if record := await stored.caught_up(app, saves, message.subject, app.now()):
        still_card = partial(_still_card, record, app.now())
        frame = frames.frame(app, record, still_card, is_own_message=True)
        rival = record.duel.opponent.id
        is_asked = record.duel.stage is Stage.CHALLENGED and rival > ANYBODY
        if is_asked and await attendance.takes_pings(saves, rival):
            return replace(frame, mentioning=rival)
        return frame
    return None


def _still_card(record: StoredDuel, now: float, story: Story | None) -> Card:
    duel = record.duel
    if duel.stage is Stage.CHALLENGED:
        declining = None if duel.is_open else answers.decline_button(record)
        return cards.challenge_card(
            duel,
            row(answers.accept_button(record), declining, answers.withdraw_button(record)),
            row(seats.seal_button(record), *extras.while_open(record)),
        )
    if duel.stage is Stage.PICKING:
        return picks.asking_card(record, story, now)
    return frames.final_card(record, story)
