"""A backup for each day on which the bot runs."""

import logging
import shutil
from collections.abc import Sequence
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

from bot.core.app import App
from bot.core.feature import Feature
from bot.core.jobs import job
from bot.store.copies import copy_database, new_backup_path
from bot.store.damaged_rows import describe_damage
from bot.store.soundness import TROUBLES, backups_folder, cause, is_damage
from bot.store.states import StateTable

log = logging.getLogger(__name__)

SECONDS_AFTER_START = 30
SECONDS_BETWEEN_LOOKS = 3600
DAILIES = "daily-????-??-??.db"


@job("daily-backup")
async def back_up_daily(app: App, _: int) -> float | None:
    """Goes by the dates of the files, not by a timer that each restart would set back."""
    database, keep = app.settings.database_path, app.settings.daily_backups
    if not keep:
        return None
    try:
        await _back_up_if_due(database, app.now(), keep, app.features.all(StateTable))
    except TROUBLES as error:
        if is_damage(error):
            app.store.damaged.set()
            return None
        log.warning(
            "The daily backup failed (%s), and will be tried again in an hour. Check that "
            "%s is writable, and free some space or lower DAILY_BACKUPS.",
            cause(error),
            backups_folder(database),
        )
    return app.now() + SECONDS_BETWEEN_LOOKS


async def _schedule(app: App) -> None:
    async with app.store.transaction() as transaction:
        await back_up_daily.schedule(transaction, 0, app.now(), app.now() + SECONDS_AFTER_START)


async def _back_up_if_due(
    database: Path, now: float, keep: int, tables: Sequence[StateTable[Any]]
) -> None:
    day = datetime.fromtimestamp(now, UTC).date()
    today = new_backup_path(database, _name(day))
    _keep_the_latest(today, keep)  # First too, so that a lower DAILY_BACKUPS makes room.
    if not today.exists():
        earlier = max(today.parent.glob(DAILIES), default=None)
        await copy_database(database, today)
        log.info("Backed up to %s", today)
        if damage := await describe_damage(today, tables):
            log.warning("%s %s", database, damage)
            # Otherwise the last good copy of a damaged row would be rotated away.
            if earlier and await describe_damage(earlier, tables) != damage:
                kept = shutil.copy2(earlier, earlier.with_name(f"before-damage-{earlier.name}"))
                log.warning("The backup from before that is kept as %s", kept)
        _keep_the_latest(today, keep)
    expired = _name(date.fromordinal(max(1, day.toordinal() - keep)))
    for daily in today.parent.glob(DAILIES):
        if daily.name <= expired:
            daily.unlink()


def _name(day: date) -> str:
    return f"daily-{day.isoformat()}.db"


def _keep_the_latest(today: Path, keep: int) -> None:
    # Today's counts as the newest, even if a wrong clock once dated others later.
    dailies = sorted(today.parent.glob(DAILIES), key=lambda f: (f == today, f.name))
    for old in dailies[:-keep]:
        old.unlink()


FEATURE = Feature(on_start=_schedule)
