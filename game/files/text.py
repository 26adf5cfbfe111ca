"""Bytes on disk to text, whatever the encoding and line endings."""

import re
from pathlib import Path

import bytesense

from game.errors import BadFile

ENCODINGS = [
    *("utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "cp1251"),
]
"""A short file says little about its code page, so each further one would cost these some."""


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadFile([f"{path}: cannot be read ({error.strerror})."]) from error
    if len(data) > most_bytes:
        raise BadFile([f"{path}: larger than the limit of {most_bytes // 1024:,} KiB."])
    encoding = bytesense.from_bytes(data, cp_isolation=ENCODINGS, use_hints=False).encoding
    if encoding is None or "\0" in (text := data.decode(encoding)):
        raise BadFile([f"{path}: not a text file. Save it as plain text or CSV, in UTF-8."])
    # Looking behind keeps a long run of returns from being scanned again at each of them.
    text = re.sub(r"(?<!\r)\r+\n|\r", "\n", text)
    # Old DOS tools end a file with Ctrl-Z, and joining files leaves marks in the middle.
    return text.replace("\ufeff", "").rstrip("\x1a")
