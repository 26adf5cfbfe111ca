"""A backup for each day on which the bot runs."""

import logging
from datetime import UTC, datetime
from pathlib import Path

from bot.app import App
from bot.store.copies import UNFINISHED, backups_folder, copy_database, new_backup_path
from bot.store.soundness import TROUBLES, cause, is_damage

log = logging.getLogger(__name__)

SECONDS_AFTER_START = 30
SECONDS_BETWEEN_LOOKS = 3600


async def back_up_daily(app: App) -> None:
    """Goes by the dates of the files, not by a timer that each restart would set back."""
    await app.sleep(SECONDS_AFTER_START)
    database = app.settings.database_path
    while app.settings.daily_backups:
        try:
            await _back_up_if_due(database, app.now(), app.settings.daily_backups)
        except TROUBLES as error:
            if is_damage(error):
                app.store.damaged.set()
                return
            log.warning(
                "The daily backup failed (%s), and will be tried again in an hour. Check that "
                "%s is writable, and free some space or lower DAILY_BACKUPS.",
                cause(error),
                backups_folder(database),
            )
        await app.sleep(SECONDS_BETWEEN_LOOKS)


async def _back_up_if_due(database: Path, now: float, keep: int) -> None:
    today = new_backup_path(database, f"daily-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db")
    for left_by_a_crash in today.parent.glob(f"daily-*{UNFINISHED}*"):
        left_by_a_crash.unlink()
    _rotate(today, keep)  # First too, so that a lower DAILY_BACKUPS makes room on a full disk.
    if not today.exists():
        await copy_database(database, today)
        log.info("Backed up to %s", today)
        _rotate(today, keep)


def _rotate(today: Path, keep: int) -> None:
    # Today's counts as the newest, even if a wrong clock once dated others later.
    dailies = sorted(today.parent.glob("daily-????-??-??.db"), key=lambda f: (f == today, f.name))
    for old in dailies[:-keep]:
        old.unlink()
