"""How much of a settled fight is on show at any moment.

It depends on the clock alone. So a slow edit or a restart needs no bookkeeping: the next frame
simply holds more rounds.
"""

import math
from dataclasses import dataclass

LONGEST_PLAYBACK_SECONDS = 27
_CLOCK_SLACK = 0.001  # A timer may wake a hair early.
_CLOCK_GONE_BACK = 1


@dataclass(frozen=True)
class Pacing:
    rounds: int
    started: float
    round_seconds: float
    longest: float = LONGEST_PLAYBACK_SECONDS

    @property
    def ends(self) -> float:
        return self.started + self._beats * self.round_seconds

    @property
    def _beats(self) -> int:
        if not self.round_seconds:
            return 0
        return min(self.rounds, int(self.longest / self.round_seconds))

    def rounds_shown(self, now: float) -> int:
        beat = self._beat_at(now)
        return self.rounds if beat >= self._beats else math.ceil(self.rounds * beat / self._beats)

    def next_change(self, now: float) -> float | None:
        beat = self._beat_at(now)
        return None if beat >= self._beats else self.started + (beat + 1) * self.round_seconds

    def _beat_at(self, now: float) -> int:
        if not self.round_seconds:
            return 0
        if now < self.started - _CLOCK_GONE_BACK:
            return self._beats  # There is no telling how far it had got, so it ends.
        return int(max(0.0, now - self.started + _CLOCK_SLACK) / self.round_seconds)
