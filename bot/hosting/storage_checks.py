"""The doctor's look at the database, its backups and its disk. Nothing here writes."""

import asyncio
import os
import shutil
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.hosting.backups import damage_in
from bot.hosting.disks import disk_risk, read_mounts
from bot.hosting.findings import Finding, ok, problem, warning
from bot.settings import Settings
from bot.store.copies import SPARE_BYTES
from bot.store.locks import BOT, PLAY, bot_is_running
from bot.store.schema import checked_format, read_migrations
from bot.store.snapshots import keep_scratch_in, snapshot
from bot.store.soundness import (
    TROUBLES,
    beside,
    check_integrity,
    check_not_emptied,
    check_place,
    latest_backup,
    refuse_if_backed_up,
    trouble,
)

OVERDUE = timedelta(days=2)


def check_database(settings: Settings) -> Iterator[Finding]:
    database = settings.database_path
    try:
        check_place(database)
        database = database.resolve()
        keep_scratch_in(database.parent)
        yield _contents(database)
        own = [beside(database, end) for end in ("journal", "wal", "shm", "backups", BOT, PLAY)]
        for path in (database.parent, database, *own):
            if path.exists() and not os.access(path, os.R_OK | os.W_OK):
                yield problem(
                    f"This user may not write to {path}. "
                    "Run gRUe as its owner, or give it to this user."
                )
        running = bot_is_running(database)
        yield ok("A bot is running on it." if running else "No bot is running on it.")
        yield _backups(settings, running=running)
    except TROUBLES as error:
        yield problem(f"{database} {trouble(error)}")


def check_disk(settings: Settings) -> Iterator[Finding]:
    if risk := disk_risk(settings, os.environ, read_mounts()):
        yield problem(risk.text) if risk.stops_the_bot else warning(risk.text)
    database = settings.database_path.resolve()
    free = shutil.disk_usage(next(filter(os.path.isdir, database.parents), Path())).free
    try:
        size = database.stat().st_size
    except OSError:
        size = 0
    room = f"{free // 2**20:,} MiB free"
    if free < SPARE_BYTES:
        yield problem(f"Only {room}, so saving may soon fail. Free some space.")
    elif free < 2 * size + SPARE_BYTES:
        yield warning(f"Only {room}, too little for a backup or an upgrade. Free some space.")
    else:
        yield ok(f"{room}.")


def _contents(database: Path) -> Finding:
    newest = len(read_migrations())
    try:
        check_not_emptied(database)
        if not database.exists():
            return ok(f"{database} will be made at the first start.")
        if not (version := asyncio.run(_sound_format(database, newest))):
            refuse_if_backed_up(database, "empty")
        if damage := damage_in(database):
            return problem(f"{database} {damage}")
    except TROUBLES as error:
        return problem(f"{database} {trouble(error)}")
    upgrade = " The next start will back it up and upgrade it." if 0 < version < newest else ""
    return ok(f"{database} is sound, in format {version}.{upgrade}")


async def _sound_format(database: Path, newest: int) -> int:
    async with snapshot(database) as copy:
        version = await checked_format(copy, newest)
        await check_integrity(copy)
    return version


def _backups(settings: Settings, *, running: bool) -> Finding:
    latest = latest_backup(settings.database_path)
    text = "There is no automatic backup yet."
    overdue = False
    if latest:
        made = datetime.fromtimestamp(latest.stat().st_mtime, UTC)
        text = f"The latest backup is {latest}, of {made:%Y-%m-%d %H:%M} UTC."
        overdue = datetime.now(UTC) - made > OVERDUE
    if not settings.daily_backups:
        return warning(f"{text} DAILY_BACKUPS is 0, so make your own with: grue backup FILE.")
    if running and overdue:
        return warning(f"{text} A newer one is overdue: the bot's log says why.")
    return ok(text if latest else f"{text} The bot makes one each day.")
