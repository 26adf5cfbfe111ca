"""A player's part in hunts: a copy of it, or the end of it."""

from collections.abc import AsyncIterator
from dataclasses import replace

from bot.core.personal import PersonalData, own_rows
from bot.features.hunts import course, stored
from bot.store import live_messages
from bot.store.database import Store
from bot.store.transaction import Transaction

HUNTS_AT_ONCE = 20

_OWN_HUNTS = own_rows("hunts", "own_hunts", "week, called, ended, beast, ending", "owner_id")


async def _export_parts(store: Store, player: int) -> AsyncIterator[object]:
    async with store.transaction() as saves:
        seats = await saves.read("SELECT hunt, seat FROM hunters WHERE user_id = ?", player)
    for hunt_id, seat in seats:
        async with store.transaction() as saves:
            saved = await stored.find(saves, hunt_id)
        if saved:
            hunt = saved.hunt
            yield {
                "guild_id": saved.place.guild_id,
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


async def _vacate_seats(saves: Transaction, player: int, asked: float) -> bool:
    """Their blows and their openings stay, as nobody's."""
    under_way = await saves.read(
        "SELECT id FROM hunters JOIN hunts ON id = hunt WHERE user_id = ? AND ending IS NULL",
        player,
    )
    await saves.write("DELETE FROM hunters WHERE user_id = ?", player)
    for (hunt_id,) in under_way:
        await course.refresh_message(saves, hunt_id, asked)
    return False


async def _erase_own_hunts(saves: Transaction, player: int, _: float) -> bool:
    statement = "SELECT id FROM hunts WHERE owner_id = ? LIMIT ?"
    for (hunt_id,) in (own := await saves.read(statement, player, HUNTS_AT_ONCE)):
        await live_messages.remove(saves, hunt_id)
        await course.own_days.cancel(saves, hunt_id)
        await saves.write("DELETE FROM hunts WHERE id = ?", hunt_id)
    return bool(own)


PERSONAL_DATA = (
    PersonalData("hunters", ("user_id",), "hunts", _export_parts, _vacate_seats),
    replace(_OWN_HUNTS, erase=_erase_own_hunts),
)
