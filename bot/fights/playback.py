"""Plays a stored fight in a private message. If it is cut off, the card's button skips ahead."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.app import App
from bot.fights.pacing import Pacing
from bot.ui.cards import Card
from bot.ui.request import Request, Undelivered

log = logging.getLogger(__name__)


def play_privately(
    request: Request, playback: int, rounds: int, draw: Callable[[int], Card]
) -> tuple[Card, Callable[[], None]]:
    """The first card, and what to call once it is shown. `draw` takes a number of rounds."""
    app = request.app
    pacing = Pacing(rounds, app.now(), app.settings.round_seconds)

    async def play() -> None:
        now = pacing.started
        while (wake := pacing.next_change(now)) is not None:
            await app.sleep(max(0.0, wake - app.now()))
            now = max(wake, app.now())
            async with app.locks[playback]:
                try:
                    await request.show(draw(pacing.rounds_shown(now)))
                except Undelivered as error:
                    log.info("A playback stopped; it may have been dismissed. (%s)", error)
                    return

    first = draw(pacing.rounds_shown(pacing.started))
    return first, lambda: app.background.start(f"playback {playback}", play())


@asynccontextmanager
async def playback_stopped(app: App, playback: int) -> AsyncIterator[None]:
    """Lets an edit that is on its way land first, so that it cannot cover the next card."""
    async with app.locks[playback]:
        app.background.cancel(f"playback {playback}")
        yield
