"""Everything that is stored about one player: a copy of it, or the end of it."""

import json
from dataclasses import asdict, replace
from typing import Any

from bot.store.database import Transaction
from game.building.contribution import NO_CREDIT, disown
from game.duels.forgetting import forget_player

# What each table is called in a copy, the rows that are the player's, and what they hold.
_OWN_ROWS = {
    "explorer": ("explorers", "user_id = ?1", "state"),
    "latest_monster_fight": ("bouts", "user_id = ?1", "state"),
    "servers": ("members", "user_id = ?1", "guild_id, name, room, arrived"),
    "rooms_found_first": ("discoveries", "user_id = ?1", "guild_id, room"),
    "ratings": ("ratings", "user_id = ?1", "guild_id, rating, wins, losses, draws"),
    "creations_found": ("finds", "user_id = ?1", "thing_id"),
}


async def copy_of(saves: Transaction, player: int) -> dict[str, Any]:
    """It holds no token, no other player's id, and nobody's secret pick."""
    copy: dict[str, Any] = {"user_id": str(player)}
    for name, (table, condition, columns) in _OWN_ROWS.items():
        rows = await saves.sql.read(f"SELECT {columns} FROM {table} WHERE {condition}", player)
        copy[name] = [
            json.loads(row[0])
            if columns == "state"
            else dict(zip(columns.split(", "), row, strict=True))
            for row in rows
        ]
    copy["duels"] = []
    for record in await saves.duels.involving(player):
        duel, side = record.duel, record.duel.side_of(player)
        copy["duels"].append(
            {
                "guild_id": record.guild_id,
                "channel_id": record.channel_id,
                "mode": duel.mode,
                "stage": duel.stage,
                "time": duel.since,
                "you": asdict(duel.sides[side].creature),
                "opponent": duel.sides[1 - side].name,
                "won": duel.winner.id == player if duel.winner else None,
            }
        )
    copy["creations"] = [asdict(each) for each in await saves.contributions.by_author(player)]
    copy["barred_from_building"] = player in await saves.contributions.barred()
    return copy


async def erase(saves: Transaction, player: int, now: float) -> None:
    """Opponents keep their duels, totals and ratings, against somebody with no name."""
    for table, condition, _ in _OWN_ROWS.values():
        await saves.sql.write(f"DELETE FROM {table} WHERE {condition}", player)
    await saves.sql.write("DELETE FROM pairs WHERE low_id = ?1 OR high_id = ?1", player)
    for record in await saves.duels.involving(player):
        if record.duel.is_practice:
            await saves.sql.write("DELETE FROM duels WHERE id = ?", record.id)
        else:
            await saves.duels.save(replace(record, duel=forget_player(record.duel, player, now)))
    for contribution in await saves.contributions.by_author(player):
        if kept := disown(contribution):
            await saves.contributions.save(kept)
        else:
            await saves.contributions.delete(contribution)
    if player in await saves.contributions.barred():
        await saves.contributions.bar(player, NO_CREDIT)
