"""Recognises our database, and brings it up to the current format."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from aiosqlite import Connection

APPLICATION_ID = int.from_bytes(b"gRUe")
MIGRATIONS = Path(__file__).parent / "migrations"


class WrongFormat(Exception):
    """The message completes a sentence that starts with the database's path."""


class Foreign(WrongFormat):
    pass


class Newer(WrongFormat):
    pass


def read_migrations(folder: Path = MIGRATIONS) -> list[str]:
    """The script at position n turns format n into format n + 1."""
    return [file.read_text("utf-8") for file in sorted(folder.glob("[0-9][0-9][0-9]_*.sql"))]


async def checked_format(connection: Connection, newest: int) -> int:
    """The database's format, found without writing anything. A new database is format 0."""
    ((owner, version, tables),) = await connection.execute_fetchall(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    )
    if owner != APPLICATION_ID and (owner or version or tables):
        raise Foreign("belongs to another program. Set DATABASE_PATH to another file.")
    if version > newest:
        raise Newer(
            f"was saved by a newer gRUe (format {version}; this one reads up to {newest}). "
            "Upgrade gRUe to use it."
        )
    return int(version)


async def migrate(connection: Connection, migrations: Sequence[str]) -> None:
    """Runs inside the caller's transaction, so an upgrade happens whole or not at all.

    Foreign keys must be off, or rebuilding a table would delete every row that refers to it.
    """
    run = connection.execute_fetchall
    current = await checked_format(connection, len(migrations))
    await connection.create_function("crc32", 1, checksum_of)
    orphans = set(await run("PRAGMA foreign_key_check"))
    for version, script in enumerate(migrations[current:], current + 1):
        for statement in _statements(script):
            await run(statement)
        await run(f"PRAGMA user_version = {version}")
        await run(f"PRAGMA application_id = {APPLICATION_ID}")
    if orphaned := set(await run("PRAGMA foreign_key_check")) - orphans:
        raise WrongFormat(f"cannot be upgraded: rows of {min(orphaned)[0]} would be orphaned.")


def checksum_of(state: str | bytes) -> int:
    """For a migration that rewrites a state. Pass a stored one as a BLOB: it may not be UTF-8."""
    return zlib.crc32(state.encode() if isinstance(state, str) else state)


def _statements(script: str) -> Iterator[str]:
    """One at a time, because `executescript` would commit the open transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
