"""Databases on disk, sound and otherwise."""

import shutil
import sqlite3
from contextlib import closing

from bot.store.schema import APPLICATION_ID, read_migrations


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def make_database(path, name="Alice"):
    """In today's format, with one member by whose name it can be told from others."""
    migrations = read_migrations()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            f"PRAGMA synchronous = OFF; {''.join(migrations)};"
            f"PRAGMA user_version = {len(migrations)}; PRAGMA application_id = {APPLICATION_ID};"
            "PRAGMA journal_mode = WAL"
        )
        connection.execute("INSERT INTO members (guild_id, user_id, name) VALUES (1, 1, ?)", [name])
    return path


def name_in(path):
    return sql(path, "SELECT name FROM members WHERE guild_id = 1")[0][0]


def crash_after_renaming(path, name):
    """Leaves the change in the log alone, as a SIGKILL would."""
    scratch = shutil.copy(path, path.with_name("scratch"))
    with closing(sqlite3.connect(scratch, isolation_level=None)) as connection:
        connection.execute("UPDATE members SET name = ?", [name])
        for end in ("-wal", "-shm"):
            shutil.copy(f"{scratch}{end}", f"{path}{end}")
    scratch.unlink()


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


def everything_in(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}
