"""Pings a knock-out's riders, once each, if their bout is near and their card is not open."""

from bot.arena.pinging import send_ping
from bot.core.app import App
from bot.core.jobs import job
from bot.features.tournaments import links, stored
from bot.features.tournaments.stored import StoredTournament
from bot.store import live_messages
from bot.store.transaction import Transaction
from bot.ui.cards import Colour, card, row
from game.words import listed

SECONDS_TO_SIT_DOWN = 2
"""Whoever pressed Start has a card on its way."""


async def call_soon(saves: Transaction, tournament_id: int, now: float) -> None:
    await call_riders.schedule(saves, tournament_id, now, now + SECONDS_TO_SIT_DOWN)


@job("tournament-call")
async def call_riders(app: App, tournament_id: int) -> None:
    async with app.store.transaction() as saves:
        record = await stored.find(saves, tournament_id)
        if record is None or app.now() >= record.tournament.due:
            return
        # Struck off before it is sent, so a kill can lose a ping but never repeat one.
        riders = await _strike_off(saves, record)
        message = await live_messages.find(saves, tournament_id)
    if riders:
        called = f"📯 {listed([f'<@{each}>' for each in riders])}: your bout is about to start."
        shown = card(Colour.QUIET, called, row(links.from_afar(tournament_id)))
        token = message.token if message else None
        await send_ping(app.client, record.guild_id, record.channel_id, token, shown, riders)


async def _strike_off(saves: Transaction, record: StoredTournament) -> list[int]:
    tournament, present = record.tournament, await record.seated()
    unpinged = await saves.read(
        "SELECT user_id FROM tournament_players"
        " WHERE tournament = ? AND NOT pinged AND user_id NOT IN duel_pings_off",
        record.id,
    )
    riders = [
        player
        for (player,) in unpinged
        if tournament.mode.rules.subjects and tournament.bout_for(player) and player not in present
    ]
    for player in riders:
        statement = "UPDATE tournament_players SET pinged = 1 WHERE user_id = ? AND tournament = ?"
        await saves.write(statement, player, record.id)
    return riders
