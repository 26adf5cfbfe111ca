"""An id as a number that a control can hold, whatever becomes of the list that it was on."""

import zlib
from collections.abc import Iterable

from game.errors import Refusal


def code_of(name: str) -> int:
    return zlib.crc32(name.encode())


def named(code: int, names: Iterable[str]) -> str:
    for name in names:
        if code_of(name) == code:
            return name
    raise Refusal("Things have moved on since then. Here is where you are now.")
