"""Saved tournaments, and the one way that a tournament changes.

A tournament's id is followed by a block of others, for its bouts and its rounds' posts. So one
number names a bout in a control, a notice or a live message. Each id has a twin, for cards that
are reached from the news.
"""

from datetime import UTC, datetime, tzinfo

from discord.utils import snowflake_time, time_snowflake
from msgspec import Struct

from bot.core import live
from bot.core.app import App
from bot.core.events import announce
from bot.core.naming import Names
from bot.core.people import User
from bot.features.tournaments.store import weekly_leagues
from bot.store import damaged_rows, explorers, members, recent_plans, servers
from bot.store.states import STATE, StateTable
from bot.store.transaction import Transaction, Value
from game.duels.contest import Duellist
from game.duels.entrants import entrant
from game.duels.ladder import STARTING_RATING
from game.errors import Refusal
from game.exploring.arrival import arrive
from game.language.speech import say
from game.tournaments import entering, running
from game.tournaments.model import Format, Tournament
from game.world.model import World

CLOCK_JOB = "tournament-deadline"
_UNFINISHED = "phase IN ('joining', 'running')"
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
        super().__init__(
            say("That tournament is no longer on record. Open another with /tournament.")
        )


class TournamentMoved(Struct, frozen=True):
    """For the parts of this feature that tell people, and keep time."""

    record: "StoredTournament"
    was: Tournament


class View(Struct, frozen=True):
    """A tournament as one reader may see it."""

    id: int
    """For controls. Once names are kept out, they are on every card that follows."""
    tournament: Tournament
    deadline: float
    zone: tzinfo
    is_weekly: bool
    world: World
    """In the reader's language, for the names of gear."""

    @property
    def opened(self) -> datetime:
        return snowflake_time(self.id).astimezone(self.zone)

    def bout_id(self, number: int) -> int:
        return self.id + _FIRST_BOUT + number

    def id_of(self, another: int) -> int:
        return another | self.id & _FROM_THE_NEWS


class StoredTournament(Struct):
    """As one transaction loaded it. Only that transaction can change it."""

    _transaction: Transaction
    id: int
    guild_id: int
    channel_id: int
    tournament: Tournament

    def post_id(self, round_number: int) -> int:
        return self.id + _FIRST_POST + round_number

    def round_of(self, post_id: int) -> int:
        return post_id - self.id - _FIRST_POST

    def deadline(self, app: App) -> float:
        return self.tournament.deadline(app.outages.downtime(self.guild_id))

    async def is_weekly(self) -> bool:
        """Whether another follows it, with its members."""
        weekly = await weekly_leagues.find(self._transaction, self.guild_id)
        return weekly is not None and weekly.league == self.id

    async def view(self, app: App, any_id: int = 0, reader: int | None = None) -> View:
        """`any_id` is the one by which the reader came."""
        tournament, twin = self.tournament, any_id & _FROM_THE_NEWS
        names = Names(self._transaction, self.guild_id, in_the_news=True)
        for player in entering.everybody_in(tournament) - {reader} if twin else ():
            if await names.find(player) is None:
                tournament = entering.unnamed(tournament, player)
        zone = await servers.time_zone(self._transaction, self.guild_id)
        deadline, is_weekly = self.deadline(app), await self.is_weekly()
        return View(self.id | twin, tournament, deadline, zone, is_weekly, app.world)

    async def as_they_are(self, app: App, player: User) -> Duellist:
        """With what they carry now, and their name in the tournament's own server."""
        name = await members.name_in(self._transaction, self.guild_id, player.id)
        scene = arrive(app.world, await explorers.peek(self._transaction, player.id)).scene
        return entrant(player.id, name or player.name, scene, player.username)

    async def catch_up(self, app: App, visitor: User | None = None) -> None:
        """Brings it up to date, with the names in it."""
        tournament = self.tournament
        if not tournament.is_over:
            people = {each.id: each for each in _people(tournament)}
            if visitor and visitor.id in people:
                people[visitor.id] = visitor
            now = {player: await self.as_they_are(app, each) for player, each in people.items()}
            await self.advance(app, entering.renamed(tournament, now))

    async def advance(self, app: App, tournament: Tournament) -> None:
        """With whatever is then ready or overdue, so a round is closed and told exactly once."""
        transaction, now, was = self._transaction, app.now(), self.tournament
        downtime, clock = (
            app.outages.downtime(self.guild_id),
            await servers.clock(transaction, self.guild_id),
        )
        recent = {
            player: await recent_plans.load(
                transaction, player, tournament.mode, tournament.armoury
            )
            for player in (tournament.players if now >= tournament.deadline(downtime) else ())
        }
        tournament = running.catch_up(tournament, now, downtime, recent, clock)
        if tournament != was:
            await self.rewrite(tournament, now)
            await announce(app, transaction, TournamentMoved(self, was))

    async def rewrite(self, tournament: Tournament, now: float) -> None:
        """Changes the record, and rides nothing."""
        transaction, was, self.tournament = self._transaction, self.tournament, tournament
        await transaction.write(
            "UPDATE tournaments SET format = ?2, mode = ?3, phase = ?4, since = ?5,"
            " champion_id = ?6, state = ?7, checksum = ?8 WHERE id = ?1",
            *(self.id, *_columns(tournament)),
        )
        await self.index(entering.everybody_in(was))
        if not was.is_over:
            await live.refresh(transaction, self.id, now)

    async def index(self, indexed: set[int]) -> None:
        named = entering.everybody_in(self.tournament)
        for player in named ^ indexed:
            await self._transaction.write(
                "INSERT OR IGNORE INTO tournament_players VALUES (?, ?)"
                if player in named
                else "DELETE FROM tournament_players WHERE user_id = ? AND tournament = ?",
                *(player, self.id),
            )

    async def move_to(self, channel_id: int) -> None:
        self.channel_id = channel_id
        await self._transaction.write(
            "UPDATE tournaments SET channel_id = ? WHERE id = ?", channel_id, self.id
        )


