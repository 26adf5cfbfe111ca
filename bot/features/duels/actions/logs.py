"""A duel that has been fought, in full: every round, and why a tilt went as it did."""

from dataclasses import replace
from functools import partial

from bot.arena import replays
from bot.arena.replays import Replay
from bot.core.actions import action
from bot.core.request import Opens, Request
from bot.core.visits import Visit, panel_action
from bot.features.duels import cards
from bot.features.duels.store import stored
from bot.features.duels.store.stored import NoSuchDuel, StoredDuel
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Component, row
from bot.ui.controls import Control, button
from game.duels.model import Stage
from game.duels.telling import story_of
from game.fights.story_parts import Story


@action("log", Opens.PRIVATE)
async def open_log(request: Request, duel_id: int) -> None:
    await turn_log.run(request, duel_id, 0)


async def fought(transaction: Transaction, duel_id: int) -> tuple[StoredDuel, Story]:
    record = await stored.find(transaction, duel_id)
    if record and record.duel.stage is Stage.FOUGHT and (story := story_of(record.duel)):
        return record, story
    raise NoSuchDuel


@action("log-page")
async def turn_log(request: Request, duel_id: int, page: int) -> None:
    async with request.app.store.transaction() as transaction:
        replay = await replay_of(transaction, duel_id)
    await request.show(replay.log(page))


@action("analysis", Opens.PRIVATE)
async def open_analysis(request: Request, duel_id: int) -> None:
    async with request.app.store.transaction() as transaction:
        replay = await replay_of(transaction, duel_id)
    await request.show(replay.analysis())


@panel_action("skip-replay")
async def skip_replay(visit: Visit, duel_id: int, _playback: int = 0) -> Card:
    return (await replay_of(visit.transaction, duel_id)).result()


def log_button(record: StoredDuel) -> Component:
    return replays.log_button(open_log(record.id))


def analysis_button(record: StoredDuel) -> Component | None:
    return replays.analysis_button(record.duel, open_analysis(record.id))


async def replay_of(transaction: Transaction, duel_id: int) -> Replay:
    record, story = await fought(transaction, duel_id)
    duel = record.duel
    # Picks are announced before the first round that is played, which here is the very first.
    anew = replace(record, duel=replace(duel, rounds_told=0))
    more = button("More replays", Control[[]]("replays")())
    ways_on = row(analysis_button(record), log_button(record), more)
    return Replay(
        cards.title(duel),
        story,
        playing=partial(cards.fight_card, anew, story, playing=True),
        result=partial(cards.fight_card, record, story, len(story.rounds), ways_on),
        skip=skip_replay(duel_id),
        log_page=partial(turn_log, duel_id),
        reader=cards.reader(duel),
        duel=duel,
    )
