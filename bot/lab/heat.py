"""The heat map's scale: blue for a losing score and orange for a winning one.

Most colour-blind readers can tell those apart, and every cell shows its figure too.
"""

from bisect import bisect_right
from typing import NamedTuple

from bot.terminal.display import styled

_LEADS = (1, 4, 10, 25)
"""Points from 50% at which the shade deepens. The second is a clear win."""


class Shade(NamedTuple):
    """By its levels, 0 to 5, in the colour cube that 256-colour terminals share."""

    red: int
    green: int
    blue: int

    @property
    def rgb(self) -> tuple[int, int, int]:
        red, green, blue = (level and 55 + 40 * level for level in self)
        return red, green, blue

    @property
    def is_dark(self) -> bool:
        return self.green < 2

    def behind(self, text: str) -> str:
        number = 16 + 36 * self.red + 6 * self.green + self.blue
        return styled(text, f"38;5;{231 if self.is_dark else 16};48;5;{number}")


_LOSING = (Shade(0, 1, 3), Shade(1, 2, 5), Shade(2, 3, 5), Shade(4, 4, 5))
_WINNING = (Shade(5, 4, 3), Shade(5, 3, 1), Shade(5, 2, 0), Shade(3, 1, 0))
SHADES = (*_LOSING, Shade(5, 5, 5), *_WINNING)
KEY = (
    *(f"{50 - lead}" for lead in reversed(_LEADS)),
    "50",
    *(f"{50 + lead}" for lead in _LEADS),
)
"""The score, nearest to 50, at which each shade begins."""


def shade_of(score: float) -> Shade:
    """Goes by the figure as it is shown, so that equal figures look alike."""
    lead = round(100 * score, 1) - 50
    depth = bisect_right(_LEADS, abs(lead))
    return SHADES[len(_LEADS) + (depth if lead > 0 else -depth)]
