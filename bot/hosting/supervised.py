"""`grue run --supervised`: for Docker, which restarts at once and whatever the exit status.

Discord resets a token that logs in 1,000 times in a day, so the waiting has to be done here.
"""

import logging
import sys
import time
from contextlib import suppress
from pathlib import Path

from bot.errors import BadSetup
from bot.hosting.health import seconds_since_beat
from bot.hosting.signals import interrupt_on_stop_signals
from bot.store.locks import bot_is_running

log = logging.getLogger(__name__)

SECONDS_BETWEEN_STARTS = 120


def wait_after_failure(status: int) -> None:
    # Closing the event loop took the handler away, and a container's first process needs one.
    interrupt_on_stop_signals()
    with suppress(KeyboardInterrupt):
        if status == BadSetup.exit_status:
            print(
                "Starting again would not help, so gRUe is waiting to be stopped. Mend that, "
                "then start it afresh: docker compose up -d --force-recreate",
                file=sys.stderr,
            )
            while True:
                time.sleep(SECONDS_BETWEEN_STARTS)
        print(f"Exiting in {SECONDS_BETWEEN_STARTS} seconds, to be started again.", file=sys.stderr)
        time.sleep(SECONDS_BETWEEN_STARTS)


def wait_if_just_killed(database: Path) -> None:
    """A bot that was killed, as for want of memory, had no chance to wait."""
    silence = seconds_since_beat(database)
    if silence is not None and silence < SECONDS_BETWEEN_STARTS and not bot_is_running(database):
        seconds = SECONDS_BETWEEN_STARTS - silence
        log.warning("The last run was cut off. Starting in %.0f seconds.", seconds)
        time.sleep(seconds)
