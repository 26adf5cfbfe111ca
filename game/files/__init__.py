"""Reads files as people and their programs really save them."""

from pathlib import Path

BUNDLED = Path(__file__).parent.parent / "data"
