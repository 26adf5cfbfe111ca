"""What every handler works with."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import discord

from bot.content import configured_armoury, proven_world
from bot.painter import Painter
from bot.settings import Settings
from bot.store.database import Store
from bot.tasks import KeyedLocks, Recent, Tasks
from game.building.assembly import Assembly
from game.fights.armoury import Armoury
from game.world.model import World

INTERACTIONS_REMEMBERED = 4096


def _now() -> float:
    return discord.utils.utcnow().timestamp()


def _fresh_seed() -> int:
    return secrets.randbits(63)


@dataclass
class App:
    settings: Settings
    world: World
    armoury: Armoury
    store: Store
    now: Callable[[], float] = _now
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    new_seed: Callable[[], int] = _fresh_seed
    painter: Painter = field(default_factory=Painter)
    locks: KeyedLocks = field(default_factory=KeyedLocks)
    arrivals: Recent = field(default_factory=lambda: Recent(INTERACTIONS_REMEMBERED))
    """A resumed gateway session may repeat an interaction. A new session never does."""
    requests: Tasks = field(default_factory=Tasks)
    """Interactions being answered, which get a moment to finish when the bot stops."""
    background: Tasks = field(default_factory=Tasks)
    """Timers and playbacks, which are cut off when the bot stops and taken up when it starts."""
    assembly: Assembly = field(init=False)
    """How `world` was put together from its files and from contributions."""
    resting: dict[int, float] = field(default_factory=dict)
    """Who has just deleted their duels, and when they may duel again. It is never saved."""
    owners: tuple[float, frozenset[int]] = (0, frozenset())
    """When Discord last said who owns the application, and what it said."""

    def __post_init__(self) -> None:
        self.assembly = Assembly(self.world, self.world)


def build_app(settings: Settings) -> App:
    world, armoury = proven_world(settings), configured_armoury(settings)
    return App(settings, world, armoury, Store(settings.database_path))
