"""A player's copy of their data, made a piece at a time."""

import json
from collections.abc import AsyncIterator, Sequence

from bot.core.personal import PersonalData
from bot.store.database import Store

MOST_BYTES = 4 * 2**20
"""In a file. Well inside Discord's usual limit, and all that is held in memory at once."""
_CLOSING = b"\n]}\n"


async def export_files(
    store: Store, kinds: Sequence[PersonalData], player: int, most_bytes: int = MOST_BYTES
) -> AsyncIterator[bytes]:
    """JSON documents. A list that outgrows one goes on under the same name in the next."""
    opening = f'{{"user_id": "{player}"'.encode()
    text = bytearray(opening)
    for kind in kinds:
        heading = f',\n"{kind.label}": ['.encode()
        text += heading
        separator = b"\n"
        async for item in kind.export(store, player):
            entry = json.dumps(item, default=_readable).encode()
            # Room is left for the headings of any lists that follow, empty as they may be.
            if len(text) + len(entry) > most_bytes - 64 * len(kinds):
                yield bytes(text + _CLOSING)
                text, separator = bytearray(opening + heading), b"\n"
            text += separator + entry
            separator = b",\n"
        text += b"]"
    yield bytes(text + b"}\n")


def _readable(damaged: bytes) -> str:
    return damaged.decode(errors="replace")
