"""Saved duels, and the one way that a duel's next state reaches the database."""

import json
from collections.abc import Sequence

from msgspec import Struct

from bot.arena.replays import Pacing
from bot.core import live
from bot.core.app import App
from bot.core.events import DuelEnded, announce
from bot.core.posting import parent_channel
from bot.core.request import Request
from bot.features.duels.store import ladder, players
from bot.store import jobs, live_messages
from bot.store.states import STATE, StateTable
from bot.store.transaction import DueJob, Quick, Transaction, Value
from game.dice import Dice, SeededDice
from game.duels.challenging import MOST_UNACCEPTED, UNACCEPTED, check_room
from game.duels.contest import ANYBODY, PRACTICE_KNIGHT
from game.duels.fighting import catch_up, redated
from game.duels.model import Duel, Stage
from game.errors import Refusal
from game.language.speech import say

MESSAGE_KIND = "duel"
SEAT_KIND = "duel-seat"
SCORING_JOB = "score-match"
DEADLINE_JOB = "duel-deadline"
"""The store's own queries name these four."""
UNFINISHED = "stage IN ('challenged', 'picking')"
"""Spelt as in the indexes, or SQLite would not use them."""
_SELECT = f"SELECT id, guild_id, channel_id, parent_channel, seed, {STATE} FROM duels WHERE"
_FIND = Quick(f"{_SELECT} id = ?")
_REWRITE = Quick(
    "UPDATE duels SET challenger_id = ?2, opponent_id = ?3, stage = ?4, winner_id = ?5,"
    " state = ?6, checksum = ?7 WHERE id = ?1"
)


def _can_be_told(duel: Duel) -> object:
    return duel.fight and duel.rules.tell(duel.fight), duel.winner, duel.exchanges


def _derived(duel: Duel) -> dict[str, Value]:
    return {
        "challenger_id": duel.challenger.id,
        "opponent_id": duel.opponent.id,
        "stage": duel.stage.value,
        "winner_id": duel.winner.id if duel.winner else None,
    }


DUELS = StateTable("duels", "id", Duel, _can_be_told, _derived)


class NoSuchDuel(Refusal):
    def __init__(self) -> None:
        super().__init__(say("That duel is no longer on record. Start a new one with /duel."))


class StoredDuel(Struct):
    """As one transaction loaded it. Only that transaction can change it."""

    _transaction: Transaction
    id: int
    guild_id: int | None
    channel_id: int
    parent_channel: int | None
    seed: int
    duel: Duel
    request: Request | None = None
    """The command or press that it was loaded for."""

    @property
    def dice(self) -> Dice:
        """Each step that rolls gets dice of its own, and all of them follow from the seed."""
        duel = self.duel
        return SeededDice(self.seed + (duel.stage is not Stage.CHALLENGED) + duel.exchanges)

    def pacing(self, app: App) -> Pacing:
        """Of the latest rounds, on the duel's own message."""
        duel = self.duel
        rounds = len(duel.fight.rounds) - duel.rounds_told if duel.fight else 0
        return Pacing(rounds + duel.closing_beats, duel.since, app.settings.round_seconds)

    def deadline(self, app: App) -> float | None:
        """To show. An outage that has only just begun may yet be too short to move it."""
        return self.duel.deadline(app.outages.downtime(self.guild_id).lasting)

    def is_playing(self, app: App) -> bool:
        return self.pacing(app).next_change(app.now()) is not None

    async def advance(self, app: App, duel: Duel) -> None:
        """A duel enters the ladder in the transaction that settles it, and so exactly once."""
        if duel is self.duel:
            return
        ends = duel.is_over and not self.duel.is_over
        if ends and duel.stage is Stage.FOUGHT and self.guild_id and not duel.is_practice:
            duel = await ladder.enter(self._transaction, self.guild_id, duel)
        if not self.duel.is_over:
            duel = await players.mark_debuts(
                self._transaction, await players.with_score(self._transaction, duel)
            )
        was = self.duel
        await self.rewrite(duel, app.now())
        await announce(app, self._transaction, DuelMoved(self, was))
        if ends:
            await announce(app, self._transaction, DuelEnded(self.id, self.guild_id, duel))

    async def catch_up(self, app: App, now: float) -> None:
        duel, downtime = redated(self.duel, app.now()), app.outages.downtime(self.guild_id)
        await self.advance(app, catch_up(duel, now, downtime))

    async def rewrite(self, duel: Duel, now: float) -> None:
        """Changes the record, where nothing has happened in the duel itself."""
        transaction, was, self.duel = self._transaction, self.duel, duel
        await transaction.write(_REWRITE, self.id, *_columns(duel))
        if duel.due and duel.due != was.due:
            await jobs.schedule(transaction, DueJob(DEADLINE_JOB, self.id, now, duel.due))
        elif was.due and not duel.due:
            await jobs.cancel(transaction, DEADLINE_JOB, self.id)
        if not was.is_over:
            await self.redraw(now)

    async def redraw(self, now: float) -> None:
        for live_id in (
            self.id,
            *await live_messages.showing(self._transaction, SEAT_KIND, self.id),
        ):
            await live.refresh(self._transaction, live_id, now)


