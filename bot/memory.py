"""Keeps the process small, for a server with little memory."""

import ctypes
import gc
import sys

# Each press leaves cycles behind in discord.py. Rare young collections save CPU, and frequent full
# ones keep those cycles from piling up.
COLLECTION_THRESHOLDS = (3000, 1, 1)


def tune_collector() -> None:
    """Call once everything is loaded: that stays for good, and need not be looked at again."""
    gc.freeze()
    gc.set_threshold(*COLLECTION_THRESHOLDS)


def return_free_pages() -> None:
    """Drawing leaves holes between the pictures that are kept, and glibc holds on to them."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
