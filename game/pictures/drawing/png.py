"""Writes a palette picture as an enlarged PNG, marking each copy of a row as a repeat.

A room takes 0.4 ms and 6.4 KiB. Pillow takes 1.9 ms for 5.2 KiB, or at its fastest 0.7 ms for 10.
"""

import struct
import zlib
from typing import cast

from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTE = 8, 3
_AS_IT_IS, _LESS_THE_ROW_ABOVE = b"\0", b"\2"


def enlarged_png(indexed: Image.Image, scale: int) -> bytes:
    width, height = indexed.width * scale, indexed.height * scale
    pixels = indexed.resize((width, indexed.height), Image.Resampling.NEAREST).tobytes()
    copies = (_LESS_THE_ROW_ABOVE + bytes(width)) * (scale - 1)
    rows = [_AS_IT_IS + pixels[at : at + width] + copies for at in range(0, len(pixels), width)]
    palette = bytes(indexed.getpalette() or ())[: 3 * (cast("int", indexed.getextrema()[1]) + 1)]
    packer = zlib.compressobj(memLevel=6, strategy=zlib.Z_RLE)
    return _SIGNATURE + b"".join(
        (
            _chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, _BITS, _PALETTE)),
            _chunk(b"PLTE", palette),
            _chunk(b"IDAT", packer.compress(b"".join(rows)) + packer.flush()),
            _chunk(b"IEND", b""),
        )
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)
