"""How one feature hears of another. Listeners run in the transaction that made the event."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from bot.core.app import App
from bot.store.transaction import Transaction
from game.duels.model import Duel
from game.exploring.events import Event
from game.exploring.scene import Scene
from game.server_time import Clock

E = TypeVar("E")


class ExplorerSaved(Struct, frozen=True):
    player: int
    scene: Scene
    events: Sequence[Event] = ()
    rooms_before: int = 0
    """How many they had found."""


class DuelEnded(Struct, frozen=True):
    """Fought or called off. It is announced once, when it is settled and before it is shown."""

    duel_id: int
    guild_id: int | None
    duel: Duel


class ServerSeen(Struct, frozen=True):
    """The bot is in it: on connecting, on being invited, after an outage, or a channel has gone."""

    guild_id: int
    is_new: bool
    channels: frozenset[int] | None
    """All but its threads, or None during an outage."""


class ServerStarted(Struct, frozen=True):
    """An admin has pressed Start here. Whatever runs by itself begins, with no post of its own."""

    guild_id: int
    channel_id: int
    parent_channel: int | None
    """If that is a thread."""


class ServerClockChanged(Struct, frozen=True):
    """An admin has set its time zone or its hour, so whatever goes by those is scheduled anew."""

    guild_id: int
    before: Clock


class GoingToPress(Struct, frozen=True):
    """It is the server's hour, and the news is on. Whatever is filed now is in today's."""

    guild_id: int


class PostRefused(Struct, frozen=True):
    """The bot could not post by itself: the channel is deleted, or a permission is missing."""

    guild_id: int
    channel_id: int
    is_deleted: bool


class PlayerBarred(Struct, frozen=True):
    """From public play in that server."""

    guild_id: int
    player: int


class PlayerReturned(Struct, frozen=True):
    """Somebody in `app.missed` has typed or pressed anything, anywhere."""

    player: int


class Listener(Struct, frozen=True):
    event: type
    hear: Callable[[App, Transaction, Any], Awaitable[None]]


def listener(
    event: type[E],
) -> Callable[[Callable[[App, Transaction, E], Awaitable[None]]], Listener]:
    return lambda hear: Listener(event, hear)


async def announce(app: App, transaction: Transaction, event: object) -> None:
    for each in app.features.all(Listener):
        if isinstance(event, each.event):
            await each.hear(app, transaction, event)