def from_the_news(any_id: int) -> int:
    return any_id | _FROM_THE_NEWS


def bout_number(tournament: Tournament, bout_id: int) -> int:
    number = bout_id % _FROM_THE_NEWS - _FIRST_BOUT
    if not 0 <= number < len(tournament.bouts):
        raise Refusal(say("There is no such duel."))
    return number


async def begin(
    transaction: Transaction, guild_id: int, channel_id: int, tournament: Tournament
) -> StoredTournament:
    # The highest ids of a millisecond, which Discord's own do not reach.
    highest = time_snowflake(datetime.fromtimestamp(tournament.since, UTC), high=True)
    free = highest - highest % _BLOCK
    while await transaction.read("SELECT 1 FROM tournaments WHERE id = ?", free):
        free -= _BLOCK
    await transaction.write(
        "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(free, guild_id, channel_id, *_columns(tournament)),
    )
    record = StoredTournament(transaction, free, guild_id, channel_id, tournament)
    await record.index(set())
    return record


async def current(app: App, transaction: Transaction, guild_id: int) -> list[StoredTournament]:
    """The server's unfinished ones, caught up, which may finish them. A damaged one makes way."""
    records = []
    for found in (await unfinished(transaction, guild_id)).values():
        if record := await find(transaction, found):
            await record.catch_up(app)
            records.append(record)
        else:
            await damaged_rows.set_aside(transaction, TOURNAMENTS, found, app.now())
    return records


async def unfinished(transaction: Transaction, guild_id: int | None) -> dict[str, int]:
    """By format, of which there is one each at most."""
    statement = f"SELECT format, id FROM tournaments WHERE guild_id = ? AND {_UNFINISHED}"
    return dict(await transaction.read(f"{statement} ORDER BY format DESC", guild_id))


async def unfinished_for(transaction: Transaction, guild_id: int | None, player: int) -> list[int]:
    """That server's, and those anywhere that the player is in."""
    rows = await transaction.read(
        "SELECT id FROM tournament_players JOIN tournaments ON id = tournament"
        f" WHERE user_id = ? AND {_UNFINISHED}",
        player,
    )
    return sorted({*(await unfinished(transaction, guild_id)).values(), *(key for (key,) in rows)})


async def last(transaction: Transaction, guild_id: int, won: Format | None = None) -> int | None:
    """The latest to end, or the latest of that format to have a champion."""
    rows = await transaction.read(
        f"SELECT id FROM tournaments WHERE guild_id = ?1 AND NOT {_UNFINISHED}"
        " AND (?2 IS NULL OR format = ?2 AND phase = 'won') ORDER BY since DESC LIMIT 1",
        *(guild_id, won and won.value),
    )
    return rows[0][0] if rows else None


async def victories(
    transaction: Transaction, guild_id: int
) -> list[tuple[int, str, str, float, int]]:
    """Each one's id, format, mode, time and champion, earliest first."""
    statement = "SELECT id, format, mode, since, champion_id FROM tournaments"
    where = "WHERE guild_id = ? AND phase = 'won' ORDER BY since"
    return list(await transaction.read(f"{statement} {where}", guild_id))


async def required(
    app: App, transaction: Transaction, any_id: int, visitor: User | None = None
) -> StoredTournament:
    """As it stands now, whether or not its job has noticed."""
    if (record := await find(transaction, any_id)) is None:
        raise NoSuchTournament
    await record.catch_up(app, visitor)
    return record


async def find(transaction: Transaction, any_id: int) -> StoredTournament | None:
    """By any id in its block."""
    key = any_id - any_id % _BLOCK
    statement = f"SELECT guild_id, channel_id, {STATE} FROM tournaments WHERE id = ?"
    for guild_id, channel_id, *state in await transaction.read(statement, key):
        if tournament := TOURNAMENTS.decode(key, *state):
            return StoredTournament(transaction, key, guild_id, channel_id, tournament)
    return None


async def rating(transaction: Transaction, guild_id: int, player: int) -> int:
    statement = "SELECT rating FROM ratings WHERE user_id = ? AND guild_id = ?"
    rows = await transaction.read(statement, player, guild_id)
    return int(rows[0][0]) if rows else STARTING_RATING


async def last_weekly(transaction: Transaction, guild_id: int) -> StoredTournament | None:
    ((latest,),) = await transaction.read(
        "SELECT max(id) FROM tournaments WHERE guild_id = ?"
        " AND iif(json_valid(state), json_extract(state, '$.ends'), NULL)",
        guild_id,
    )
    return await find(transaction, latest or 0)


def _people(tournament: Tournament) -> list[User]:
    named = entering.named_in(tournament).items()
    return [User(player, name, username=username) for player, (name, username) in named]


def _columns(tournament: Tournament) -> tuple[Value, ...]:
    return *_derived(tournament).values(), *TOURNAMENTS.encode(tournament)
