"""`grue health`, and the file beside the database through which a running bot answers it."""

import argparse
import logging
import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from bot.errors import Failure
from bot.settings import Settings
from bot.store.locks import bot_is_running
from bot.store.soundness import beside, cause

log = logging.getLogger(__name__)

PULSE = "pulse"
SECONDS_BETWEEN_BEATS = 30
STALE_SECONDS = 3 * SECONDS_BETWEEN_BEATS


class State(StrEnum):
    STARTING = "starting"
    CONNECTED = "connected"
    CUT_OFF = "cut off"


_COMPLAINTS = {
    State.STARTING: "The bot is running, but has not connected to Discord yet.",
    State.CUT_OFF: "The bot has lost its connection to Discord, and is trying to get it back.",
}


class Pulse:
    """Its file is removed on the way out, so one that is left over means a kill or a power cut."""

    def __init__(self, database: Path) -> None:
        self._file = beside(database, PULSE)
        self._draft = beside(database, f"{PULSE}-next")
        self._failing = False

    def __enter__(self) -> "Pulse":
        self.beat(State.STARTING)
        return self

    def __exit__(self, *_: object) -> None:
        for file in (self._file, self._draft):
            with suppress(OSError):
                file.unlink()

    def beat(self, state: State) -> None:
        try:
            self._draft.write_text(state, "ascii")
            self._draft.replace(self._file)
        except OSError as error:
            if not self._failing:
                log.warning("grue health will fail while %s is stuck: %s", self._file, cause(error))
            self._failing = True
        else:
            self._failing = False


def seconds_since_beat(database: Path) -> float | None:
    try:
        # A beat from the future, after the clock was set back, proves as little as an old one.
        return abs(time.time() - beside(database, PULSE).stat().st_mtime)
    except OSError:
        return None


def run_health(settings: Settings, _: argparse.Namespace) -> None:
    database = settings.database_path.resolve()
    if not bot_is_running(database):
        raise Failure(f"No bot is running on {database}. If one should be, its log says why.")
    try:
        state = State(beside(database, PULSE).read_text("ascii"))
    except (OSError, ValueError):
        raise Failure("The bot is running, but has not said how it is. See its log.") from None
    if (silence := seconds_since_beat(database) or 0) > STALE_SECONDS:
        raise Failure(
            f"The bot has given no sign of life for {silence:.0f} seconds. "
            "It is stuck, or its disk is full."
        )
    if state in _COMPLAINTS:
        raise Failure(_COMPLAINTS[state])
    print("The bot is connected to Discord.")
