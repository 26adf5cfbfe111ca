"""Calls a player to a slow duel with one line under its message, and takes the line away again.

An edit pings nobody, so it is a follow-up to the rival's press, or else a message in the channel.
"""

from contextlib import suppress
from dataclasses import dataclass, field

from discord import ButtonStyle

from bot.arena.pinging import send_ping
from bot.core.actions import action
from bot.core.app import App
from bot.core.discord_errors import DELIVERY_ERRORS
from bot.core.jobs import job
from bot.core.request import Request
from bot.features.duels import attendance, seats, stored
from bot.features.duels.stored import StoredDuel
from bot.store import live_messages
from bot.store.live_messages import TOKEN_SECONDS
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, lines, note, row
from bot.ui.controls import button
from bot.ui.markup import bold, small
from game.duels.model import ANYBODY

_THAT_ONE = "WHERE duel = ? AND user_id = ?"


@dataclass(frozen=True)
class _Ping:
    player: int
    asked: float
    token: str | None = field(repr=False)
    message_id: int | None


async def reconsider(saves: Transaction, record: StoredDuel, now: float) -> None:
    """Call after each step of a slow duel. A player's move may be worth a ping to their rival."""
    duel, request = record.duel, record.request
    for side in duel.awaited if request else ():
        rival = duel.sides[side].id
        if request and request.player.id != rival > ANYBODY:
            # A follow-up lands where its press was made.
            is_here = request.interaction.channel_id == record.channel_id
            await saves.write(
                "INSERT INTO duel_pings VALUES (?, ?, ?, ?, NULL) ON CONFLICT (duel, user_id)"
                " DO UPDATE SET asked = ?3, token = ?4 WHERE message_id IS NULL",
                *(record.id, rival, now, request.interaction.token if is_here else None),
            )
    await tend.schedule(saves, record.id, now)


@job("duel-pings")
async def tend(app: App, duel_id: int) -> float | None:
    async with app.store.transaction() as saves:
        rows = await saves.read(
            "SELECT user_id, asked, token, message_id FROM duel_pings WHERE duel = ?", duel_id
        )
    wakes = [
        await (_tidy if ping.message_id else _send_if_due)(app, duel_id, ping)
        for ping in (_Ping(*row) for row in rows)
    ]
    return min(filter(None, wakes), default=None)


@action("answer-ping")
async def answer_ping(request: Request, duel_id: int) -> None:
    player = request.player.id
    async with request.app.locks[duel_id], request.app.store.transaction() as saves:
        record = await stored.required(request, saves, duel_id)
        record.duel.side_of(player)
        await attendance.note_visit(saves, record, player, request.arrived)
        others = await saves.read(
            "SELECT 1 FROM duel_pings WHERE duel = ? AND message_id = ? AND user_id != ?",
            *(duel_id, request.replaces, player),
        )
    if others:
        await seats.show_beside(request, duel_id)
        return
    # Without the channel, only a press on a message can delete it.
    await request.show(note("…"))
    await seats.show_beside(request, duel_id)
    with suppress(*DELIVERY_ERRORS):
        await request.interaction.delete_original_response()
    async with request.app.store.transaction() as saves:
        await saves.write(
            "DELETE FROM duel_pings WHERE duel = ? AND message_id = ?", duel_id, request.replaces
        )


async def _send_if_due(app: App, duel_id: int, ping: _Ping) -> float | None:
    now = app.now()
    async with app.store.transaction() as saves:
        record = await stored.find(saves, duel_id)
        due = await _due(saves, record, ping, now) if record else None
        if due and now < due:
            return due
        # Struck off before it is sent, so a kill can lose a ping but never repeat one.
        await saves.write(
            f"DELETE FROM duel_pings {_THAT_ONE} AND asked = ?", duel_id, ping.player, ping.asked
        )
        if not (record and due):
            return None
        await attendance.note_ping(saves, duel_id, ping.player, now)
        message = await live_messages.find(saves, duel_id)
    token = ping.token or (message.token if message else None)
    shown = _card(record, ping.player)
    if sent := await send_ping(
        app.client, record.guild_id, record.channel_id, token, shown, [ping.player]
    ):
        async with app.store.transaction() as saves:
            # Unless they have deleted their data meanwhile, or the duel has ended.
            is_wanted = (await attendance.of(saves, duel_id, ping.player)).pinged
            if is_wanted:
                await saves.write(
                    "INSERT OR REPLACE INTO duel_pings VALUES (?, ?, ?, NULL, ?)",
                    *(duel_id, ping.player, now, sent.id),
                )
        if not is_wanted:
            with suppress(*DELIVERY_ERRORS):
                await sent.delete()
    return None


async def _due(saves: Transaction, record: StoredDuel, ping: _Ping, now: float) -> float | None:
    duel, player = record.duel, ping.player
    is_fresh = abs(now - ping.asked) < TOKEN_SECONDS  # No backlog is posted after downtime.
    if not (is_fresh and player in (side.id for side in duel.sides)):
        return None
    present = await attendance.of(saves, record.id, player)
    due = present.ping_due(duel, duel.side_of(player), ping.asked)
    in_time = due is not None and due < ping.asked + TOKEN_SECONDS
    return due if in_time and await attendance.takes_pings(saves, player) else None


async def _tidy(app: App, duel_id: int, ping: _Ping) -> float | None:
    """Deleting a message takes back its mention, so it stays until the player has moved."""
    async with app.store.transaction() as saves:
        if record := await stored.find(saves, duel_id):
            duel = record.duel
            awaited = [duel.sides[side].id for side in duel.awaited]
            if ping.player in awaited and duel.since <= ping.asked:
                return None
        await saves.write(f"DELETE FROM duel_pings {_THAT_ONE}", duel_id, ping.player)
    if record and ping.message_id:
        channel = app.client.get_partial_messageable(record.channel_id, guild_id=record.guild_id)
        with suppress(*DELIVERY_ERRORS):
            await channel.get_partial_message(ping.message_id).delete()
    return None


def _card(record: StoredDuel, player: int) -> Card:
    duel = record.duel
    rival = bold(duel.names[1 - duel.side_of(player)])
    return card(
        Colour.QUIET,
        lines(
            f"{duel.rules.icon} <@{player}>, it is your move against {rival}.",
            small("`/duels` can turn these pings off."),
        ),
        row(button("Make your move", answer_ping(record.id), style=ButtonStyle.primary)),
    )
