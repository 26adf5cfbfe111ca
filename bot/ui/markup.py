"""Makes any text show in Discord as it was typed.

discord.py's own escaper lets mentions, timestamps, lists and a second masked link through.
"""

import re
import unicodedata
from functools import lru_cache

from game.language.nouns import Noun, in_every_form
from game.words import one_line

_MARKUP = re.compile(
    r"""
    [\\*_~|`<>\[\]@#]       # emphasis, code, quotes, links, mentions, headings
    | :(?=\S)               # :emoji: and https://
    | ^[-+]                 # bullets and small print
    | ^[0-9]+[.)]           # numbered lists
    """,
    re.VERBOSE,
)
"""The last character of each takes a backslash."""
_DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "NSM": "+", "EN": "+", "AN": "+"}
_RIGHT_TO_LEFT_RUN = re.compile(r"R(?:[R+ ]*[R+])?")


def escape(text: str) -> str:
    return in_every_form(_escape, text) if isinstance(text, Noun) else _escape(text)


@lru_cache(maxsize=512)
def _escape(text: str) -> str:
    return isolated(_inert(text))


@lru_cache(maxsize=256)
def escape_passage(text: str) -> str:
    """For somebody's own prose, where each paragraph runs the way that it starts."""
    return "\n\n".join(
        _isolate(line) if re.match("[^LR]*R", _directions(line)) else isolated(line)
        for line in map(_inert, text.split("\n\n"))
    )


def isolated(line: str) -> str:
    """Keeps each Hebrew or Arabic name from reordering the words and numbers around it."""
    if line.isascii() or "R" not in (directions := _directions(line)):
        return line
    if "L" not in directions:
        return _isolate(line)
    for run in reversed(list(_RIGHT_TO_LEFT_RUN.finditer(directions))):
        start, end = run.span()
        line = line[:start] + _isolate(line[start:end]) + line[end:]
    return line


def _inert(text: str) -> str:
    return _MARKUP.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", one_line(text))


def _isolate(text: str) -> str:
    return f"\u2068{text}\u2069"


def _directions(line: str) -> str:
    """For each character: L or R, + if it clings to a word, | if it parts two, or else a space."""
    return "".join(
        "|" if c in ".,:;!?()·" else _DIRECTIONS.get(unicodedata.bidirectional(c), " ")
        for c in line
    )


def bold(text: str) -> str:
    return in_every_form(lambda form: f"**{_escape(form)}**", text)


def mention(user_id: int, name: str) -> str:
    """It opens a profile. One that pings nobody may show as a raw id, so the name goes too."""
    return f"{bold(name)} <@{user_id}>"


def small(markup: str) -> str:
    return f"-# {markup}"


def in_small_print(markup: str) -> str:
    """Every line but a heading."""
    rows = filter(None, markup.split("\n"))
    return "\n".join(each if each.startswith(("#", "-#")) else small(each) for each in rows)


def countdown(moment: float) -> str:
    """Each reader's app keeps this current, as in "in 4 minutes"."""
    return f"<t:{round(moment)}:R>"


def dated(moment: float) -> str:
    """The date and time where the reader is, for a post in which a countdown would go stale."""
    return f"<t:{round(moment)}:f>"


def width(text: str) -> int:
    """The length in UTF-16 units, the stricter of the two ways that a limit can be counted."""
    return len(text.encode("utf-16-le")) // 2


def shorten(text: str, limit: int) -> str:
    if 2 * len(text) <= limit or width(text) <= limit:
        return text
    kept = text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", errors="ignore")
    return kept.rstrip("\\ ") + "…"
