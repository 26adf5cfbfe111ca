"""Keeps the process small, for a server with little memory."""

import asyncio
import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# A press can leave cycles behind in discord.py. Rare young collections save CPU, and frequent full
# ones keep those cycles from piling up.
COLLECTION_THRESHOLDS = (4000, 1, 1)
SECONDS_BETWEEN_TRIMS = 2
M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call before any thread starts. Otherwise each keeps free memory of its own."""
    _glibc("mallopt", M_ARENA_MAX, 1)


def do_without_fonts() -> None:
    """Pictures have lettering of their own. Pillow works without FreeType, which takes 1 MiB."""
    sys.modules.setdefault("PIL._imagingft", None)  # type: ignore[arg-type]


@contextmanager
def loading_for_good() -> Iterator[None]:
    """Code and the world stay, and leave few cycles, so the collector need never look at them."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def tune_collector() -> None:
    """Call once everything is loaded."""
    gc.set_threshold(*COLLECTION_THRESHOLDS)


async def keep_returning_free_pages() -> None:
    """Loading and drawing leave holes between the things that stay, and glibc holds on to them."""
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_TRIMS)
        _glibc("malloc_trim", 0)


def _glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
