"""Past duels, played again in private from their stored logs."""

from datetime import UTC, datetime

from bot.arena.replays import live_replay
from bot.core.app import App
from bot.core.people import User
from bot.core.visits import Visit, back, panel_action
from bot.features.duels.actions.logs import fought, replay_of
from bot.features.duels.cards import walkover_card
from bot.features.duels.store import stored
from bot.features.duels.store.stored import StoredDuel
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import MOST_OPTIONS, Option, button, menu
from bot.ui.markup import escape, isolated
from game.errors import Refusal


@panel_action("replays")
async def own_replays(visit: Visit) -> Card:
    return await replays_of(visit, visit.player)


async def replays_of(visit: Visit, person: User) -> Card:
    guild_id, is_own = visit.request.guild_id, person.id == visit.player.id
    if guild_id is None and not is_own:
        raise Refusal("A friend's duels can be replayed in the server where they were fought.")
    records = await stored.fought_by(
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


@panel_action("replay")
async def replay(visit: Visit, duel_id: int) -> Card:
    record = await stored.find(visit.transaction, duel_id)
    if record and record.duel.winner and not record.duel.fight:
        return walkover_card(record, row(button("More replays", own_replays())))
    await fought(visit.transaction, duel_id)
    return await visit.play(playback, duel_id)


playback = live_replay(
    "replay", lambda app, transaction, duel_id, _: replay_of(transaction, duel_id)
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
    return Option(label, replay(record.id), f"{result} · {duel.rules.title} · {when}")
