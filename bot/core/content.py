"""Loads the world and the armoury that the settings name, proving a world only once."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import game
from bot.errors import BadSetup
from bot.settings import Settings
from game.checking.proof import check_world
from game.errors import BadFile
from game.fights.armoury import Armoury, load_armoury
from game.world.loading import BUNDLED_WORLD, load_world
from game.world.model import World
from game.world.translating import translations_of

T = TypeVar("T")


def configured_world(settings: Settings) -> World:
    return _load("WORLD_PATH", _with_sound_translations, settings.world_path)


def proven_world(settings: Settings) -> World:
    """The world, if it can also be finished."""
    world = configured_world(settings)
    if world in Proofs(settings.database_path):
        return world
    return _load("WORLD_PATH", check_world, settings.world_path).world


def configured_armoury(settings: Settings) -> Armoury:
    return _load("ARMOURY_PATH", load_armoury, settings.armoury_path)


def _with_sound_translations(path: Path) -> World:
    """The bundled ones have tests, and are not read until somebody speaks their language."""
    world = load_world(path)
    if path != BUNDLED_WORLD and (codes := translations_of(world).files):
        from game.checking.languages import read_through

        for code in codes:
            read_through(world, code)
    return world


def _load(setting: str, load: Callable[[Path], T], path: Path) -> T:
    try:
        return load(path)
    except BadFile as error:
        raise BadSetup(f"What {setting} names cannot be used:\n{error}") from error


class Proofs:
    """Digests of the worlds that have been proved. Losing their file costs only time."""

    def __init__(self, database: Path) -> None:
        self._file = database.with_name(f"{database.name}-proofs")

    def __contains__(self, world: object) -> bool:
        return isinstance(world, World) and _digest(world) in self._digests()

    def add(self, *worlds: World) -> None:
        """In place of whatever was there, unless that has them all."""
        digests = {_digest(world) for world in worlds}
        if not digests <= set(self._digests()):
            with suppress(OSError):
                self._file.write_text("\n".join(digests), "ascii")

    def _digests(self) -> list[str]:
        try:
            return self._file.read_text("ascii").split()
        except (OSError, ValueError):
            return []


def _digest(world: World) -> str:
    return hashlib.sha256(_rules() + world.as_json().encode()).hexdigest()


@cache
def _rules() -> bytes:
    """A proof holds only under the rules that made it."""
    rules = hashlib.sha256()
    for file in sorted(Path(game.__file__).parent.rglob("*.py")):
        rules.update(file.read_bytes())
    return rules.digest()
