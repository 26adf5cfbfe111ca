"""How long an interaction took to arrive, by a clock that may be wrong."""

import logging
from collections import deque

log = logging.getLogger(__name__)

SECONDS_TO_RESPOND = 3
SECONDS_WORTH_A_WARNING = 15
INTERACTIONS_COMPARED = 200
INTERACTIONS_TO_BE_SURE = 3


class Lateness:
    """An interaction's id holds the time at which Discord made it."""

    def __init__(self) -> None:
        self._gaps: deque[float] = deque(maxlen=INTERACTIONS_COMPARED)
        self._has_warned = False

    def seconds_spent(self, made: float, now: float) -> float:
        self._gaps.append(gap := now - made)
        # No journey takes less than no time, nor do all of them take longer than Discord waits.
        least = min(self._gaps)
        if 0 <= least < SECONDS_TO_RESPOND:
            return gap
        sure = least < 0 or len(self._gaps) >= INTERACTIONS_TO_BE_SURE
        if sure and abs(least) > SECONDS_WORTH_A_WARNING and not self._has_warned:
            self._has_warned = True
            log.warning(
                "This computer's clock is about %d seconds %s Discord's, so countdowns will be "
                "wrong. Turn on time synchronisation, as with: timedatectl set-ntp true",
                round(abs(least)),
                "behind" if least < 0 else "ahead of",
            )
        return gap - least
