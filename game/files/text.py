"""Bytes on disk to text, whatever the encoding and line endings."""

import re
from contextlib import suppress
from pathlib import Path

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
    if (text := _decoded(data)) is None or "\0" in text:
        raise BadFile([f"{path}: not a text file. Save it as plain text or CSV, in UTF-8."])
    # Looking behind keeps a long run of returns from being scanned again at each of them.
    text = re.sub(r"(?<!\r)\r+\n|\r", "\n", text)
    # Old DOS tools end a file with Ctrl-Z, and joining files leaves marks in the middle.
    return text.replace("\ufeff", "").rstrip("\x1a")


def _decoded(data: bytes) -> str | None:
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:  # UTF-16 may pass for UTF-8.
            return data.decode()
    import bytesense  # Few files need it, and the bot would hold it for as long as it runs.

    encoding = bytesense.from_bytes(data, cp_isolation=ENCODINGS, use_hints=False).encoding
    return data.decode(encoding) if encoding else None
