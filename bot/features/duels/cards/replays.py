"""Past duels, played again in private from their stored logs."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.arena.replays import Replay, live_replay
from bot.core.app import App
from bot.core.people import User
from bot.core.visits import Visit, back
from bot.features.duels import controls
from bot.features.duels.cards import fights, messages
from bot.features.duels.store import duels
from bot.features.duels.store.duels import NoSuchDuel, StoredDuel
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, card, lines, row
from bot.ui.controls import MOST_OPTIONS, Option, button, menu
from bot.ui.markup import escape, isolated
from game.duels.model import Stage
from game.duels.telling import story_of
from game.errors import Refusal
from game.fights.story_parts import Story


async def replays_card(visit: Visit, person: User) -> Card:
    guild_id, is_own = visit.request.guild_id, person.id == visit.player.id
    if guild_id is None and not is_own:
        raise Refusal("A friend's duels can be replayed in the server where they were fought.")
    records = await duels.fought_by(
        visit.transaction, person.id, guild_id, MOST_OPTIONS, with_practice=is_own
    )
    return card(
        Colour.DUEL,
        *visit.status,
        lines(
            f"### {escape(person.name)}'s latest duels",
            None if records else "There are none here yet.",
        ),
        row(menu("Watch one again…", (_option(visit.app, record) for record in records))),
        row(back()),
    )


def _option(app: App, record: StoredDuel) -> Option:
    duel = record.duel
    when = datetime.fromtimestamp(duel.since, UTC).strftime("%d %b %Y, %H:%M UTC")
    first, second = map(isolated, duel.names)
    if record.is_playing(app):
        result = "Still playing"
    elif duel.winning_side is None:
        result = "Drawn"
    else:
        result = f"{(first, second)[duel.winning_side]} won"
    label = f"{duel.rules.icon} {'Practice: ' * duel.is_practice}{first} v {second}"
    return Option(label, controls.replay(record.id), f"{result} · {duel.rules.title} · {when}")


async def fought(transaction: Transaction, duel_id: int) -> tuple[StoredDuel, Story]:
    record = await duels.find(transaction, duel_id)
    if record and record.duel.stage is Stage.FOUGHT and (story := story_of(record.duel)):
        return record, story
    raise NoSuchDuel


async def replay_of(transaction: Transaction, duel_id: int) -> Replay:
    record, story = await fought(transaction, duel_id)
    duel = record.duel
    # Picks are announced before the first round that is played, which here is the very first.
    anew = replace(record, duel=replace(duel, rounds_told=0))
    ways_on = row(*messages.study_buttons(record), more_button())
    return Replay(
        fights.title(duel),
        story,
        playing=partial(fights.fight_card, anew, story, playing=True),
        result=partial(fights.fight_card, record, story, len(story.rounds), ways_on),
        skip=controls.skip_replay(duel_id),
        log_page=partial(controls.log_page, duel_id),
        reader=fights.reader(duel),
        duel=duel,
    )


async def _find(app: App, transaction: Transaction, duel_id: int, viewer: int) -> Replay:
    return await replay_of(transaction, duel_id)


playback = live_replay("replay", _find)


def more_button() -> Component:
    return button("More replays", controls.replays())
