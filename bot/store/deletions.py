"""Who has deleted their data, so that no restore brings them back.

The list is kept twice: in the database, and in a file beside it that a restore leaves alone. An
entry that only the file has shows that the database is older than that deletion.
"""

import asyncio
import hashlib
import os
import re
from pathlib import Path

from bot.store.copies import flush
from bot.store.soundness import beside
from bot.store.transaction import Transaction

LIST = "deletions"
DISCORD_EPOCH = 1_420_070_400_000
SECONDS_CLOCKS_MAY_DIFFER = 300

Deletions = dict[str, float]
"""The time of the latest, by fingerprint."""


def fingerprint(player: int) -> str:
    """Recognises an id that is met again, without holding it."""
    return hashlib.blake2b(str(player).encode(), digest_size=16, person=b"gRUe").hexdigest()


async def record(transaction: Transaction, deletions: Deletions) -> None:
    for entry in deletions.items():
        await transaction.write("INSERT OR REPLACE INTO deletions VALUES (?, ?)", *entry)


async def in_database(transaction: Transaction) -> Deletions:
    return dict(await transaction.read("SELECT fingerprint, CAST(deleted AS REAL) FROM deletions"))


def in_file(database: Path) -> Deletions:
    file = beside(database, LIST)
    text = file.read_text("ascii", "replace") if file.exists() else ""
    return {mark: float(time) for mark, time in re.findall(r"(\w{32}) ([0-9]+\.[0-9]+);", text)}


async def add_to_file(database: Path, deletions: Deletions) -> None:
    """Those that it lacks."""

    def append() -> None:
        file = beside(database, LIST)
        file.touch(mode=0o600)
        with file.open("a", encoding="ascii") as listing:
            listing.writelines(f"{mark} {float(time)};\n" for mark, time in deletions.items())
            listing.flush()
            os.fsync(listing.fileno())
        flush(file.parent)

    if deletions := lacking(deletions, in_file(database)):
        await asyncio.to_thread(append)


def lacking(deletions: Deletions, others: Deletions) -> Deletions:
    """Those of the first that the others do not have, or have from an earlier time."""
    return {mark: time for mark, time in deletions.items() if time > others.get(mark, 0)}


async def has_played_since(transaction: Transaction, player: int, since: float) -> bool:
    """Duels, creations and runs have the ids of interactions, which begin with Discord's time."""
    first_id = (round(1000 * (since + SECONDS_CLOCKS_MAY_DIFFER)) - DISCORD_EPOCH) << 22
    ((has_played,),) = await transaction.read(
        "SELECT EXISTS (SELECT 1 FROM explorers WHERE user_id = ?1 AND arrived > ?2)"
        " OR EXISTS (SELECT 1 FROM members WHERE user_id = ?1 AND played > ?2)"
        " OR EXISTS (SELECT 1 FROM duels WHERE challenger_id = ?1 AND id > ?3)"
        " OR EXISTS (SELECT 1 FROM duels WHERE opponent_id = ?1 AND stage = 'fought' AND id > ?3)"
        " OR EXISTS (SELECT 1 FROM contributions WHERE author_id = ?1 AND id > ?3)"
        " OR EXISTS (SELECT 1 FROM daily_runs WHERE user_id = ?1 AND id > ?3)",
        *(player, since, first_id),
    )
    return bool(has_played)


async def time_of(transaction: Transaction, mark: str) -> float:
    ((deleted,),) = await transaction.read(
        "SELECT deleted FROM deletions WHERE fingerprint = ?", mark
    )
    return float(deleted)
