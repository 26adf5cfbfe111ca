"""Small helpers for plain text, shared by every front end."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

# Control characters can drive a terminal, and direction marks can reorder a whole line.
_UNSAFE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
    "\ud800-\udfff\ufeff]"
)

_ARTICLES = ("a", "an", "the", "some")
_CLAUSE = re.compile(
    r" (?:on|in|with|without|for|and|from|to|at|by|under|that|which|who|called|named|marked"
    r"|made|full|the|[-\u2013\u2014]) (?<! of the )|[,:;] | \(",
    re.IGNORECASE,
)
# Before "of", these say how much there is, and not what it is.
_MEASURE = re.compile(
    r"(?:bag|ball|bar|barrel|bit|block|bottle|bowl|box|bunch|can|chunk|coil|copy|cup|flask|glass"
    r"|handful|heap|jar|jug|length|loaf|lump|mug|pack|packet|pair|pat|piece|pile|pinch|pint|plate"
    r"|pot|roll|sack|scrap|set|sheet|slab|slice|stack|stick|tin|tub|tube|vial|wedge|half)(?:e?s)?"
    r"|one|two|three|four|five|six|seven|eight|nine|ten|[0-9]+",
    re.IGNORECASE,
)
# Alone, these would be taken for a part of the room or of the player, or for a verb.
_VAGUE = re.compile(
    r"door|gate|wall|floor|stair|window|exit|light|hand|finger|foot|leg|head|can|one|thing",
    re.IGNORECASE,
)
_ENCLOSING = "\"'“”‘’().,!?"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
"""Letters and symbols that draw nothing."""
_AS_LATIN = str.maketrans(
    "\u0430\u0432\u0441\u0435\u043d\u0456\u0458\u043a\u043c\u043e\u0440\u0455\u0442\u0445\u0443"
    "\u03b1\u03b2\u03b5\u03b9\u03ba\u03bf\u03c1\u03c4l0",
    "abcehijkmopstxyabeikoptio",
)
"""Cyrillic, Greek and other characters that pass for a Latin letter in one case or the other."""


def without_controls(text: str) -> str:
    return _UNSAFE.sub("", text)


def one_line(text: str) -> str:
    """The text with single spaces, and without anything that could affect its surroundings."""
    return " ".join(without_controls(text).split())


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def quoted(typed: object) -> str:
    """What somebody typed, safe and short enough to repeat back to them."""
    text = one_line(str(typed))
    inside = re.fullmatch('["“”]([^"“”]+)["“”]', text)
    return f'"{clip(inside[1] if inside else text, 40)}"'


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """A fragment such as "green at the teeth", made to stand alone."""
    return capitalised(text) + ("." if text[-1:].isalnum() else "")


def without_article(name: str) -> str:
    """A guess at English. A name in any other language has forms, and is never guessed at."""
    if hasattr(name, "forms"):
        return str(name.forms.get("bare", name))
    first, _, rest = name.partition(" ")
    return rest if rest[:1].strip() and first.casefold() in _ARTICLES else name


def short_names(names: Sequence[str], given: Sequence[str | None] = ()) -> list[str]:
    """Each one's `given` short name or main noun, unless another name would get the same."""
    shorts = [short or _shortened(name) for name, short in zip_longest(names, given)]
    uses = [short.casefold() for _, short in set(zip(names, shorts, strict=True))]
    return [
        short if uses.count(short.casefold()) == 1 else without_article(name)
        for name, short in zip(names, shorts, strict=True)
    ]


def _shortened(name: str) -> str:
    return str(name.forms.get("short", name)) if hasattr(name, "forms") else _main_noun(name)


@lru_cache(maxsize=1024)
def _main_noun(name: str) -> str:
    """A guess: "key" for "a brass key on a string", but "soap" for "a bar of soap"."""
    whole = without_article(name)
    first, *later = re.split(r"(?i) of ", _CLAUSE.split(whole)[0])
    while later and _MEASURE.fullmatch(first.rpartition(" ")[2]):
        first, *later = later
    words = [word.strip(_ENCLOSING) for word in without_article(first).split()]
    words = [word for word in words if any(map(str.isalnum, word))]
    if not words or words[-1].isdigit() or len(words[-1]) < 3:
        return whole
    return " ".join(words[-2:] if _VAGUE.fullmatch(words[-1]) else words[-1:])


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A hint to append to a message, or nothing if no known word is close."""
    by_folded = {word.casefold(): word for word in known}
    close = difflib.get_close_matches(typed[:80].casefold(), by_folded, n=1)
    return f" Did you mean {quoted(by_folded[close[0]])}?" if close else ""


def if_visible(text: str) -> str:
    """One line of it, or nothing if none of it would show."""
    line = one_line(text)
    shows = (c not in _BLANKS and unicodedata.category(c)[0] in "LNPS" for c in line)
    return line if any(shows) else ""


def look_alike(one: str, other: str) -> bool:
    """Whether a reader could take one name for the other."""
    return _outline(one) == _outline(other)


@lru_cache(maxsize=1024)
def _outline(name: str) -> str:
    """Without case, accents, spaces, punctuation, or anything that draws nothing."""
    plain = unicodedata.normalize("NFKD", name).casefold().translate(_AS_LATIN)
    return "".join(c for c in plain if c not in _BLANKS and unicodedata.category(c)[0] in "LNS")
