"""Finds an IANA time zone from what somebody typed."""

import re
import unicodedata
from functools import cache
from importlib import resources

from game.errors import Refusal
from game.words import did_you_mean, listed, quoted

FIRST_SUGGESTIONS = (
    *("UTC", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York"),
    *("America/Sao_Paulo", "Europe/London", "Europe/Berlin", "Europe/Athens", "Africa/Lagos"),
    *("Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)


def named(typed: str) -> str:
    """Takes a whole name or only its city, in any case."""
    wanted, zones = _folded(typed), _zones()
    if wanted in zones:
        return zones[wanted]
    # Etc/GMT+2 is two hours behind Greenwich, which nobody who types GMT+2 means.
    found = [name for name in zones.values() if _city(name) == wanted and "Etc/" not in name]
    found = [name for name in found if name in _places()] or found
    if len({_file(name) for name in found}) == 1:
        return found[0]
    if found:
        raise Refusal(f"That could be {listed(found, 'or')}. Which is it?")
    near = "" if re.search("[0-9]", typed) else did_you_mean(typed, map(_spelt_city, _places()))
    raise Refusal(
        f"{quoted(typed)} is not a time zone that I know.{near} "
        "Name the nearest big city, as in Europe/London or New York."
    )


def suggest(typed: str) -> list[str]:
    """Cities that start so come first, and names that are only kept for old programs last."""
    if not (wanted := _folded(typed)):
        return list(FIRST_SUGGESTIONS)
    found = (name for folded, name in _zones().items() if wanted in folded)
    return sorted(found, key=lambda n: (not _city(n).startswith(wanted), n not in _places(), n))


def _folded(text: str) -> str:
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join("".join(letters).replace("_", " ").casefold().split())


def _spelt_city(name: str) -> str:
    return name.rpartition("/")[2].replace("_", " ")


def _city(name: str) -> str:
    return _spelt_city(name).casefold()


def _file(name: str) -> bytes:
    return resources.files("tzdata").joinpath(f"zoneinfo/{name}").read_bytes()


@cache
def _zones() -> dict[str, str]:
    """From the tzdata package, so that every host offers the same ones."""
    names = resources.files("tzdata").joinpath("zones").read_text("utf-8").split()
    return {_folded(name): name for name in names if name != "Factory"}


@cache
def _places() -> frozenset[str]:
    """The zones that are in use today, without their other names."""
    table = _file("zone.tab").decode().splitlines()
    return frozenset(["UTC", *(line.split("\t")[2] for line in table if not line.startswith("#"))])