class DuelMoved(Struct, frozen=True):
    """For the parts of this feature that follow each step up."""

    record: StoredDuel
    was: Duel | None
    """None for a new challenge."""


async def start(
    app: App,
    transaction: Transaction,
    duel_id: int,
    guild_id: int | None,
    channel_id: int,
    duel: Duel,
    request: Request | None = None,
) -> StoredDuel:
    """Stores a challenge. From here its deadlines see it to an end, with or without a message."""
    place = guild_id, channel_id, parent_channel(request) if request else None
    stored = StoredDuel(transaction, duel_id, *place, app.new_seed(), duel, request)
    await transaction.write(
        "INSERT INTO duels (id, guild_id, channel_id, parent_channel, seed, challenger_id,"
        " opponent_id, stage, winner_id, state, checksum) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(duel_id, *place, stored.seed, *_columns(duel)),
    )
    if duel.due:
        await jobs.schedule(transaction, DueJob(DEADLINE_JOB, duel_id, app.now(), duel.due))
    await announce(app, transaction, DuelMoved(stored, None))
    return stored


async def caught_up(
    app: App, transaction: Transaction, duel_id: int, now: float
) -> StoredDuel | None:
    """The duel as it stands at that moment, whether or not its job has noticed."""
    if stored := await find(transaction, duel_id):
        await stored.catch_up(app, now)
    return stored


async def required(request: Request, transaction: Transaction, duel_id: int) -> StoredDuel:
    # Judged by when the press came, since waiting for the lock is not the player's fault.
    if stored := await caught_up(request.app, transaction, duel_id, request.arrived):
        stored.request = request
        return stored
    raise NoSuchDuel


async def find(transaction: Transaction, duel_id: int) -> StoredDuel | None:
    return next(iter(await _read(transaction, _FIND, duel_id)), None)


async def unanswered_between(
    transaction: Transaction, channel_id: int, one: int, other: int
) -> StoredDuel | None:
    found = await select(
        transaction,
        "stage = 'challenged' AND channel_id = ?1"
        " AND challenger_id IN (?2, ?3) AND opponent_id IN (?2, ?3)",
        *(channel_id, one, other),
    )
    return next(iter(found), None)


async def open_for(transaction: Transaction, player: int) -> list[StoredDuel]:
    """Their unfinished duels and challenges everywhere, without practices."""
    return await select(
        transaction,
        f"id IN (SELECT id FROM duels WHERE challenger_id = ?1 AND {UNFINISHED}"
        f" UNION ALL SELECT id FROM duels WHERE opponent_id = ?1 AND {UNFINISHED})"
        " AND opponent_id != ?2",
        *(player, PRACTICE_KNIGHT),
    )


async def practices(transaction: Transaction, player: int) -> list[StoredDuel]:
    """Those that are unfinished, or whose result has yet to be shown."""
    return await select(
        transaction,
        f"id IN (SELECT id FROM duels WHERE challenger_id = ?1 AND {UNFINISHED}"
        " UNION ALL SELECT subject FROM jobs WHERE kind = ?3)"
        " AND challenger_id = ?1 AND opponent_id = ?2",
        *(player, PRACTICE_KNIGHT, SCORING_JOB),
    )


