"""Small helpers for plain text, shared by every front end."""

import difflib
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

# Control characters can drive a terminal, and direction marks can reorder a whole line.
_UNSAFE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
    "\ud800-\udfff\ufeff]"
)


def without_controls(text: str) -> str:
    return _UNSAFE.sub("", text)


def one_line(text: str) -> str:
    """The text with single spaces, and without anything that could affect its surroundings."""
    return " ".join(without_controls(text).split())


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def quoted(typed: object) -> str:
    """What somebody typed, safe and short enough to repeat back to them."""
    return f'"{clip(one_line(str(typed)), 40)}"'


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


@lru_cache(maxsize=1024)
def without_article(name: str) -> str:
    return re.sub(r"^(?:a|an|the|some) (?=\S)", "", name, flags=re.IGNORECASE)


def short_names(names: Sequence[str]) -> list[str]:
    """The main noun of each, as in "jar" for "a jar of bees", unless two would be the same."""
    nouns = list(map(_main_noun, names))
    return [
        noun if nouns.count(noun) == 1 and len(noun) > 2 else without_article(name)
        for noun, name in zip(nouns, names, strict=True)
    ]


@lru_cache(maxsize=1024)
def _main_noun(name: str) -> str:
    return (re.split(r" (?:of|on|in|with|for|and) |, | \(", name)[0] or name).split()[-1]


def pounds(weight: float) -> str:
    """At least one decimal, and more only when they matter: 0.0 lbs, 0.25 lbs."""
    digits = f"{weight:.3f}".rstrip("0")
    return f"{digits}0 lbs" if digits.endswith(".") else f"{digits} lbs"


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A hint to append to a message, or nothing if no known word is close."""
    by_folded = {word.casefold(): word for word in known}
    close = difflib.get_close_matches(typed[:80].casefold(), by_folded, n=1)
    return f" Did you mean {quoted(by_folded[close[0]])}?" if close else ""
