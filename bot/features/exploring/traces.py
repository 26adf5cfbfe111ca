"""What explorers leave in a room for others in the same server."""

import json
from dataclasses import replace

from bot.core.personal import own_rows
from bot.core.visits import Visit
from bot.store.transaction import Quick, Transaction
from bot.ui.cards import lines
from bot.ui.markup import escape, small
from game.duels.contest import FORGOTTEN
from game.words import listed

MOST_COMPANIONS_NAMED = 3
SECONDS_OF_COMPANY = 24 * 60 * 60
_TRACES = Quick(
    "SELECT user_id, name, (SELECT json_group_array(name) FROM ("
    "   SELECT name FROM members WHERE guild_id = ?1 AND room = ?3 AND user_id != ?2"
    "   AND arrived > ?5 ORDER BY arrived DESC LIMIT ?4))"
    " FROM (SELECT 1) LEFT JOIN discoveries ON discoveries.guild_id = ?1"
    "   AND discoveries.room = ?3"
    " LEFT JOIN members USING (guild_id, user_id)"
)


async def traces(visit: Visit) -> str | None:
    """Who found the room and who is in it. Whoever asks first is recorded as its finder."""
    guild_id, player, room = visit.request.guild_id, visit.player.id, visit.scene.room_id
    if guild_id is None:
        return None
    ((finder_id, finder, companions),) = await visit.transaction.read(
        _TRACES,
        *(guild_id, player, room, MOST_COMPANIONS_NAMED + 1),
        visit.request.arrived - SECONDS_OF_COMPANY,
    )
    if finder_id is None:
        found = guild_id, room, player, visit.request.arrived
        await visit.transaction.write(Quick("INSERT INTO discoveries VALUES (?, ?, ?, ?)"), *found)
        finder = "you"
    elif finder_id == player:
        finder = None  # They were told when they found it.
    names = [escape(name) for name in json.loads(companions)]
    names[MOST_COMPANIONS_NAMED:] = ["others"] * (len(names) > MOST_COMPANIONS_NAMED)
    return lines(
        finder and small(f"🚩 First found by {escape(finder)}"),
        small(f"👣 Here now: {listed(names)}") if names else None,
    )


async def _credit_nobody(transaction: Transaction, player: int, _: float) -> bool:
    """The rooms stay found, or their next visitor would be told that they were first."""
    statement = "UPDATE discoveries SET user_id = ?, found = NULL WHERE user_id = ?"
    await transaction.write(statement, FORGOTTEN, player)
    return False


FIRST_FINDS = replace(
    own_rows("discoveries", "rooms_found_first", "guild_id, room, found"), erase=_credit_nobody
)
