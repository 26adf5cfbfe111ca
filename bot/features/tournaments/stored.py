"""Saved tournaments, and the one way that a tournament's next state reaches the database.

A tournament's id is followed by a block of others, for its bouts and its rounds' posts. So one
number names a bout in a control, a notice or a live message. Each id has a twin, for cards that
are reached from the news.
"""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from discord.utils import time_snowflake

from bot.core import live
from bot.core.app import App
from bot.core.events import announce
from bot.core.jobs import server_job
from bot.core.naming import Names
from bot.store import servers, standing_orders
from bot.store.states import STATE, StateTable
from bot.store.transaction import Transaction, Value
from game.errors import Refusal
from game.server_time import next_hour
from game.tournaments import running
from game.tournaments.entering import everybody_in, unnamed
from game.tournaments.model import Orders, Phase, Tournament
from game.tournaments.orders import Sheet, blank_sheet, planned
from game.tournaments.running import NextHour

MESSAGE_KIND = "tournament"
SEAT_KIND = "tournament-seat"
UNFINISHED = "phase IN ('joining', 'running')"
_BLOCK = 1024
_FIRST_BOUT, _FROM_THE_NEWS, _FIRST_POST = 1, 256, 512


def _derived(tournament: Tournament) -> dict[str, Value]:
    seat = tournament.champion
    return {
        "format": tournament.format.value,
        "mode": tournament.mode.value,
        "phase": tournament.phase.value,
        "since": tournament.since,
        "champion_id": None if seat is None else tournament.entrants[seat].rider.id,
    }


TOURNAMENTS = StateTable("tournaments", "id", Tournament, lambda each: each.players, _derived)


class NoSuchTournament(Refusal):
    def __init__(self) -> None:
        super().__init__("That tournament is no longer on record. Open another with /tournament.")


@dataclass(frozen=True)
class TournamentMoved:
    """For the parts of this feature that tell people."""

    record: "StoredTournament"
    was: Tournament


@dataclass
class StoredTournament:
    """As one transaction loaded it. Only that transaction can change it."""

    _saves: Transaction
    id: int
    guild_id: int
    channel_id: int
    tournament: Tournament

    def bout_id(self, number: int) -> int:
        return self.id + _FIRST_BOUT + number

    def bout_number(self, bout_id: int) -> int:
        number = bout_id % _FROM_THE_NEWS - _FIRST_BOUT
        if not 0 <= number < len(self.tournament.bouts):
            raise Refusal("There is no such bout.")
        return number

    def post_id(self, round_number: int) -> int:
        return self.id + _FIRST_POST + round_number

    def round_of(self, post_id: int) -> int:
        return post_id - self.id - _FIRST_POST

    async def as_seen(self, any_id: int, viewer: int | None) -> "StoredTournament":
        """To draw cards from. Once names are kept out, they are on every card that follows."""
        if not any_id & _FROM_THE_NEWS:
            return self
        names, tournament = Names(self._saves, self.guild_id, in_the_news=True), self.tournament
        for player in everybody_in(tournament) - {viewer}:
            if await names.find(player) is None:
                tournament = unnamed(tournament, player)
        return replace(self, id=from_the_news(self.id), tournament=tournament)

    async def advance(self, app: App, tournament: Tournament) -> None:
        """With whatever is then ready or overdue, so a round is closed and told exactly once."""
        now, was = app.now(), self.tournament
        tournament = running.redated(tournament, now)
        if tournament.deadline is not None:
            standing = await self._standing_orders(tournament) if now >= tournament.deadline else {}
            clock = await hours_of(self._saves, self.guild_id)
            present = () if tournament.is_league else await self.seated()
            tournament = running.catch_up(tournament, now, standing, clock, present)
        if tournament is not was:
            await self.rewrite(tournament, now)
            await announce(app, self._saves, TournamentMoved(self, was))

    async def rewrite(self, tournament: Tournament, now: float) -> None:
        """Changes the record, and fights nothing."""
        saves, was, self.tournament = self._saves, self.tournament, tournament
        await saves.write(
            "UPDATE tournaments SET format = ?2, mode = ?3, phase = ?4, since = ?5,"
            " champion_id = ?6, state = ?7, checksum = ?8 WHERE id = ?1",
            *(self.id, *_columns(tournament)),
        )
        await self.index(everybody_in(was))
        if tournament.deadline not in (None, was.deadline):
            await meet_deadline.schedule(saves, self.guild_id, now, tournament.deadline)
        if not was.is_over:
            await self._redraw(was, now)

    async def index(self, indexed: set[int]) -> None:
        named = everybody_in(self.tournament)
        for player in named ^ indexed:
            await self._saves.write(
                "INSERT OR IGNORE INTO tournament_players VALUES (?, ?, 0)"
                if player in named
                else "DELETE FROM tournament_players WHERE user_id = ? AND tournament = ?",
                *(player, self.id),
            )

    async def move_to(self, channel_id: int) -> None:
        self.channel_id = channel_id
        await self._saves.write(
            "UPDATE tournaments SET channel_id = ? WHERE id = ?", channel_id, self.id
        )

    async def seated(self) -> set[int]:
        return {viewer for _, viewer in await self._seats()}

    async def _seats(self) -> list[tuple[int, int]]:
        """Each private card that is following it, and whose it is."""
        statement = "SELECT id, viewer_id FROM live_messages WHERE subject = ? AND kind = ?"
        return list(await self._saves.read(statement, self.id, SEAT_KIND))

    async def _redraw(self, was: Tournament, now: float) -> None:
        """A live pick redraws only the two cards that it concerns."""
        tournament, concerned = self.tournament, set()
        is_for_all = tournament.is_league or _outline(tournament) != _outline(was)
        for bout, before in zip(tournament.bouts, was.bouts, strict=False):
            if bout.duel is not before.duel:
                concerned |= {tournament.entrants[seat].rider.id for seat in bout.seats}
        if is_for_all:
            await live.refresh(self._saves, self.id, now)
        for live_id, viewer in await self._seats():
            if is_for_all or viewer in concerned:
                await live.refresh(self._saves, live_id, now)

    async def _standing_orders(self, tournament: Tournament) -> dict[int, list[Orders]]:
        if tournament.phase is not Phase.RUNNING or not tournament.mode.rules.subjects:
            return {}
        unfought = (bout for bout in tournament.present_bouts.values() if not bout.is_fought)
        seats = {seat for bout in unfought for seat in bout.seats}
        return {
            player: await standing_orders_of(self._saves, tournament, player)
            for player, seat in tournament.players.items()
            if seat in seats
        }


