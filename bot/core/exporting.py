"""A player's copy of their data, made a piece at a time."""

import io
import json
from collections.abc import AsyncIterator, Sequence

from bot.core.personal import PersonalData
from bot.store.database import Store

MOST_BYTES = 3 * 2**20
"""In a file. Well inside Discord's usual limit, and all that is held in memory at once."""


async def export_files(
    store: Store, kinds: Sequence[PersonalData], player: int, most_bytes: int = MOST_BYTES
) -> AsyncIterator[bytes]:
    """JSON documents. A list that outgrows one goes on under the same name in the next."""
    opening = f'{{"user_id": "{player}"'.encode()
    text = io.BytesIO()  # Its value is handed over without a copy.
    text.write(opening)
    for kind in kinds:
        heading = f',\n"{kind.label}": ['.encode()
        text.write(heading)
        separator = b"\n"
        async for item in kind.export(store, player):
            entry = json.dumps(item, default=_readable).encode()
            # Room is left for the headings of any lists that follow, empty as they may be.
            if text.tell() + len(entry) > most_bytes - 64 * len(kinds):
                text.write(b"]}\n")
                yield text.getvalue()
                text, separator = io.BytesIO(), b"\n"
                text.write(opening + heading)
            text.write(separator + entry)
            separator = b",\n"
        text.write(b"]")
    text.write(b"}\n")
    yield text.getvalue()


def _readable(damaged: bytes) -> str:
    return damaged.decode(errors="replace")
