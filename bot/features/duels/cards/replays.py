"""Past duels, played again in private from their stored logs."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from msgspec import structs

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
from game.language.speech import say, say_as, to_say


async def replays_card(visit: Visit, person: User) -> Card:
    guild_id, is_own = visit.request.guild_id, person.id == visit.player.id
    if guild_id is None and not is_own:
        raise Refusal(say("A friend's duels can be replayed in the server where they were fought."))
    records = await duels.fought_by(
        visit.transaction, person.id, guild_id, MOST_OPTIONS, with_practice=is_own
    )
    return card(
        Colour.DUEL,
        *visit.status,
        lines(
            "### " + say("{name}'s latest duels", name=escape(person.name)),
            None if records else say("There are none here yet."),
        ),
        row(menu(say("Watch one again…"), (_option(visit.app, record) for record in records))),
        row(back()),
    )


def _option(app: App, record: StoredDuel) -> Option:
    duel = record.duel
    when = say("{time:dd MMM yyyy, HH:mm} UTC", time=datetime.fromtimestamp(duel.since, UTC))
    first, second = map(isolated, duel.names)
    if record.is_playing(app):
        result = say("Still playing")
    elif duel.winning_side is None:
        result = say_as("result", "Drawn")
    else:
        result = say("{winner} won", winner=(first, second)[duel.winning_side])
    pair = (
        to_say("Practice: {first} v {second}") if duel.is_practice else to_say("{first} v {second}")
    )
    label = f"{duel.rules.icon} {say(pair, first=first, second=second)}"
    return Option(label, controls.replay(record.id), f"{result} · {duel.rules.title} · {when}")


async def fought(app: App, transaction: Transaction, duel_id: int) -> tuple[StoredDuel, Story]:
    record = await duels.find(transaction, duel_id)
    if record and record.duel.stage is Stage.FOUGHT and (story := story_of(record.duel, app.world)):
        return record, story
    raise NoSuchDuel


async def replay_of(app: App, transaction: Transaction, duel_id: int) -> Replay:
    record, story = await fought(app, transaction, duel_id)
    duel = record.duel
    # Picks are announced before the first round that is played, which here is the very first.
    anew = structs.replace(record, duel=replace(duel, rounds_told=0))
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
    return await replay_of(app, transaction, duel_id)


playback = live_replay("replay", _find)


def more_button() -> Component:
    return button(say("More replays"), controls.replays())
