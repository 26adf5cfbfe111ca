"""The latest fight with a monster, the traces that explorers leave in rooms, and their scores."""

from typing import NamedTuple

from msgspec import Struct, json
from msgspec.structs import replace

from bot.core.personal import own_rows
from bot.store import damaged_rows, explorers
from bot.store.states import STATE, StateTable
from bot.store.transaction import Quick, Transaction
from game.duels.contest import FORGOTTEN
from game.exploring.aftermath import Aftermath
from game.exploring.arrival import arrive
from game.exploring.events import Remark
from game.exploring.progress import progress
from game.fights.combat import Combat
from game.fights.story import tell_bout
from game.fights.views import Side
from game.world.model import World

SECONDS_OF_COMPANY = 24 * 60 * 60
MOST_SCORED_AT_ONCE = 50
MOST_LOOKED_OVER = 1000
"""Of those who played last."""

_TRACES = Quick(
    "SELECT user_id, name, (SELECT json_group_array(name) FROM ("
    "   SELECT name FROM members WHERE guild_id = ?1 AND room = ?3 AND user_id != ?2"
    "   AND arrived > ?5 ORDER BY arrived DESC LIMIT ?4))"
    " FROM (SELECT 1) LEFT JOIN discoveries ON discoveries.guild_id = ?1"
    "   AND discoveries.room = ?3"
    " LEFT JOIN members USING (guild_id, user_id)"
)
_RANKED = "FROM members WHERE guild_id = ?1 AND is_listed AND score"
_PLACE = f"1 + (SELECT count(*) {_RANKED} AND score > own.score)"


class MonsterFight(Struct, frozen=True):
    """One that was fought out: settled already, and played back in the panel."""

    id: int
    seed: int
    combat: Combat
    sides: tuple[Side, Side]
    aftermath: Aftermath | tuple[Remark, ...]
    """Earlier formats have it in English."""
    turn: int = 0
    """The explorer's, when it was over."""


FIGHTS = StateTable(
    "bouts", "user_id", MonsterFight, lambda fight: tell_bout(fight.combat), owner_column="user_id"
)


class Traces(NamedTuple):
    finder_id: int | None
    finder: str | None
    companions: list[str]


async def keep_fight(
    transaction: Transaction, player: int, fight: MonsterFight, now: float
) -> None:
    """In place of the last one."""
    await damaged_rows.set_aside_own(transaction, FIGHTS, player, now)
    await transaction.write(
        "INSERT OR REPLACE INTO bouts VALUES (?, ?, ?)", player, *FIGHTS.encode(fight)
    )


async def latest_fight(transaction: Transaction, player: int) -> MonsterFight | None:
    rows = await transaction.read(f"SELECT user_id, {STATE} FROM bouts WHERE user_id = ?", player)
    return FIGHTS.decode(*rows[0]) if rows else None


async def visit_room(
    transaction: Transaction,
    guild_id: int,
    player: int,
    room: str,
    now: float,
    most_companions: int,
) -> Traces:
    """Who found the room and who is in it. If nobody has found it, the player now has."""
    ((finder_id, finder, companions),) = await transaction.read(
        _TRACES, guild_id, player, room, most_companions, now - SECONDS_OF_COMPANY
    )
    if finder_id is None:
        found = guild_id, room, player, now
        await transaction.write(Quick("INSERT INTO discoveries VALUES (?, ?, ?, ?)"), *found)
    return Traces(finder_id, finder, json.decode(companions))


async def first_finders(
    transaction: Transaction, guild_id: int, start: str, since: float, until: float
) -> list[tuple[int, int]]:
    """Each player, with how many rooms they were first into, but for the start. Most come first."""
    rows = await transaction.read(
        "SELECT user_id, count(*) FROM discoveries WHERE guild_id = ? AND room != ?"
        " AND found >= ? AND found < ? GROUP BY user_id ORDER BY 2 DESC, min(found)",
        *(guild_id, start, since, until),
    )
    return [(player, rooms) for player, rooms in rows]


async def is_shared(transaction: Transaction, player: int, channel_id: int, stamp: int) -> bool:
    statement = "SELECT 1 FROM room_shares WHERE (user_id, channel_id, stamp) = (?, ?, ?)"
    return bool(await transaction.read(statement, player, channel_id, stamp))


async def note_share(transaction: Transaction, player: int, channel_id: int, stamp: int) -> None:
    """Unless the player has been deleted meanwhile."""
    await transaction.write(
        "INSERT OR REPLACE INTO room_shares SELECT user_id, ?2, ?3"
        " FROM explorers WHERE user_id = ?1",
        *(player, channel_id, stamp),
    )


async def rescore(transaction: Transaction, guild_id: int, world: World, reader: int) -> None:
    """Scores are worked out when the board is read, so that a move pays nothing for it."""
    for player, mark in await transaction.read(
        "SELECT user_id, ?2 || ' ' || coalesce(checksum, arrived) AS mark FROM ("
        "   SELECT user_id, scored FROM members WHERE guild_id = ?1 AND is_listed = 1"
        "   ORDER BY played DESC LIMIT ?3"
        ") JOIN explorers USING (user_id) WHERE scored IS NOT mark"
        " ORDER BY user_id != ?5 LIMIT ?4",
        *(guild_id, world.edition, MOST_LOOKED_OVER, MOST_SCORED_AT_ONCE, reader),
    ):
        saved = await explorers.peek(transaction, player)
        score = progress(arrive(world, saved).scene).score if saved else None
        await transaction.write(
            "UPDATE members SET score = ?, scored = ? WHERE guild_id = ? AND user_id = ?",
            *(score, mark, guild_id, player),
        )


async def count_ranked(transaction: Transaction, guild_id: int) -> int:
    ((players,),) = await transaction.read(f"SELECT count(*) {_RANKED}", guild_id)
    return int(players)


async def ranked(
    transaction: Transaction, guild_id: int, most: int, skipped: int
) -> list[tuple[int, int, int]]:
    """Each player, with their score and their place."""
    rows = await transaction.read(
        f"SELECT user_id, score, {_PLACE} FROM (SELECT user_id, score {_RANKED}"
        " ORDER BY score DESC, user_id LIMIT ?2 OFFSET ?3) AS own",
        *(guild_id, most, skipped),
    )
    return [(player, score, place) for player, score, place in rows]


async def score_and_place(
    transaction: Transaction, guild_id: int, player: int
) -> tuple[int, int] | None:
    rows = await transaction.read(
        f"SELECT score, {_PLACE} FROM (SELECT score {_RANKED} AND user_id = ?2) AS own",
        *(guild_id, player),
    )
    return next(((score, place) for score, place in rows), None)


async def _credit_nobody(transaction: Transaction, player: int, _: float) -> bool:
    """The rooms stay found, or their next visitor would be told that they were first."""
    statement = "UPDATE discoveries SET user_id = ?, found = NULL WHERE user_id = ?"
    await transaction.write(statement, FORGOTTEN, player)
    return False


PERSONAL_DATA = (
    own_rows("bouts", "latest_monster_fight", "state"),
    own_rows("room_shares", "rooms_shared", "channel_id, stamp"),
    replace(
        own_rows("discoveries", "rooms_found_first", "guild_id, room, found"), erase=_credit_nobody
    ),
)
