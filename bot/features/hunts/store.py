"""Saved hunts, who has which seat in them, and a player's copy or erasure of their part."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import NamedTuple

from discord.utils import time_snowflake
from msgspec import Struct
from msgspec.structs import replace

from bot.core import live
from bot.core.app import App
from bot.core.personal import PersonalData, own_rows
from bot.core.request import Request
from bot.store import damaged_rows, deletions, jobs, live_messages
from bot.store.database import Store
from bot.store.live_messages import LiveMessage
from bot.store.states import STATE, StateTable
from bot.store.transaction import Transaction, Value
from game.hunts import sorties, weeks
from game.hunts.marks import turnout
from game.hunts.model import Ending, Hunt, check_possible
from game.hunts.weeks import Past

MESSAGE_KIND = "hunt"
OWN_HUNTS_JOB = "own-hunt-days"
WEEKS_REMEMBERED = 100
"""In choosing a beast and its marks."""
HUNTS_ERASED_AT_ONCE = 20


def _columns(hunt: Hunt) -> dict[str, Value]:
    return {"week": hunt.week, "beast": hunt.beast, "ending": hunt.ending, "turnout": turnout(hunt)}


HUNTS = StateTable("hunts", "id", Hunt, check_possible, _columns, owner_column="owner_id")
_ROW = f"id, guild_id, owner_id, called, ended, {STATE}"
_ENDINGS = {ending.value: ending for ending in Ending}
_IS_WON = f"ending != '{Ending.ESCAPED}'"


class Ground(NamedTuple):
    """A server, or else all of one player's DMs."""

    guild_id: int | None
    owner_id: int | None = None

    @property
    def where(self) -> tuple[str, int | None]:
        return ("guild_id = ?", self.guild_id) if self.guild_id else ("owner_id = ?", self.owner_id)

    def stir(self, transaction: Transaction) -> None:
        transaction.stir(-self.guild_id if self.guild_id else self.owner_id or 0)


def ground_of(request: Request) -> Ground:
    return Ground(request.guild_id, None if request.guild_id else request.player.id)


class SavedHunt(Struct):
    """Only the transaction that loaded it can change it."""

    transaction: Transaction
    id: int
    ground: Ground
    called: float
    ended: float | None
    hunt: Hunt
    players: dict[int, int]
    """By seat. Somebody who has deleted their data is missing."""

    def ends(self, app: App) -> float:
        """Unless the third mark comes first."""
        return weeks.ends(self.hunt, self.called, app.outages.downtime(self.ground.guild_id))

    def caught_up(self, app: App) -> Hunt:
        return weeks.caught_up(self.hunt, app.now(), self.ends(app))

    def seat_of(self, player: int) -> int | None:
        return next((seat for seat, each in self.players.items() if each == player), None)

    async def with_a_seat(self, player: int) -> tuple[Hunt, int]:
        """For a newcomer, the hunt as if they had joined. Only setting out saves that."""
        if (seat := self.seat_of(player)) is not None:
            return self.hunt, seat
        vacated = [each for at, each in enumerate(self.hunt.hunters) if at not in self.players]
        has_been_deleted = vacated and await self.transaction.read(
            "SELECT 1 FROM deletions WHERE fingerprint = ? AND deleted >= ?",
            *(deletions.fingerprint(player), self.called),
        )
        return sorties.join(self.hunt, vacated if has_been_deleted else ())

    async def seat(self, player: int, seat: int) -> None:
        self.players[seat] = player
        await self.transaction.write("INSERT INTO hunters VALUES (?, ?, ?)", player, self.id, seat)

    async def write(self, hunt: Hunt, now: float) -> None:
        self.hunt, self.ended = hunt, now if hunt.ending else None
        self.ground.stir(self.transaction)
        await self.transaction.write(
            "UPDATE hunts SET ending = ?, turnout = ?, ended = ?, state = ?, checksum = ?"
            " WHERE id = ?",
            *(hunt.ending, turnout(hunt), self.ended, *HUNTS.encode(hunt), self.id),
        )


async def add(
    transaction: Transaction, hunt_id: int, ground: Ground, hunt: Hunt, now: float
) -> SavedHunt:
    await transaction.write(
        "INSERT INTO hunts VALUES (?, ?, ?, ?, ?, NULL, ?, NULL, ?, ?, ?)",
        *(hunt_id, *ground, hunt.week, now, hunt.beast, turnout(hunt), *HUNTS.encode(hunt)),
    )
    ground.stir(transaction)
    return SavedHunt(transaction, hunt_id, ground, now, None, hunt, {})


async def free_id(transaction: Transaction, now: float) -> int:
    """From the middle of a millisecond's, clear of Discord's own and of tournaments'."""
    free = time_snowflake(datetime.fromtimestamp(now, UTC)) + 2**21
    while await transaction.read("SELECT 1 FROM hunts WHERE id = ?", free):
        free += 1
    return free


async def weekly_channel(transaction: Transaction, guild_id: int | None) -> int | None:
    statement = "SELECT channel_id FROM weekly_hunts WHERE guild_id = ?"
    return next((channel for (channel,) in await transaction.read(statement, guild_id)), None)


async def start_weekly(transaction: Transaction, guild_id: int, channel_id: int) -> None:
    await transaction.write(
        "INSERT OR REPLACE INTO weekly_hunts VALUES (?, ?)", guild_id, channel_id
    )


async def stop_weekly(transaction: Transaction, guild_id: int) -> None:
    await transaction.write("DELETE FROM weekly_hunts WHERE guild_id = ?", guild_id)


async def find(transaction: Transaction, hunt_id: int) -> SavedHunt | None:
    return await _first(transaction, "id = ?", hunt_id)


