"""How one feature hears of another. Listeners run in the transaction that made the event."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.core.app import App
from bot.store.transaction import Transaction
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
