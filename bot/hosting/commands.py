"""The host's commands and their options."""

import argparse
from pathlib import Path

from bot.hosting.backups import run_backup, run_restore
from bot.hosting.health import run_health
from bot.settings import Settings


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    doctor = commands.add_parser("doctor", description="check the set-up, and say how to mend it")
    doctor.set_defaults(command=_doctor, reads_own_settings=True)

    health = commands.add_parser("health", description="exit 0 if the bot is connected to Discord")
    health.set_defaults(command=run_health)

    backup = commands.add_parser("backup", description="copy the saves, even while people play")
    backup.add_argument("file", type=Path, metavar="FILE", help="the new file to write")
    backup.set_defaults(command=run_backup)

    restore = commands.add_parser(
        "restore", description="put a backup in place, keeping what it replaces"
    )
    restore.add_argument("file", type=Path, metavar="FILE", help="the backup")
    restore.set_defaults(command=run_restore)


def _doctor(_: Settings, __: argparse.Namespace) -> None:
    from bot.hosting.doctor import run_doctor  # Importing discord.py is slow.

    run_doctor()