async def latest(
    transaction: Transaction, ground: Ground, beast: str | None = None
) -> SavedHunt | None:
    where, value = ground.where
    return await _first(
        transaction, f"{where} AND beast = coalesce(?, beast) ORDER BY week DESC", value, beast
    )


async def set_aside_damaged(
    transaction: Transaction, ground: Ground, week: int, now: float
) -> None:
    """Any from that week on, so that it can have another."""
    where, value = ground.where
    for key in await damaged_rows.among(transaction, HUNTS, f"{where} AND week >= ?", value, week):
        await damaged_rows.set_aside(transaction, HUNTS, key, now)


async def history(transaction: Transaction, ground: Ground) -> list[Past]:
    where, value = ground.where
    rows = await transaction.read(
        f"SELECT beast, ending, turnout FROM hunts WHERE {where} ORDER BY week DESC LIMIT ?",
        *(value, WEEKS_REMEMBERED),
    )
    return [Past(beast, _ENDINGS.get(ending), came) for beast, ending, came in rows]


async def trophies(transaction: Transaction, player: int) -> dict[str, list[Ending]]:
    """Their wins against each beast, anywhere, in the order that they first won."""
    won: dict[str, list[Ending]] = {}
    for beast, ending in await transaction.read(
        "SELECT beast, ending FROM hunters JOIN hunts ON id = hunt"
        f" WHERE user_id = ? AND {_IS_WON} ORDER BY ended",
        player,
    ):
        won.setdefault(beast, []).append(_ENDINGS.get(ending, Ending.BEATEN))
    return won


async def victories(transaction: Transaction, guild_id: int) -> list[tuple[int, float, str]]:
    """Each one's id, time and beast."""
    statement = f"SELECT id, ended, beast FROM hunts WHERE guild_id = ? AND {_IS_WON}"
    rows = await transaction.read(f"{statement} AND ended NOTNULL", guild_id)
    return [(hunt_id, ended, beast) for hunt_id, ended, beast in rows]


async def was_in_the_one_before(transaction: Transaction, saved: SavedHunt, player: int) -> bool:
    where, value = saved.ground.where
    before = f"SELECT id FROM hunts WHERE {where} AND week < ? ORDER BY week DESC LIMIT 1"
    statement = f"SELECT 1 FROM hunters WHERE user_id = ? AND hunt = ({before})"
    return bool(await transaction.read(statement, player, value, saved.hunt.week))


async def hunts_joined(transaction: Transaction, player: int) -> int:
    ((joined,),) = await transaction.read("SELECT count(*) FROM hunters WHERE user_id = ?", player)
    return int(joined)


async def refresh_message(transaction: Transaction, hunt_id: int, now: float) -> None:
    if await live_messages.find(transaction, hunt_id):
        await live.refresh(transaction, hunt_id, now)


def is_lost(message: LiveMessage) -> bool:
    return not (message.token or message.message_id)


async def _first(transaction: Transaction, where: str, *values: Value) -> SavedHunt | None:
    rows = await transaction.read(f"SELECT {_ROW} FROM hunts WHERE {where} LIMIT 1", *values)
    for hunt_id, guild_id, owner_id, called, ended, state, checksum in rows:
        if hunt := HUNTS.decode(hunt_id, state, checksum):
            seats = await transaction.read(
                "SELECT seat, user_id FROM hunters WHERE hunt = ?", hunt_id
            )
            ground = Ground(guild_id, owner_id)
            return SavedHunt(transaction, hunt_id, ground, called, ended, hunt, dict(seats))
    return None


async def _export_parts(store: Store, player: int) -> AsyncIterator[object]:
    async with store.transaction() as transaction:
        seats = await transaction.read("SELECT hunt, seat FROM hunters WHERE user_id = ?", player)
    for hunt_id, seat in seats:
        async with store.transaction() as transaction:
            saved = await find(transaction, hunt_id)
        if saved:
            hunt = saved.hunt
            yield {
                "guild_id": saved.ground.guild_id,
                "called": saved.called,
                "beast": hunt.beast,
                "ending": hunt.ending,
                "your_part": _labelled(hunt.hunters[seat]),
            }


def _labelled(value: object) -> object:
    """The hunt's tuples, with the names of their fields."""
    if not isinstance(value, tuple):
        return value
    items = list(map(_labelled, value))
    return dict(zip(value._fields, items, strict=True)) if hasattr(value, "_fields") else items


async def _vacate_seats(transaction: Transaction, player: int, asked: float) -> bool:
    """Their blows and their openings stay, as nobody's."""
    under_way = await transaction.read(
        "SELECT id FROM hunters JOIN hunts ON id = hunt WHERE user_id = ? AND ending IS NULL",
        player,
    )
    await transaction.write("DELETE FROM hunters WHERE user_id = ?", player)
    for (hunt_id,) in under_way:
        await refresh_message(transaction, hunt_id, asked)
    return False


async def _erase_own_hunts(transaction: Transaction, player: int, _: float) -> bool:
    statement = "SELECT id FROM hunts WHERE owner_id = ? LIMIT ?"
    for (hunt_id,) in (own := await transaction.read(statement, player, HUNTS_ERASED_AT_ONCE)):
        await live_messages.remove(transaction, hunt_id)
        await jobs.cancel(transaction, OWN_HUNTS_JOB, hunt_id)
        await transaction.write("DELETE FROM hunts WHERE id = ?", hunt_id)
    return bool(own)


_OWN_HUNTS = own_rows("hunts", "own_hunts", "week, called, ended, beast, ending", "owner_id")
PERSONAL_DATA = (
    PersonalData("hunters", ("user_id",), "hunts", _export_parts, _vacate_seats),
    replace(_OWN_HUNTS, erase=_erase_own_hunts),
)