async def require_room(transaction: Transaction, player: int) -> None:
    """For one more duel of their own choosing."""
    theirs = (each.duel for each in await open_for(transaction, player))
    check_room(sum(d.stage is Stage.PICKING or d.challenger.id == player for d in theirs))


async def snubs(transaction: Transaction, challenger: int, opponent: int) -> list[Duel]:
    """The latest challenges that were not taken up, since the two last duelled.

    For open challenges, a duel with any player will do.
    """
    unaccepted = ", ".join(f"'{stage}'" for stage in UNACCEPTED)
    found = await select(
        transaction,
        f"challenger_id = ? AND opponent_id = ? AND stage IN ({unaccepted})"
        " ORDER BY id DESC LIMIT ?",
        *(challenger, opponent, MOST_UNACCEPTED),
    )
    met = found and await select(
        transaction,
        "(challenger_id = ?1 AND (opponent_id = ?2 OR ?3 AND opponent_id > 0)"
        " OR opponent_id = ?1 AND (challenger_id = ?2 OR ?3))"
        " AND stage IN ('picking', 'fought', 'void') ORDER BY id DESC LIMIT 1",
        *(challenger, opponent, opponent == ANYBODY),
    )
    return [
        snub.duel
        for snub in found
        if all(snub.id > last.id and snub.duel.since >= last.duel.since for last in met)
    ]


async def still_playing(app: App, transaction: Transaction, guild_id: int) -> list[Duel]:
    """Duels on the server's ladder whose messages have yet to reach the result."""
    found = await select(
        transaction,
        "id IN (SELECT id FROM live_messages WHERE kind = ? AND guild_id = ?) AND stage = 'fought'",
        *(MESSAGE_KIND, guild_id),
    )
    return [each.duel for each in found if each.is_playing(app) and not each.duel.is_practice]


async def ladder_as_seen(app: App, transaction: Transaction, guild_id: int) -> ladder.SeenLadder:
    playing = await still_playing(app, transaction, guild_id)
    return await ladder.as_seen(transaction, guild_id, playing)


async def usernames(transaction: Transaction, user_ids: Sequence[int]) -> dict[int, str]:
    """As of each player's latest duel. They are stored nowhere else."""
    found = await select(
        transaction,
        "id IN (SELECT (SELECT max(id) FROM duels WHERE challenger_id = value"
        " OR opponent_id = value) FROM json_each(?)) ORDER BY id",
        json.dumps(user_ids),
    )
    return {side.id: side.username for each in found for side in each.duel.sides if side.username}


async def involves(transaction: Transaction, duel_id: int, player: int) -> bool:
    statement = "SELECT 1 FROM duels WHERE id = ?1 AND ?2 IN (challenger_id, opponent_id)"
    return bool(await transaction.read(statement, duel_id, player))


async def fought_by(
    transaction: Transaction, player: int, guild_id: int | None, most: int, *, with_practice: bool
) -> list[StoredDuel]:
    return await select(
        transaction,
        # Only the ids are sorted, since a player may have thousands of long records.
        "id IN (SELECT id FROM duels WHERE (challenger_id = ?1 OR opponent_id = ?1)"
        " AND guild_id IS ?2 AND stage = 'fought' AND (?3 OR opponent_id != ?4)"
        " ORDER BY id DESC LIMIT ?5) ORDER BY id DESC",
        *(player, guild_id, with_practice, PRACTICE_KNIGHT, most),
    )


async def select(transaction: Transaction, condition: str, *values: Value) -> list[StoredDuel]:
    """Damaged rows are left out."""
    return await _read(transaction, f"{_SELECT} {condition}", *values)


async def _read(transaction: Transaction, statement: str, *values: Value) -> list[StoredDuel]:
    rows = await transaction.read(statement, *values)
    return [
        StoredDuel(transaction, duel_id, guild_id, channel_id, parent, seed, duel)
        for duel_id, guild_id, channel_id, parent, seed, *state in rows
        if (duel := DUELS.decode(duel_id, *state))
    ]


def _columns(duel: Duel) -> tuple[Value, ...]:
    return *_derived(duel).values(), *DUELS.encode(duel)
