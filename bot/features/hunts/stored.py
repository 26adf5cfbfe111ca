"""Saved hunts, and who has which seat in them."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.request import Request
from bot.store import deletions
from bot.store.states import STATE, StateTable
from bot.store.transaction import Transaction, Value
from game.hunts import sorties
from game.hunts.model import NEEDS, Ending, Hunt
from game.hunts.weeks import Past, turnout

MESSAGE_KIND = "hunt"
WEEKS_REMEMBERED = 100
"""In choosing a beast and its size."""


def _columns(hunt: Hunt) -> dict[str, Value]:
    return {"week": hunt.week, "beast": hunt.beast, "ending": hunt.ending, "turnout": turnout(hunt)}


def _try_out(hunt: Hunt) -> None:
    seats = range(-1, len(hunt.hunters))
    is_whole = len(hunt.health) == len(NEEDS) and min(hunt.health) >= 0 and hunt.part_health > 0
    if not is_whole or any(opening.seat not in seats for opening in hunt.openings):
        raise ValueError


HUNTS = StateTable("hunts", "id", Hunt, _try_out, _columns)
_ROW = f"id, guild_id, owner_id, called, {STATE}"


class Place(NamedTuple):
    """A server, or else all of one player's DMs."""

    guild_id: int | None
    owner_id: int | None = None

    @property
    def where(self) -> tuple[str, int | None]:
        return ("guild_id = ?", self.guild_id) if self.guild_id else ("owner_id = ?", self.owner_id)


def place_of(request: Request) -> Place:
    return Place(request.guild_id, None if request.guild_id else request.player.id)


@dataclass
class SavedHunt:
    """Only the transaction that loaded it can change it."""

    saves: Transaction
    id: int
    place: Place
    called: float
    hunt: Hunt
    players: dict[int, int]
    """By seat. Somebody who has deleted their data is missing."""

    def seat_of(self, player: int) -> int | None:
        return next((seat for seat, each in self.players.items() if each == player), None)

    async def with_a_seat(self, player: int) -> tuple[Hunt, int]:
        """For a newcomer, the hunt as if they had joined. Only setting out saves that."""
        if (seat := self.seat_of(player)) is not None:
            return self.hunt, seat
        # Or deleting one's data would bring a new week's worth of sorties.
        vacated = [each for at, each in enumerate(self.hunt.hunters) if at not in self.players]
        has_been_deleted = vacated and await self.saves.read(
            "SELECT 1 FROM deletions WHERE fingerprint = ? AND deleted >= ?",
            *(deletions.fingerprint(player), self.called),
        )
        made = max(each.sorties + each.forfeited for each in vacated) if has_been_deleted else 0
        return sorties.join(self.hunt, made)

    async def seat(self, player: int, seat: int) -> None:
        self.players[seat] = player
        await self.saves.write("INSERT INTO hunters VALUES (?, ?, ?)", player, self.id, seat)

    async def write(self, hunt: Hunt, now: float) -> None:
        self.hunt = hunt
        await self.saves.write(
            "UPDATE hunts SET ending = ?, turnout = ?, ended = coalesce(ended, ?),"
            " state = ?, checksum = ? WHERE id = ?",
            *(hunt.ending, turnout(hunt), now if hunt.ending else None),
            *(*HUNTS.encode(hunt), self.id),
        )


async def add(saves: Transaction, hunt_id: int, place: Place, hunt: Hunt, now: float) -> SavedHunt:
    await saves.write(
        "INSERT INTO hunts VALUES (?, ?, ?, ?, ?, NULL, ?, NULL, ?, ?, ?)",
        *(hunt_id, *place, hunt.week, now, hunt.beast, turnout(hunt), *HUNTS.encode(hunt)),
    )
    return SavedHunt(saves, hunt_id, place, now, hunt, {})


async def find(saves: Transaction, hunt_id: int) -> SavedHunt | None:
    """A damaged one counts as none."""
    return await _first(saves, "id = ?", hunt_id)


async def latest(saves: Transaction, place: Place, beast: str | None = None) -> SavedHunt | None:
    where, value = place.where
    return await _first(
        saves, f"{where} AND beast = coalesce(?, beast) ORDER BY week DESC", value, beast
    )


async def history(saves: Transaction, place: Place) -> list[Past]:
    where, value = place.where
    rows = await saves.read(
        f"SELECT beast, ending, turnout FROM hunts WHERE {where} ORDER BY week DESC LIMIT ?",
        *(value, WEEKS_REMEMBERED),
    )
    endings = {ending.value: ending for ending in Ending}
    return [Past(beast, endings.get(ending), came) for beast, ending, came in rows]


async def set_damaged_aside(saves: Transaction, place: Place, week: int, now: float) -> None:
    """So that the week can have another."""
    where, value = place.where
    statement = f"SELECT id, {STATE} FROM hunts WHERE {where} AND week >= ?"
    for hunt_id, state, checksum in await saves.read(statement, value, week):
        if HUNTS.decode_if_sound(hunt_id, state, checksum) is None:
            await HUNTS.set_aside(saves, hunt_id, place.owner_id, now)
            await saves.write("DELETE FROM hunters WHERE hunt = ?", hunt_id)


async def trophies(saves: Transaction, player: int) -> dict[str, int]:
    """How often they have helped to beat each beast, anywhere."""
    return dict(
        await saves.read(
            "SELECT beast, count(*) FROM hunters JOIN hunts ON id = hunt"
            " WHERE user_id = ? AND ending = ? GROUP BY beast ORDER BY min(ended)",
            *(player, Ending.BEATEN),
        )
    )


async def _first(saves: Transaction, where: str, *values: Value) -> SavedHunt | None:
    rows = await saves.read(f"SELECT {_ROW} FROM hunts WHERE {where} LIMIT 1", *values)
    for hunt_id, guild_id, owner_id, called, state, checksum in rows:
        if hunt := HUNTS.decode_if_sound(hunt_id, state, checksum):
            seats = await saves.read("SELECT seat, user_id FROM hunters WHERE hunt = ?", hunt_id)
            return SavedHunt(saves, hunt_id, Place(guild_id, owner_id), called, hunt, dict(seats))
    return None
