"""What a host gets who copies grue.db alone after a kill, and leaves its journal behind."""

import asyncio
import os
import shutil
import struct
import tempfile
import time
from pathlib import Path

from bot.errors import BadSetup
from bot.store.database import Store
from tests.support.databases import sql

WHOLE, REFUSED, WRONG = "whole", "refused as damaged", "silently wrong"


async def until_mid_save(database):
    """Until a save has written its first page, which has the count of changes, or for a second."""
    deadline = time.monotonic() + 1
    while not signed_journal(database) and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0)
    _spin_until_written(database, deadline)


def _spin_until_written(database, deadline):
    with database.open("rb", buffering=0) as file:
        header = file.read(100)
        while os.pread(file.fileno(), 100, 0) == header and time.monotonic() < deadline:
            pass


async def open_a_lone_copy(stage):
    outcome, is_mid_save = (
        await outcome_of_copying(stage.database),
        bool(signed_journal(stage.database)),
    )
    when = "in the middle of a save" if is_mid_save else "between saves"
    stage.tally[f"lone copies taken {when}: {outcome}"] += 1
    stage.require(is_mid_save or outcome == WHOLE, f"A copy taken between saves was {outcome}.")


async def outcome_of_copying(database):
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(shutil.copy(database, folder)))
        try:
            await store.open()
        except BadSetup:
            return REFUSED
        await store.close()
        return WRONG if _has_part_of_a_save(database, Path(folder, "undone")) else WHOLE


def signed_journal(database):
    """SQLite signs it just before it touches the database."""
    journal = Path(f"{database}-journal")
    content = journal.read_bytes() if journal.exists() else b""
    return content if any(content[:8]) else None


def _has_part_of_a_save(database, scratch):
    """Pages are written in order, so the last says whether all were. New ones come after it,
    and a file without them is refused. The journal's layout: https://sqlite.org/fileformat.html
    """
    if not (undo := signed_journal(database)):
        return False
    left = database.read_bytes()
    scratch.write_bytes(left)
    Path(f"{scratch}-journal").write_bytes(undo)
    sql(scratch, "PRAGMA user_version")  # Reading plays the journal back.
    before = scratch.read_bytes()
    records, _, _, start, size = struct.unpack_from(">5I", undo, 8)
    last = max(struct.unpack_from(">I", undo, start + n * (size + 8))[0] for n in range(records))
    page = slice((last - 1) * size, last * size)
    return left != before and left[page] == before[page]
