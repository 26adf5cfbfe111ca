"""Database errors that come from the machine, not from a bug, in plain words."""

import sqlite3
from dataclasses import dataclass


@dataclass(frozen=True)
class Trouble:
    cause: str
    remedy: str

    def __str__(self) -> str:
        return f"{self.cause}. {self.remedy}"


_LOCKED = Trouble("another program has locked the database", "Close that program.")
_FORBIDDEN = Trouble(
    "the database cannot be written to", "Check that it and its folder exist and are writable."
)
_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble("the disk is full", "Free some space."),
    sqlite3.SQLITE_IOERR: Trouble(
        "the disk is full or failing", "Check its free space and any quota."
    ),
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
    sqlite3.SQLITE_CANTOPEN: _FORBIDDEN,
}


def trouble_behind(error: BaseException | None) -> Trouble | None:
    if not isinstance(error, sqlite3.Error):
        return None
    # An extended code has the general one in its low byte.
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return _TROUBLES.get(code) or trouble_behind(error.__cause__)
