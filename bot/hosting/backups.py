"""`grue backup` and `grue restore`."""

import argparse
import asyncio
import itertools
import os
import shutil
import sys
import time
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from bot.errors import Failure
from bot.hosting.health import PULSE
from bot.settings import Settings
from bot.store import deletions
from bot.store.copies import (
    UNFINISHED,
    UNFINISHED_WORK,
    copy_database,
    flush,
    keep_scratch_in,
    new_backup_path,
    put_in_place,
    snapshot,
    timestamp,
)
from bot.store.damaged_rows import describe_damage
from bot.store.database import Store
from bot.store.locks import BOT, PLAY, as_only_bot, as_only_user
from bot.store.schema import Foreign, Newer, WrongFormat, checked_format, read_migrations
from bot.store.soundness import (
    TROUBLES,
    backups_folder,
    beside,
    cause,
    check_integrity,
    check_not_emptied,
    check_place,
    is_damage,
    trouble,
)
from bot.store.states import StateTable
from bot.store.transaction import Transaction
from game.words import counted

T = TypeVar("T")

_SQLITES_OWN = (*UNFINISHED_WORK, "shm")


def run_backup(settings: Settings, options: argparse.Namespace) -> None:
    database, target = settings.database_path, options.file.expanduser()
    keep_scratch_in(target.parent)
    try:
        _check_source(database)
        _check_target(database, target)
        _run(copy_database(database, target))
    except TROUBLES as error:
        if is_damage(error):
            raise Failure(f"No backup was made: {database} {trouble(error)}") from error
        raise Failure(
            f"{target} cannot be written ({cause(error)}). "
            "Name a file in a folder that exists, is writable and has room."
        ) from error
    if damage := damage_in(target):
        raise Failure(f"Backed up to {target.resolve()}, but {database} {damage}")
    print(f"Backed up {database.resolve()} to {target.resolve()}, and checked the copy.")


def run_restore(settings: Settings, options: argparse.Namespace) -> None:
    backup = options.file.expanduser()
    database = settings.database_path.resolve()  # A link to the database stays a link.
    keep_scratch_in(database.parent)
    _check_backup(backup, database)
    with as_only_bot(database, "The bot is running on {}. Stop it, then try again."):
        with as_only_user(database, "A terminal game has {} open. Quit it, then try again."):
            _replace(database, backup)
        # The bot does this too when it starts, in case this is cut off.
        if deletions.in_file(database):
            _run(_erase_those_restored(database))
    if damage := damage_in(database):
        print(f"{database} {damage}", file=sys.stderr)
    print(f"Restored {database} from {backup}. You can start the bot.")


def damage_in(database: Path) -> str | None:
    from bot.installed import FEATURES  # Importing discord.py is slow.

    return _run(describe_damage(database, FEATURES.all(StateTable)))


def _replace(database: Path, backup: Path) -> None:
    known = _run(_deletions_in(database))
    draft = beside(database, f"restored{UNFINISHED}")
    try:
        _run(deletions.add_to_file(database, known))
        _run(copy_database(backup, draft))
        kept = _set_aside(database)
        # An old journal would be played into the new file, and ruin it.
        for suffix in _SQLITES_OWN:
            beside(database, suffix).unlink(missing_ok=True)
        put_in_place(draft, database)
    except TROUBLES as error:
        raise Failure(
            f"{database} was not restored ({cause(error)}). Close any program that has it "
            f"open, and check that its folder and {backups_folder(database).name} "
            "are writable and have room."
        ) from error
    finally:
        draft.unlink(missing_ok=True)
    print(f"The database that was there is kept as {kept}" if kept else "There was no database.")


async def _deletions_in(database: Path) -> deletions.Deletions:
    """Those of the one that is about to be replaced, whose list may have been left behind."""
    try:
        check_not_emptied(database)
        async with snapshot(database) as copy:
            with suppress(Newer):
                await checked_format(copy, len(read_migrations()))
            return await deletions.in_database(Transaction(copy))
    except Foreign as error:
        raise Failure(f"Nothing was restored: {database} {error}") from error
    except TROUBLES:
        return {}  # It is missing or damaged, or from before there was a list.


async def _erase_those_restored(database: Path) -> None:
    from bot.core.erasing import erase_those_restored
    from bot.installed import FEATURES

    store = Store(database)
    try:
        await store.open()
        if revived := await erase_those_restored(store, FEATURES, time.time()):
            print(
                f"{counted(revived, 'player')} had deleted their data since. It is deleted again."
            )
    finally:
        await store.close()


def _run(work: Coroutine[object, object, T]) -> T:
    try:
        return asyncio.run(work)
    except KeyboardInterrupt:
        # A script must not take this for success.
        raise Failure("Interrupted before it was done. Run the command again.") from None


async def _check(path: Path, *, whole: bool = False) -> None:
    async with snapshot(path) as copy:
        if await checked_format(copy, len(read_migrations())) == 0:
            raise WrongFormat("is empty: nobody has saved a game in it.")
        if whole:
            await check_integrity(copy)


def _check_source(database: Path) -> None:
    try:
        check_place(database)
        if not database.exists():
            raise WrongFormat("does not exist. Run this in the bot's folder, or set DATABASE_PATH.")
        _run(_check(database))
    except TROUBLES as error:
        raise Failure(f"No backup was made: {database} {trouble(error)}") from error


def _check_target(database: Path, target: Path) -> None:
    if target.is_dir():
        raise Failure(f"{target} is a folder. Name a file, such as {target / 'grue-backup.db'}.")
    live = [
        database.resolve(),
        *(beside(database, end) for end in (*_SQLITES_OWN, BOT, PLAY, PULSE, deletions.LIST)),
    ]
    if Path(os.path.realpath(target)) in live:
        raise Failure(f"{target} is part of the live database. Choose another name.")
    if os.path.lexists(target):
        raise Failure(f"{target} already exists. Choose another name, or delete it first.")


def _check_backup(backup: Path, database: Path) -> None:
    try:
        if not backup.is_file():
            raise WrongFormat("is not a file. grue doctor names the latest backup.")
        if database.exists() and backup.samefile(database):
            raise WrongFormat("is the live database itself. Name a backup.")
        _run(_check(backup, whole=True))
    except TROUBLES as error:
        if isinstance(error, Foreign):
            reason = "belongs to another program. Name a backup that gRUe made."
        elif is_damage(error):
            reason = "is damaged, or is not a database. Try an earlier backup."
        elif isinstance(error, WrongFormat):
            reason = str(error)
        else:
            reason = f"cannot be read ({cause(error)}). Check that this user may read it."
        raise Failure(f"Nothing was restored: {backup} {reason}") from error


def _set_aside(database: Path) -> Path | None:
    """Byte for byte, since it may be damaged. It stays in place too, so a crash leaves no gap."""
    parts = [database, *(beside(database, ending) for ending in UNFINISHED_WORK)]
    if not (parts := [part for part in parts if part.exists() and part.stat().st_size]):
        return None
    first = f"replaced-{timestamp()}"
    names = itertools.chain([first], (f"{first}-{n}" for n in itertools.count(2)))
    folder = next(path for name in names if not (path := new_backup_path(database, name)).exists())
    folder.mkdir(mode=0o700)
    try:
        for part in parts:
            flush(Path(shutil.copy2(part, folder)))
        flush(folder)
        flush(folder.parent)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder / database.name
