"""Reads files as people and their programs really save them."""

from pathlib import Path

BUNDLED = Path(__file__).parent.parent / "data"
BUNDLED_WORLD = BUNDLED / "world"
BUNDLED_ARMOURY = BUNDLED / "armoury.csv"
