"""Makes any text show in Discord as it was typed.

discord.py's own escaper lets mentions, timestamps, lists and a second masked link through.
"""

import re
import unicodedata
from functools import lru_cache

from game.words import one_line

_MARKUP = re.compile(
    r"""
    [\\*_~|`<>\[\]@#]       # emphasis, code, quotes, links, mentions, headings
    | :(?=\S)               # :emoji: and https://
    | ^[-+]                 # bullets and small print
    """,
    re.VERBOSE,
)
_NUMBERED_LIST = re.compile(r"^([0-9]+)([.)])")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


@lru_cache(maxsize=2048)
def escape(text: str) -> str:
    line = _NUMBERED_LIST.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text)))
    if not line.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in line):
        # Otherwise a Hebrew or Arabic name pulls the numbers around it out of order.
        return f"{_ISOLATE}{line}{_END_ISOLATE}"
    return line


def escape_passage(text: str) -> str:
    return "\n\n".join(map(escape, text.split("\n\n")))


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def small(markup: str) -> str:
    return f"-# {markup}"


def countdown(moment: float) -> str:
    """Each reader's app keeps this current, as in "in 4 minutes"."""
    return f"<t:{round(moment)}:R>"


def width(text: str) -> int:
    """The length in UTF-16 units, the stricter of the two ways that a limit can be counted."""
    return len(text.encode("utf-16-le")) // 2


def shorten(text: str, limit: int) -> str:
    if 2 * len(text) <= limit or width(text) <= limit:
        return text
    kept = text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", errors="ignore")
    return kept.rstrip("\\ ") + "…"
