"""The art that authors can name, read from data files. Nothing here needs Pillow."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.files import BUNDLED
from game.files.bundled import read_bundled

ART = BUNDLED / "art"
DEFAULT_BACKDROP = "dungeon"

# A prop called "anchor" is not the treasure, so these kinds are filed as "props.anchor".
_FILED_BY_KIND = ("props", "exits", "marks")


class Palette(Struct, frozen=True):
    letters: dict[str, str]
    glowing: dict[str, str]
    colours: dict[str, str]


class Sign(Struct, frozen=True):
    """Words on a sprite, which are lettered when it is drawn so that they can be translated."""

    words: str
    left: int
    top: int
    width: int
    ink: str
    faded: str | None = None
    """The ink of its small letters, which somebody has tried to rub out."""
    note: str = ""
    """For translators."""


class Sprite(Struct, frozen=True):
    name: str
    kind: str
    """The part of its file's name before any hyphen, such as treasures or monsters."""
    grid: str
    """Its rows as they were typed. They are split only to be drawn."""
    colour: str
    """What the digits in its rows are painted in, unless an author picks another."""
    words: tuple[str, ...]
    """Besides its name, the words in a thing's name that suggest this sprite."""
    place: str = "standing"
    """For a prop: standing, wall, ceiling, floor or behind."""
    is_mirrored: bool = False
    """Whether the grid is only its left half."""
    is_flipped: bool = False
    signs: tuple[Sign, ...] = ()

    @property
    def rows(self) -> list[str]:
        lines = self.grid.split()
        width = max(map(len, lines))
        rows = [line.ljust(width, ".") for line in lines]
        if self.is_mirrored:
            return [row + row[::-1] for row in rows]
        return [row[::-1] for row in rows] if self.is_flipped else rows


class Backdrop(Struct, frozen=True):
    """A recipe for a room's picture. Its file explains each part."""

    alt: str
    wall: str
    wall_colour: str
    floor: str
    floor_colour: str
    ambient: str
    light: str
    look: str
    lamp: str | None = None
    trims: Sequence[str] = ()


@cache
def palette() -> Palette:
    return Palette(**read_bundled(ART / "palette.toml"))


@cache
def sprites() -> dict[str, Sprite]:
    found: dict[str, Sprite] = {}
    for file, kind in _sprite_files():
        prefix = f"{kind}." if kind in _FILED_BY_KIND else ""
        for key, entry in read_bundled(file).items():
            name = prefix + key
            if name in found:
                raise ValueError(f"{file.name}: there is already a sprite named {name}")
            found[name] = _sprite(name, kind, entry, found)
    return found


@cache
def sprite_names(*kinds: str) -> Sequence[str]:
    """As authors write them. Checking a world needs only these, and keeps none of the art."""
    files = (file for file, kind in _sprite_files() if kind in kinds)
    return tuple(sorted(name for file in files for name in read_bundled(file)))


@cache
def backdrops() -> dict[str, Backdrop]:
    entries = read_bundled(ART / "backdrops.toml")
    return {name: Backdrop(**entry) for name, entry in entries.items()}


def backdrop_names() -> list[str]:
    return list(backdrops())


def colour_names() -> list[str]:
    return list(palette().colours)


def _sprite_files() -> list[tuple[Path, str]]:
    files = sorted((ART / "sprites").glob("*.toml"))
    return [(file, file.stem.partition("-")[0]) for file in files]


def _sprite(name: str, kind: str, entry: dict[str, Any], earlier: dict[str, Sprite]) -> Sprite:
    if "like" in entry:
        sprite = earlier[entry["like"]]
    else:
        sprite = Sprite(
            name, kind, entry["rows"], "grey", (), is_mirrored=entry.get("mirror", False)
        )
    return replace(
        sprite,
        name=name,
        kind=kind,
        is_flipped=sprite.is_flipped != entry.get("flip", False),
        colour=entry.get("colour", sprite.colour),
        words=tuple(entry.get("words", ())),
        place=entry.get("place", sprite.place),
        signs=tuple(Sign(**sign) for sign in entry.get("signs", ())) or sprite.signs,
    )
