"""What a newspaper's front page shows. It is hashable, and needs no Pillow."""

from dataclasses import dataclass
from datetime import date

PAPER = "The Daily Lint"


@dataclass(frozen=True)
class FrontPageView:
    day: date
    banner: str
    sprite: str
