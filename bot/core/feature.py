"""A feature is a module or a package. Whatever it declares at the top level of a module is found.

Titles come in the order of their numbers, and all else as it is met, in modules taken by name.
Work that must be done in a certain order belongs in one listener.
"""

import importlib
import pkgutil
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any

from discord.app_commands import Command, ContextMenu
from msgspec import Struct

from bot.core.actions import Action
from bot.core.admin import Setting
from bot.core.app import App
from bot.core.boards import Board, Honours
from bot.core.damage import OwnRecord
from bot.core.events import Listener
from bot.core.inbox import AnyFeature, Notice, Told, Waiting
from bot.core.jobs import Job
from bot.core.live import LiveKind
from bot.core.panels import Panel
from bot.core.people import User
from bot.core.personal import PersonalData
from bot.core.reporting import Reporter
from bot.core.titles import Title
from bot.core.visits import RoomCard, Visit
from bot.store.states import StateTable
from bot.ui.cards import Component, Part
from bot.ui.controls import Control

KINDS = (
    Action,
    Board,
    Command,
    ContextMenu,
    Job,
    Listener,
    LiveKind,
    Notice,
    OwnRecord,
    PersonalData,
    Reporter,
    RoomCard,
    Setting,
    StateTable,
    Title,
)

FRONT_PAGE = 0
show_help = Control[[int]]("help")
front_page = Control[[]]("help")


class TodayParts(Struct, frozen=True):
    head: Sequence[Part] = ()
    """Above everything else."""
    buttons: Sequence[Component] = ()
    """Among the last."""


class Pinned(Struct, frozen=True):
    """What friends have left in a room: how many to draw, and the button that unfolds them."""

    count: int
    button: Component


class Help(Struct, frozen=True):
    """A page of /help, which also lists the feature's commands."""

    number: int
    """Stands for the page in controls, so it never changes."""
    title: str
    summary: str
    text: Callable[[App], str]
    shortcuts: Callable[[], Sequence[Component]] = tuple
    """Buttons on the page."""
    also_lists: Sequence[str] = ()
    """Other features' commands that it explains, by name."""
    in_brief: str | None = None
    """For one of the few things that a player does: its line on the front page, which also has the
    first of its shortcuts."""


@dataclass(frozen=True)
class Feature(AnyFeature):
    """Its share of the cards that all features have in common."""

    order: int = 100
    """Its place on those cards, and among listeners. Equals go by name."""
    help: Help | None = None
    waiting: Waiting | None = None
    """Its lines in /today."""
    today_parts: Callable[[Panel], Awaitable[TodayParts]] | None = None
    """What else it adds to /today."""
    honours: Honours | None = None
    """Its entries in a server's hall of fame."""
    profile: Callable[[Visit, User], Awaitable[str | None]] | None = None
    """Its lines in that person's profile."""
    thing_button: Callable[[App, str], Component | None] | None = None
    """For the card that shows a room or a thing in full, by its id in the world."""
    pinned: Callable[[Visit], Awaitable[Pinned | None]] | None = None
    """For the room's card. It runs at every move."""
    room_buttons: Callable[[Visit], Awaitable[Sequence[Component]]] | None = None
    """Under the room's More."""
    hint_buttons: Callable[[Visit, str], Awaitable[Sequence[Component]]] | None = None
    """Beside the hints for a question, by its id in the world."""
    after_ending: Callable[[Visit], Awaitable[Told | None]] | None = None
    """What it offers somebody who has finished."""
    welcome: Callable[[], Told] | None = None
    """Its line in a server's public welcome. The button opens in private."""
    on_start: Callable[[App], Awaitable[None]] | None = None
    commands: Sequence[Command[Any, ..., None]] = ()
    """Filled in by `installed`."""


def installed(feature: ModuleType) -> list[object]:
    """Its `FEATURE`, and all that it declares."""
    found = sorted(
        declared_in(feature), key=lambda each: each.number if isinstance(each, Title) else 0
    )
    commands = dict.fromkeys(each for each in found if isinstance(each, Command))
    return [replace(feature.FEATURE, commands=tuple(commands)), *found]


def declared_in(module: ModuleType) -> list[object]:
    """Each has a public name, or is in a tuple or a dictionary that has."""
    named = (item for each in _with_all_below(module) for item in vars(each).items())
    values = (value for name, value in named if not name.startswith("_"))
    return [each for value in values for each in _members(value) if isinstance(each, KINDS)]


def modules_in(package: ModuleType) -> list[ModuleType]:
    found = pkgutil.iter_modules(getattr(package, "__path__", ()), f"{package.__name__}.")
    return [importlib.import_module(name) for name in sorted(each.name for each in found)]


def thing_buttons(app: App, thing_id: str) -> list[Component | None]:
    """What other features offer for a room or a thing."""
    offers = filter(None, (each.thing_button for each in app.features.all(Feature)))
    return [offer(app, thing_id) for offer in offers]


def _with_all_below(module: ModuleType) -> Iterator[ModuleType]:
    for each in modules_in(module):
        yield from _with_all_below(each)
    yield module


def _members(value: object) -> Sequence[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, tuple) else [value]
