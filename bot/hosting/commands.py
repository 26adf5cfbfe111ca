"""The host's commands and their options.

A container runs `grue health` twice a minute, so each of the others imports its own code.
"""

import argparse
from pathlib import Path

from bot.hosting.health import run_health
from bot.settings import Settings


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    doctor = commands.add_parser("doctor", description="check the set-up, and say how to mend it")
    doctor.set_defaults(command=_doctor, reads_own_settings=True)

    health = commands.add_parser("health", description="exit 0 if the bot is connected to Discord")
    health.set_defaults(command=run_health)

    backup = commands.add_parser("backup", description="copy the saves, even while people play")
    backup.add_argument("file", type=Path, metavar="FILE", help="the new file to write")
    backup.set_defaults(command=_backup)

    restore = commands.add_parser(
        "restore", description="put a backup in place, keeping what it replaces"
    )
    restore.add_argument("file", type=Path, metavar="FILE", help="the backup")
    restore.set_defaults(command=_restore)


def _doctor(_: Settings, __: argparse.Namespace) -> None:
    from bot.hosting.doctor import run_doctor

    run_doctor()


def _backup(settings: Settings, options: argparse.Namespace) -> None:
    from bot.hosting.backups import run_backup

    run_backup(settings, options)


def _restore(settings: Settings, options: argparse.Namespace) -> None:
    from bot.hosting.backups import run_restore

    run_restore(settings, options)
