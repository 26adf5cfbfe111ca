"""Whether a duellist is about, and so whether they need be called or told."""

from dataclasses import dataclass

from game.duels.model import Duel, Stage

SECONDS_STILL_WATCHING = 60
SECONDS_TO_TURN_UP = 60
"""For a rival who is there after all, and for the mover to finish their visit."""
SECONDS_UNTIL_GONE = 10 * 60
SECONDS_BETWEEN_PINGS = 60 * 60


@dataclass(frozen=True)
class Attendance:
    """One player's, at one duel."""

    seen: float = 0
    pinged: float = 0

    def is_watching(self, now: float) -> bool:
        return abs(now - self.seen) < SECONDS_STILL_WATCHING

    def ping_due(self, duel: Duel, side: int, moved: float) -> float | None:
        """When to ping that side, if ever, after their rival has moved."""
        if not (duel.stage is Stage.PICKING and duel.is_waiting and side in duel.awaited):
            return None
        due = max(moved + SECONDS_TO_TURN_UP, self.seen + SECONDS_UNTIL_GONE)
        had_one = self.pinged > min(duel.since, due - SECONDS_BETWEEN_PINGS)
        return None if had_one else due
