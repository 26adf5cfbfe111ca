"""Finds a time zone from what somebody typed: a place, an abbreviation, or the time there.

Nothing is guessed from spelling, since the nearest name is often on another continent.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from importlib import resources
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from game.files import BUNDLED
from game.files.bundled import read_bundled
from game.language.catalogues import ENGLISH
from game.language.speech import say_as, spoken

if TYPE_CHECKING:
    from babel import Locale

_Names = dict[str, tuple[str, list[str]]]
"""Each folded name's spelling and zones."""

_MINUTES_A_DAY = 24 * 60
_MINUTES_OUT = 5, 59
"""By which a typed time may differ: from a watch, or failing that from a rough idea."""
_TIME = re.compile(r"([0-9]{1,2})(?:[:.h ]?([0-5][0-9]))? ?(?:h|([ap])\.? ?m?\.?)?")
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+]) ?([0-9]{1,2})(?::?([0-5][0-9]))?")
_CITY = re.compile(r"(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)/[^/]+")
_NO_CITIES = {"Australia/North", "Australia/South", "Australia/West", "Australia/ACT"}
_UNITED_STATES = "USA", "US", "America"


def meant(typed: str, now: float) -> list[str]:
    """The likeliest zone for each time of day that it could mean. None, if it is unknown."""
    by_time: dict[int, str] = {}
    wanted = _folded(typed)
    for zone in _likeliest_first(_matching(wanted, now) or _matching(_unpadded(wanted), now)):
        by_time.setdefault(_minute_of_day(zone, now), zone)
    return sorted(by_time.values(), key=lambda zone: _local(zone, now).replace(tzinfo=None))


def alike(zone: str, now: float) -> list[str]:
    """It, and one zone for each other calendar whose clocks agree with it only for now."""
    by_year = {_year_of(zone, now): zone}
    for other in _every_clock():
        if _minute_of_day(other, now) == _minute_of_day(zone, now):
            by_year.setdefault(_year_of(other, now), other)
    return list(by_year.values())


def has_summer_time(zone: str, now: float) -> bool:
    return len(set(_year_of(zone, now))) > 1


def suggest(typed: str) -> list[tuple[str, str]]:
    """Names that begin so and have one meaning, each with its zone."""
    if not (wanted := _folded(typed)):
        return [(city_of(zone), zone) for zone in sorted(_usual(), key=lambda each: each != "UTC")]
    return [
        (spelt, zones[0])
        for name, (spelt, zones) in sorted(_names(spoken()).items())
        if name.startswith(wanted) and len(zones) == 1 and ("/" in name) == ("/" in wanted)
    ]


def city_of(zone: str) -> str:
    """In the reader's language."""
    return _cities(spoken()).get(zone) or _last_part(zone)


def every_zone() -> list[str]:
    """From the tzdata package, so that every host offers the same ones."""
    return resources.files("tzdata").joinpath("zones").read_text("utf-8").split()


def _matching(wanted: str, now: float) -> list[str]:
    if told := _TIME.fullmatch(wanted):
        return _showing(_minutes_meant(*told.groups()), now)
    if told := _OFFSET.fullmatch(wanted):
        # People give their winter's offset all year, as often as the present one.
        offset = timedelta(hours=int(told[2]), minutes=int(told[3] or 0)) * int(f"{told[1]}1")
        wintry = [zone for zone in _usual() if min(_year_of(zone, now)) == offset]
        return wintry + [each for each in _every_clock() if _offset(each, now) == offset]
    bare = re.sub(r"^the |( standard| daylight| summer)? time$|[.']", "", wanted)
    return _names(spoken()).get(bare, ("", []))[1]


def _unpadded(wanted: str) -> str:
    # Translators: not shown. List the words that people type around a time or a place when asked
    # what time it is for them, with commas between. They are passed over.
    words = say_as("around a time or a place", "about, o'clock").split(",")
    padding = "|".join(re.escape(each) for each in map(_folded, words) if each)
    return _folded(re.sub(rf"(?<![^\W\d])(?:{padding})(?![^\W\d])", " ", wanted))


def _minutes_meant(hour: str, minute: str | None, half: str | None) -> list[int]:
    """9:30 may be morning or evening, but 09:30 and 21:30 are clear."""
    hours = [int(hour)] if int(hour) < 24 else []
    if 1 <= int(hour) <= 12 and (half or not hour.startswith("0")):
        hours = [
            int(hour) % 12 + add for add, each in ((0, "a"), (12, "p")) if half in (each, None)
        ]
    return [60 * each + int(minute or 0) for each in hours]