def from_the_news(any_id: int) -> int:
    return any_id | _FROM_THE_NEWS


async def standing_orders_of(
    saves: Transaction, tournament: Tournament, player: int
) -> list[Orders]:
    if tournament.mode.rules.takes_plans:
        return list(map(planned, (await standing_orders.load(saves, player)).plans))
    return [sheet.orders for sheet in await kept_sheets(saves, tournament, player)]


async def kept_sheets(saves: Transaction, tournament: Tournament, player: int) -> list[Sheet]:
    blank = blank_sheet(tournament.mode, tournament.armoury)
    kept = await standing_orders.load_picks(saves, player, tournament.mode)
    return list(filter(None, map(blank.named, kept)))


async def hours_of(saves: Transaction, guild_id: int) -> NextHour:
    hour, zone = await servers.hour(saves, guild_id), await servers.time_zone(saves, guild_id)
    return partial(next_hour, hour=hour, zone=zone)


async def begin(
    saves: Transaction, guild_id: int, channel_id: int, tournament: Tournament
) -> StoredTournament:
    """From here its clocks see it to its end, with or without a message."""
    # The highest ids of a millisecond, which Discord's own do not reach.
    highest = time_snowflake(datetime.fromtimestamp(tournament.since, UTC), high=True)
    free = highest - highest % _BLOCK
    while await saves.read("SELECT 1 FROM tournaments WHERE id = ?", free):
        free -= _BLOCK
    await saves.write(
        "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(free, guild_id, channel_id, *_columns(tournament)),
    )
    record = StoredTournament(saves, free, guild_id, channel_id, tournament)
    await record.index(set())
    await meet_deadline.schedule(saves, guild_id, tournament.since, tournament.deadline)
    return record


@server_job("tournament-deadline")
async def meet_deadline(app: App, guild_id: int) -> float | None:
    async with app.store.transaction() as saves:
        record = await current(app, saves, guild_id)
    return record.tournament.deadline if record else None


async def current(app: App, saves: Transaction, guild_id: int) -> StoredTournament | None:
    """The server's unfinished one, caught up, which may finish it. A damaged one makes way."""
    if found := await unfinished(saves, guild_id):
        if record := await find(saves, found):
            await record.advance(app, record.tournament)
            return record
        await set_aside(saves, found, app.now())
    return None


async def unfinished(saves: Transaction, guild_id: int | None) -> int | None:
    statement = f"SELECT id FROM tournaments WHERE guild_id = ? AND {UNFINISHED}"
    return next((found for (found,) in await saves.read(statement, guild_id)), None)


async def required(app: App, saves: Transaction, any_id: int) -> StoredTournament:
    """As it stands now, whether or not its job has noticed."""
    if (record := await find(saves, any_id)) is None:
        raise NoSuchTournament
    await record.advance(app, record.tournament)
    return record


async def find(saves: Transaction, any_id: int) -> StoredTournament | None:
    """By any id in its block. A damaged one is not found."""
    key = any_id - any_id % _BLOCK
    statement = f"SELECT guild_id, channel_id, {STATE} FROM tournaments WHERE id = ?"
    for guild_id, channel_id, *state in await saves.read(statement, key):
        if tournament := TOURNAMENTS.decode_if_sound(key, *state):
            return StoredTournament(saves, key, guild_id, channel_id, tournament)
    return None


async def set_aside(saves: Transaction, tournament_id: int, now: float) -> None:
    await TOURNAMENTS.set_aside(saves, tournament_id, None, now)
    await saves.write("DELETE FROM tournament_players WHERE tournament = ?", tournament_id)


def _outline(tournament: Tournament) -> object:
    fought = [bout.is_fought for bout in tournament.bouts]
    return tournament.phase, tournament.due, tournament.entrants, fought


def _columns(tournament: Tournament) -> tuple[Value, ...]:
    return *_derived(tournament).values(), *TOURNAMENTS.encode(tournament)
