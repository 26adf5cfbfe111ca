"""How one feature hears of another. Listeners run in the transaction that made the event."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.core.app import App
from bot.store.transaction import Transaction
from game.daily.boards import Result
from game.daily.runs import Play
from game.duels.model import Duel
from game.exploring.scene import Scene

E = TypeVar("E")


@dataclass(frozen=True)
class ExplorerSaved:
    player: int
    scene: Scene


@dataclass(frozen=True)
class DuelEnded:
    """Fought or called off. It is announced once, when it is settled and before it is shown."""

    duel_id: int
    guild_id: int | None
    duel: Duel


@dataclass(frozen=True)
class DailyRunEnded:
    """Finished, given up or out of moves. It is announced once for each run, ranked or not."""

    player: int
    play: Play
    is_first: bool


@dataclass(frozen=True)
class DailyResultPosted:
    """A finished first run has reached a server's boards. It is announced once for each server."""

    guild_id: int
    result: Result


@dataclass(frozen=True)
class Listener:
    event: type
    hear: Callable[[App, Transaction, Any], Awaitable[None]]


def listener(
    event: type[E],
) -> Callable[[Callable[[App, Transaction, E], Awaitable[None]]], Listener]:
    return lambda hear: Listener(event, hear)


async def announce(app: App, saves: Transaction, event: object) -> None:
    for each in app.features.listeners:
        if isinstance(event, each.event):
            await each.hear(app, saves, event)
