"""How a host asks the program to stop, and how it waits before being started again.

Docker restarts at once, whatever the exit status, and Discord resets a token that logs in 1,000
times in a day. So `grue run --supervised` does the waiting itself.
"""

import logging
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from bot.errors import BadSetup
from bot.hosting.health import seconds_since_beat
from bot.store.locks import bot_is_running

log = logging.getLogger(__name__)
SECONDS_BETWEEN_STARTS = 120


def stop_signals() -> list[signal.Signals]:
    """Closing the terminal is one, unless the program was started with nohup."""
    hang_up = getattr(signal, "SIGHUP", None)  # Windows has none.
    is_heeded = hang_up and signal.getsignal(hang_up) is not signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM, *([hang_up] if hang_up and is_heeded else [])]


def interrupt_on_stop_signals() -> None:
    for number in stop_signals():
        signal.signal(number, signal.default_int_handler)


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