def _showing(minutes: list[int], now: float) -> list[str]:
    def is_within(zone: str, most: int) -> bool:
        gaps = ((_minute_of_day(zone, now) - each) % _MINUTES_A_DAY for each in minutes)
        return any(min(gap, _MINUTES_A_DAY - gap) <= most for gap in gaps)

    close, rough = _MINUTES_OUT
    found = [zone for zone in _every_clock() if is_within(zone, close)]
    # A round figure often fits some rare clock by chance, so the usual ones are offered too.
    if not set(found).intersection(_usual()) or all(_offset(z, now).seconds % 3600 for z in found):
        is_round = any(each % 30 == 0 for each in minutes)
        found += [z for z in _usual() if (is_round or not found) and is_within(z, rough)]
    return found


def _local(zone: str, now: float) -> datetime:
    return datetime.fromtimestamp(now, ZoneInfo(zone))


def _offset(zone: str, now: float) -> timedelta:
    return _local(zone, now).utcoffset() or timedelta()


def _minute_of_day(zone: str, now: float) -> int:
    local = _local(zone, now)
    return 60 * local.hour + local.minute


def _year_of(zone: str, now: float) -> tuple[timedelta, ...]:
    return tuple(_offset(zone, now + week * 7 * 86_400) for week in range(53))


def _likeliest_first(zones: Iterable[str]) -> list[str]:
    ranks = {zone: rank for rank, zone in enumerate(_usual())}
    return sorted(zones, key=lambda zone: ranks.get(zone, len(ranks)))


def _folded(text: str) -> str:
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join("".join(letters).replace("_", " ").replace("&", "and").casefold().split())


def _table(name: str) -> list[list[str]]:
    text = resources.files("tzdata").joinpath(f"zoneinfo/{name}.tab").read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


@cache
def _ours() -> tuple[list[str], dict[str, str]]:
    places = read_bundled(BUNDLED / "places.toml")
    return places["usual"], places["names"]


def _usual() -> list[str]:
    return _ours()[0]


def _every_clock() -> list[str]:
    """A zone for each way of keeping time that is in use, likeliest first."""
    return [*_usual(), *(row[2] for row in _table("zonenow") if "Antarctica" not in row[2])]


def _last_part(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def _key(name: str) -> str:
    return re.sub("[.']", "", _folded(name))


def _locale(language: str) -> "Locale":
    from babel import Locale

    return Locale.parse(language, sep="-")


@cache
def _cities(language: str) -> dict[str, str]:
    """By zone, where that language has a name of its own."""
    known = {} if language == ENGLISH else _locale(language).time_zones
    return {zone: each["city"] for zone, each in known.items() if "city" in each}


@cache
def _names(language: str) -> _Names:
    """A language adds its own for cities and countries, and changes the meaning of none."""
    if language == ENGLISH:
        return _english_names()
    english, countries = _names(ENGLISH), _locale(language).territories
    own = {
        city: [zone]
        for zone, city in _cities(language).items()
        if zone in english.get(_key(_last_part(zone)), ("", []))[1]
    }
    in_country = {(code, zone) for code, _, zone, *_ in _table("zone")}
    for code, country in _table("iso3166"):
        zones = [zone for zone in english[_key(country)][1] if (code, zone) in in_country]
        own[countries.get(code, country)] = zones
    return english | {
        _key(name): (name, english.get(_key(name), (name, zones))[1]) for name, zones in own.items()
    }


def _english_names() -> _Names:
    """Ours outrank countries, and those outrank cities."""
    in_country, ours, in_use = defaultdict(list), defaultdict(list), _table("zone")
    for code, _, zone, *_ in in_use:
        in_country[code].append(zone)
    for zone, names in _ours()[1].items():
        for name in names.split(","):
            ours[name.strip()].append(zone)
    zones = [zone for zone in every_zone() if "/" in zone]
    cities = [zone for zone in zones if _CITY.fullmatch(zone) and zone not in _NO_CITIES]
    cities += [row[2] for row in in_use if _CITY.fullmatch(row[2]) or "Buenos_Aires" in row[2]]
    spelt = {
        **{zone: [zone] for zone in zones},
        **{_last_part(zone): [zone] for zone in cities},
        **{country: in_country[code] for code, country in _table("iso3166")},
        **dict.fromkeys(_UNITED_STATES, in_country["US"]),
        **ours,
    }
    return {_key(name): (name, found) for name, found in spelt.items()}
