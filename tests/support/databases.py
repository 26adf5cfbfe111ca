"""Databases on disk, sound and otherwise."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

from bot.store.schema import APPLICATION_ID, checksum_of, read_migrations


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


@cache
def new_database():
    """The bytes of an empty one in today's format, which spare a test the migrations."""
    migrations = read_migrations()
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.create_function("crc32", 1, checksum_of)
        connection.executescript(
            f"{''.join(migrations)};"
            f"PRAGMA user_version = {len(migrations)}; PRAGMA application_id = {APPLICATION_ID};"
        )
        return connection.serialize()


def make_database(path, name="Alice"):
    """In today's format, with one member by whose name it can be told from others."""
    Path(path).write_bytes(new_database())
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript("PRAGMA synchronous = OFF")
        connection.execute("INSERT INTO members (guild_id, user_id, name) VALUES (1, 1, ?)", [name])
    return path


def name_in(path):
    return sql(path, "SELECT name FROM members WHERE guild_id = 1")[0][0]


def crash_after_renaming(path, name):
    """Leaves the change in a write-ahead log alone, as a SIGKILL would in format 2."""
    sql(path, "PRAGMA journal_mode = WAL")
    scratch = shutil.copy(path, path.with_name("scratch"))
    with closing(sqlite3.connect(scratch, isolation_level=None)) as connection:
        connection.execute("UPDATE members SET name = ?", [name])
        for end in ("-wal", "-shm"):
            shutil.copy(f"{scratch}{end}", f"{path}{end}")
    scratch.unlink()


def crash_while_renaming(path, name):
    """Leaves a change half written, with the journal that undoes it."""
    scratch = shutil.copy(path, path.with_name("scratch"))
    with closing(sqlite3.connect(scratch, isolation_level=None)) as connection:
        connection.executescript("PRAGMA cache_size = 1; BEGIN")
        connection.execute("UPDATE members SET name = ?", [name])
        connection.execute("CREATE TABLE spilt AS SELECT zeroblob(200000)")
        for end in ("", "-journal"):
            shutil.copy(f"{scratch}{end}", f"{path}{end}")
    scratch.unlink()
    assert name.encode() in path.read_bytes()


def damage(path, table="explorers"):
    """Ruins one table's first page, which opening the file does not read."""
    ((page, size),) = sql(
        path,
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?",
        table,
    )
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def bytes_of(path):
    """With its journal and its deletions. Closing it in this process would drop our locks."""
    files = [
        file
        for end in ("", "-journal", "-deletions")
        if (file := path.with_name(path.name + end)).exists()
    ]
    show = "import sys; [sys.stdout.buffer.write(open(f, 'rb').read()) for f in sys.argv[1:]]"
    return subprocess.check_output([sys.executable, "-Ic", show, *files])


def everything_in(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}


def flip_a_bit(path, table, condition, beside, bit):
    """In the state of each such row: in the second byte of `beside`, or in its only one."""
    rows = sql(path, f"SELECT rowid, CAST(state AS BLOB) FROM {table} WHERE {condition}")
    for row, state in rows:
        flipped = bytearray(state)
        flipped[state.index(beside) + (len(beside) > 1)] ^= bit
        sql(
            path, f"UPDATE {table} SET state = CAST(? AS TEXT) WHERE rowid = ?", bytes(flipped), row
        )
    return bytes(flipped)


def repeat_the_duel(path, count):
    """Copies of the one that is there."""
    columns = (
        "guild_id, channel_id, challenger_id, opponent_id, stage, winner_id, seed, state, checksum"
    )
    sql(
        path,
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
        f" INSERT INTO duels (id, {columns}) SELECT n, {columns} FROM numbers, duels",
        count,
    )
