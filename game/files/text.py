"""Bytes on disk to text, whatever the encoding and line endings."""

import codecs
import re
from pathlib import Path

from game.errors import BadFile

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadFile([f"{path}: cannot be read ({error.strerror})."]) from error
    if len(data) > most_bytes:
        raise BadFile([f"{path}: larger than the limit of {most_bytes // 1024:,} KiB."])
    text = _decode(data)
    if text is None or "\0" in text:
        raise BadFile([f"{path}: not a text file. Save it as plain text or CSV, in UTF-8."])
    # Looking behind keeps a long run of returns from being scanned again at each of them.
    text = re.sub(r"(?<!\r)\r+\n|\r", "\n", text)
    # Old DOS tools end a file with Ctrl-Z, and joining files leaves marks in the middle.
    return text.replace("\ufeff", "").rstrip("\x1a")


def _decode(data: bytes) -> str | None:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) > len(data) // 8:
        mostly_odd = data[1::2].count(0) > data[::2].count(0)
        encodings = ["utf-16-le" if mostly_odd else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None
