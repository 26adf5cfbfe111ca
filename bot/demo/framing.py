"""Lays screenshots side by side, as panels of one height, in a small PNG."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

GAP = 24
PADDING = 18
CORNER = 24
CLEAR = 255
"""The palette's last entry, which lets a light or a dark page show between the panels."""


def save_side_by_side(shots: Sequence[Image.Image], path: Path) -> None:
    height = max(shot.height for shot in shots) + 2 * PADDING
    size = (sum(shot.width + GAP for shot in shots) - GAP, height)
    sheet, between = Image.new("RGB", size), Image.new("1", size, 1)
    left = 0
    for shot in shots:
        right = left + shot.width
        sheet.paste(shot.getpixel((2, shot.height // 2)) or 0, (left, 0, right, height))
        sheet.paste(shot, (left, PADDING))
        ImageDraw.Draw(between).rounded_rectangle((left, 0, right - 1, height - 1), CORNER, fill=0)
        left = right + GAP
    indexed = sheet.quantize(CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    indexed.putpalette(bytes(indexed.getpalette() or ()).ljust(3 * (CLEAR + 1), b"\0"))
    indexed.paste(CLEAR, mask=between)
    indexed.save(path, optimize=True, transparency=CLEAR)
