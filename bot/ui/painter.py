"""Draws pictures on a thread of their own, and keeps the latest ones."""

import asyncio
import hashlib
from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache
from msgspec import Struct

from bot.logs import report_bug
from bot.ui.cards import Drawing

MOST_CACHED_BYTES = 4 * 1024 * 1024
BYTES_OF_OVERHEAD = 2048
"""An estimate of what a picture's key and alt text take."""
MOST_WAITING = 32
"""Beyond this, a card goes out at once without its picture."""


class Painted(Struct, frozen=True):
    png: bytes
    alt: str
    filename: str
    """Follows from the content, so an unchanged picture is recognised on a message."""


class Painter:
    def __init__(self, most_bytes: int = MOST_CACHED_BYTES) -> None:
        self.hits = self.misses = 0
        self._cache = LRUCache[Hashable, Painted](most_bytes, _size)
        self._waiting: dict[Hashable, asyncio.Task[Painted | None]] = {}
        self._thread = ThreadPoolExecutor(1, "painter")

    async def paint(self, drawing: Drawing) -> Painted | None:
        key = drawing.language, drawing.key
        if painted := self._cache.get(key):
            self.hits += 1
            return painted
        self.misses += 1
        if key not in self._waiting:
            if len(self._waiting) >= MOST_WAITING:
                return None
            self._waiting[key] = asyncio.create_task(self._paint_and_keep(key, drawing))
        return await asyncio.shield(self._waiting[key])

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _paint_and_keep(self, key: Hashable, drawing: Drawing) -> Painted | None:
        try:
            picture = await asyncio.get_running_loop().run_in_executor(self._thread, drawing.draw)
        except Exception as error:
            report_bug("drawing a picture", error)
            return None
        finally:
            del self._waiting[key]
        name = hashlib.blake2b(picture.png, digest_size=8).hexdigest()
        painted = Painted(picture.png, picture.alt, f"{name}.png")
        if _size(painted) <= self._cache.maxsize:
            self._cache[key] = painted
        return painted


def _size(painted: Painted) -> int:
    return len(painted.png) + BYTES_OF_OVERHEAD
