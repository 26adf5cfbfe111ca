"""What every handler and every job works with."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot.core.content import configured_armoury, proven_world
from bot.core.outages import Outages
from bot.core.pacing import Ceiling, Lateness, OldEdits, Throttle, Turns
from bot.core.registry import Features
from bot.core.screens import OnScreen, PictureRefusals
from bot.core.tasks import Activity, KeyedLocks, Tasks
from bot.settings import Settings
from bot.store.database import Store
from bot.store.transaction import EVERYBODY
from bot.ui.painter import Painter
from game.building.assembly import Assembly
from game.fights.armoury import Armoury
from game.language.catalogues import ENGLISH
from game.world.model import World
from game.world.translating import as_written, in_language

INTERACTIONS_REMEMBERED = 4096
MESSAGES_REMEMBERED = 2048
CHOICES_REMEMBERED = 256
COUNTS_REMEMBERED = 4096
CHANNEL_PACE = 25, 15
DM_PACE = 2, 1
"""Discord may block a bot that opens many quickly."""
CHANNEL_CEILING = 40
"""Posts and edits in any second. Discord allows 50, which leaves room for pings and look-ups."""


def _fresh_seed() -> int:
    return secrets.randbits(63)


class Count(NamedTuple):
    """How many things waited for a player, where they last played."""

    guild_id: int | None
    is_admin: bool
    until: float
    things: int

    def holds_for(self, guild_id: int | None, is_admin: bool, now: float) -> bool:
        return (guild_id, is_admin) == (self.guild_id, self.is_admin) and now < self.until


@dataclass
class App:
    settings: Settings
    source_world: World
    """As written. Proofs and assemblies start from this, or from `assembly`."""
    armoury: Armoury
    store: Store
    now: Callable[[], float] = time.time
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    new_seed: Callable[[], int] = _fresh_seed
    painter: Painter = field(default_factory=Painter)
    attachments: LRUCache[int, dict[str, int]] = field(
        default_factory=lambda: LRUCache(MESSAGES_REMEMBERED)
    )
    """Each message's, by file name. A press lists them too, but as they were before it waited."""
    chosen_names: LRUCache[tuple[int | None, int], str] = field(
        default_factory=lambda: LRUCache(CHOICES_REMEMBERED)
    )
    """By server and user. Discord gives the name with the choice, but not with the next press."""
    counts: LRUCache[int, Count] = field(default_factory=lambda: LRUCache(COUNTS_REMEMBERED))
    """By player, so that a move need not ask every feature."""
    chosen_languages: dict[int, str] = field(default_factory=dict)
    """By player, for the few who have chosen one, so that no answer waits for the database."""
    languages_read: dict[str, str] = field(default_factory=lambda: {ENGLISH: ENGLISH})
    """What is spoken for each: itself or, if its files are broken, English."""
    command_ids: dict[str, int] = field(default_factory=dict)
    """By name, once Discord has given them."""
    lateness: Lateness = field(default_factory=Lateness)
    locks: KeyedLocks = field(default_factory=KeyedLocks)
    arrivals: LRUCache[int, bool] = field(default_factory=lambda: LRUCache(INTERACTIONS_REMEMBERED))
    """A resumed gateway session may repeat an interaction. A new session never does."""
    requests: Tasks = field(default_factory=Tasks)
    """Interactions being answered, which get a moment to finish when the bot stops."""
    turns: Turns = field(default_factory=Turns)
    background: Tasks = field(default_factory=Tasks)
    """Jobs, which are cut off when the bot stops and taken up when it starts."""
    on_screen: dict[int, OnScreen] = field(default_factory=dict)
    """What each live message is known to show. Forgetting that costs only an edit."""
    being_edited: dict[int, Callable[[], Awaitable[object]] | None] = field(default_factory=dict)
    """Messages with an edit on its way, and how to show again a card that has overtaken it."""
    old_edits: OldEdits = field(default_factory=OldEdits)
    activity: Activity = field(default_factory=Activity)
    channel_pace: Throttle = field(default_factory=lambda: Throttle(*CHANNEL_PACE))
    dm_pace: Throttle = field(default_factory=lambda: Throttle(*DM_PACE))
    channel_ceiling: Ceiling = field(default_factory=lambda: Ceiling(CHANNEL_CEILING))
    """The last thing before a request: a stall in drawing or saving undoes the pace's spacing."""
    missed: set[int] = field(default_factory=set)
    """Players whose return is to be announced. Nobody else's taps pay for that."""
    removed_from: set[int] | None = None
    """The servers that the bot has been put out of, once Discord has said which it is in."""
    picture_refusals: PictureRefusals = field(init=False)
    outages: Outages = field(init=False)
    assembly: Assembly = field(init=False)
    """How `world` was put together from its files and from contributions."""
    client: discord.Client = field(init=False)
    features: Features = field(init=False)

    def __post_init__(self) -> None:
        self.picture_refusals = PictureRefusals(lambda: self.now())
        self.outages = Outages(self.store, lambda: self.now())
        self.assembly = Assembly(self.source_world, self.source_world)
        self.store.on_stirred = self._forget_counts

    @property
    def world(self) -> World:
        """In the reader's language."""
        return in_language(self.source_world)

    @world.setter
    def world(self, world: World) -> None:
        self.source_world = as_written(world)

    def _forget_counts(self, stirred: set[int]) -> None:
        if EVERYBODY in stirred:
            self.counts.clear()
        if servers := {-each for each in stirred if each < 0}:
            stirred = stirred | {who for who, at in self.counts.items() if at.guild_id in servers}
        for player in stirred:
            self.counts.pop(player, None)

    def is_away_from(self, guild_id: int | None) -> bool:
        return self.removed_from is None or guild_id in self.removed_from


class AppClient(discord.AutoShardedClient):
    """Leads from an interaction to the app."""

    app: App


Interaction = discord.Interaction[AppClient]


def build_app(settings: Settings) -> App:
    world, armoury = proven_world(settings), configured_armoury(settings)
    return App(settings, world, armoury, Store(settings.database_path))
