"""All that a feature offers, declared in one place, and the features of one bot together."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from discord import app_commands

from bot.core.actions import Action
from bot.core.admin import Setting
from bot.core.app import App
from bot.core.damage import OwnRecord
from bot.core.events import Listener
from bot.core.inbox import Notice
from bot.core.jobs import Job
from bot.core.live import LiveKind
from bot.core.people import User
from bot.core.personal import PersonalData
from bot.core.reporting import Reporter
from bot.store.states import StateTable
from bot.ui.cards import Card, Component

if TYPE_CHECKING:
    from bot.core.boards import Board
    from bot.core.fame import Honours
    from bot.core.titles import Title
    from bot.core.today import Waiting
    from bot.core.visits import Visit

Commands = Sequence[app_commands.Command[Any, ..., None]]


@dataclass(frozen=True)
class Help:
    """A page of /help, which also lists the feature's commands."""

    number: int
    """Stands for the page in controls, so it never changes."""
    title: str
    summary: str
    text: Callable[[App], str]
    shortcuts: Sequence[Component] = ()
    """Buttons for the front page."""


@dataclass(frozen=True)
class Feature:
    commands: Commands = ()
    actions: Sequence[Action[...]] = ()
    jobs: Sequence[Job] = ()
    live_messages: Sequence[LiveKind] = ()
    notices: Sequence[Notice[...]] = ()
    listeners: Sequence[Listener] = ()
    titles: Sequence["Title"] = ()
    reporters: Sequence[Reporter] = ()
    boards: Sequence["Board"] = ()
    honours: "Honours | None" = None
    """Its entries in a server's hall of fame."""
    waiting: "Waiting | None" = None
    """Its lines in /today."""
    settings: Sequence[Setting] = ()
    help: Help | None = None
    personal_data: Sequence[PersonalData] = ()
    state_tables: Sequence[StateTable[Any]] = ()
    """For the doctor and the backups to check."""
    own_records: Sequence[OwnRecord] = ()
    """More of those, which a player is asked about before a damaged one is set aside."""
    on_start: Callable[[App], Awaitable[None]] | None = None
    profile: Callable[["Visit", User], Awaitable[str | None]] | None = None
    """Its lines in that person's profile."""
    thing_button: Callable[[App, str], Component | None] | None = None
    """For the card that shows a room or a thing in full, by its id in the world."""
    room_card: Callable[["Visit", int], Awaitable[Card]] | None = None
    """Where Back leads. Exactly one feature has it."""


def actions_in(*modules: ModuleType) -> list[Action[...]]:
    found = (value for module in modules for value in vars(module).values())
    return [value for value in found if isinstance(value, Action)]


class Features:
    def __init__(self, *features: Feature) -> None:
        self.all = features
        self.commands = [command for each in features for command in each.commands]
        self.actions = _by_name(each.actions for each in features)
        self.jobs = _by_name(each.jobs for each in features)
        self.live_kinds = _by_name(each.live_messages for each in features)
        self.notices = _by_name(each.notices for each in features)
        self.titles = {title.number: title for each in features for title in each.titles}
        self.reporters = _by_name(each.reporters for each in features)
        boards = {board.number: board for each in features for board in each.boards}
        self.boards = dict(sorted(boards.items()))
        settings = (setting for each in features for setting in each.settings)
        self.settings = sorted(settings, key=lambda setting: setting.order)
        self.listeners = [listener for each in features for listener in each.listeners]
        self.personal_data = [kind for each in features for kind in each.personal_data]
        self.own_records = {own.number: own for each in features for own in each.own_records}
        self.state_tables = [own.table for own in self.own_records.values()]
        self.state_tables += [table for each in features for table in each.state_tables]
        (self.room_card,) = (each.room_card for each in features if each.room_card)


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def _by_name(groups: Iterable[Iterable[N]]) -> dict[str, N]:
    named: dict[str, N] = {}
    for group in groups:
        for each in group:
            if named.setdefault(each.name, each) is not each:
                raise ValueError(f"Two features have both declared {each.name}.")
    return named
