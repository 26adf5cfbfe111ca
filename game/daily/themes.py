"""The names and fictions that a dungeon is dressed in."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import Struct

from game.files import BUNDLED
from game.files.bundled import read_bundled

DAILY = BUNDLED / "daily"


class Fiction(Struct, frozen=True):
    """Why a gate or a lock does what it does."""

    id: str
    label: str
    sprite: str
    """A key of `game.world.catalogue.sprites`, which may be a creature, a prop or an exit."""
    text: str
    colour: str | None = None
    plate: str | None = None
    """What its plate looks like, in the plate's own room."""


class Destination(Struct, frozen=True):
    """Where a prize must go."""

    room: str
    description: str
    task: str
    ending: str


class Thing(Struct, frozen=True):
    id: str
    short: str
    """Its name in one word, which in English is its id."""
    name: str
    weight: int
    description: str
    sprite: str
    colour: str | None = None
    goal: Destination | None = None
    needs: Fiction | None = None
    forbids: Fiction | None = None
    lock: Fiction | None = None


class Theme(Struct, frozen=True):
    id: str
    name: str
    backdrop: str
    titles: tuple[str, ...]
    rooms: Mapping[str, str]
    """Descriptions, by name."""
    treasures: Mapping[str, Thing]
    loads: Mapping[str, Fiction]
    plates: Mapping[str, Fiction]


def theme_ids() -> list[str]:
    return sorted(file.stem for file in (DAILY / "themes").glob("[a-z]*.toml"))


@cache
def load_theme(theme_id: str) -> Theme:
    file = read_bundled(DAILY / "themes" / f"{theme_id}.toml")
    return Theme(
        theme_id,
        file["name"],
        file["backdrop"],
        tuple(file["titles"]),
        file["rooms"],
        {name: _thing(name, entry) for name, entry in file["treasures"].items()},
        {name: Fiction(name, **entry) for name, entry in file["loads"].items()},
        {name: Fiction(name, **entry) for name, entry in file["plates"].items()},
    )


def _thing(name: str, entry: dict[str, Any]) -> Thing:
    parts: dict[str, Any] = {"sprite": name, **entry}
    for role in entry.keys() & {"needs", "forbids", "lock"}:
        parts[role] = Fiction(name, **entry[role])
    if "goal" in entry:
        parts["goal"] = Destination(**entry["goal"])
    return Thing(name, name, **parts)
