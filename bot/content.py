"""Loads the world and the armoury that the settings name."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from bot.errors import BadSetup
from bot.proofs import Proofs
from bot.settings import Settings
from game.checking.proof import check_world
from game.errors import BadFile
from game.fights.armoury import Armoury, load_armoury
from game.world.loading import load_world
from game.world.model import World

T = TypeVar("T")


def configured_world(settings: Settings) -> World:
    return _load("WORLD_PATH", load_world, settings.world_path)


def proven_world(settings: Settings) -> World:
    """The world, if it can also be finished."""
    world = configured_world(settings)
    if world in Proofs(settings.database_path):
        return world
    return _load("WORLD_PATH", check_world, settings.world_path).world


def configured_armoury(settings: Settings) -> Armoury:
    return _load("ARMOURY_PATH", load_armoury, settings.armoury_path)


def _load(setting: str, load: Callable[[Path], T], path: Path) -> T:
    try:
        return load(path)
    except BadFile as error:
        raise BadSetup(f"What {setting} names cannot be used:\n{error}") from error
