"""A duel that has been fought, in full: every round, and why a tilt went as it did."""

from functools import partial

from bot.arena import story_cards
from bot.arena.analysis_cards import analysis_card
from bot.core.actions import action
from bot.core.request import Opens, Request
from bot.features.duels import cards
from bot.features.duels.store import stored
from bot.features.duels.store.stored import NoSuchDuel, StoredDuel
from bot.store.transaction import Transaction
from bot.ui.cards import Component
from bot.ui.controls import button
from game.duels.model import Stage
from game.duels.telling import named_tilt, story_of
from game.errors import Refusal
from game.fights.story_parts import Story


@action("log", Opens.PRIVATE)
async def open_log(request: Request, duel_id: int) -> None:
    await turn_log.run(request, duel_id, 0)


@action("log-page")
async def turn_log(request: Request, duel_id: int, page: int) -> None:
    async with request.app.store.transaction() as transaction:
        record, story = await fought(transaction, duel_id)
    duel, to_page = record.duel, partial(turn_log, duel_id)
    await request.show(
        story_cards.log_card(cards.title(duel), story, page, to_page, reader=cards.reader(duel))
    )


def log_button(record: StoredDuel) -> Component:
    return button("Full log", open_log(record.id), emoji="📜")


async def fought(transaction: Transaction, duel_id: int) -> tuple[StoredDuel, Story]:
    record = await stored.find(transaction, duel_id)
    if record and record.duel.stage is Stage.FOUGHT and (story := story_of(record.duel)):
        return record, story
    raise NoSuchDuel


def analysis_button(record: StoredDuel) -> Component | None:
    has_one = record.duel.rules.has_analysis and record.duel.fight
    return button("Analysis", open_analysis(record.id), emoji="📈") if has_one else None


@action("analysis", Opens.PRIVATE)
async def open_analysis(request: Request, duel_id: int) -> None:
    async with request.app.store.transaction() as transaction:
        record, _ = await fought(transaction, duel_id)
    if not record.duel.rules.has_analysis:
        raise Refusal(f"There is no analysis of {record.duel.rules.event}.")
    await request.show(analysis_card(named_tilt(record.duel), conceded_by=record.duel.conceded_by))
