"""`grue doctor`: every problem at once, each with its cure. It changes nothing."""

import argparse
import logging
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from bot.content import configured_armoury, proven_world
from bot.errors import BadSetup, Failure
from bot.hosting.findings import Finding, Verdict, ok, problem, warning
from bot.hosting.storage_checks import check_database, check_disk
from bot.logs import redact, start_logging
from bot.settings import ENV_FILE, NO_TOKEN, Reading, Settings, examine_settings
from game.words import counted

Check = Callable[[Settings], Iterable[Finding]]


def run_doctor(_: Settings, __: argparse.Namespace) -> None:
    reading = examine_settings(os.environ)
    token = reading.settings.discord_token
    start_logging(logging.ERROR, token)  # The libraries would repeat what is said here.
    problems = 0
    try:
        for subject, finding in _findings(reading):
            problems += finding.verdict is Verdict.PROBLEM
            text = redact(finding.text, token).replace("\n", "\n" + " " * 19)
            print(f"{finding.verdict:9}{subject:10}{text}", flush=True)
    except KeyboardInterrupt:
        raise Failure("Interrupted before everything was checked.") from None
    if problems:
        failure = BadSetup if reading.problems else Failure
        raise failure(f"{counted(problems, 'problem')} to mend.")
    print("No problems found.")


def _findings(reading: Reading) -> Iterator[tuple[str, Finding]]:
    about_settings = [*map(problem, reading.problems), *map(warning, reading.warnings)]
    source = f"{ENV_FILE.resolve()} and " if ENV_FILE.is_file() else ""
    for finding in about_settings or [ok(f"Read from {source}the environment.")]:
        yield "Settings", finding
    checks: list[tuple[str, str, Check]] = [
        ("Token", "DISCORD_TOKEN", _token),
        ("Contact", "CONTACT", _contact),
        ("World", "WORLD_PATH", _world),
        ("Armoury", "ARMOURY_PATH", _armoury),
        ("Database", "DATABASE_PATH", check_database),
        ("Disk", "DATABASE_PATH", check_disk),
    ]
    for subject, setting, check in checks:
        if setting in reading.unusable:
            yield subject, Finding(Verdict.SKIPPED, f"Mend {setting} first.")
            continue
        try:
            for finding in check(reading.settings):
                yield subject, finding
        except Failure as error:
            yield subject, problem(str(error))


def _token(settings: Settings) -> Iterator[Finding]:
    if settings.discord_token:
        from bot.hosting.token_check import check_token  # Importing discord.py is slow.

        yield from check_token(settings.discord_token)
    elif Path(".env.txt").exists() and not ENV_FILE.exists():
        yield problem("The settings were saved as .env.txt. Rename that file to .env.")
    else:
        yield problem(NO_TOKEN)


def _contact(settings: Settings) -> Iterator[Finding]:
    if settings.contact:
        yield ok(f"Players are told to report problems to: {settings.contact}")
    else:
        yield warning(
            "Discord requires a way for players to report problems. Set CONTACT to an email "
            "address, a link or a Discord name, and /help and /privacy will show it."
        )


def _world(settings: Settings) -> Iterator[Finding]:
    yield ok(f"It has {counted(len(proven_world(settings).rooms), 'room')}, and can be finished.")


def _armoury(settings: Settings) -> Iterator[Finding]:
    yield ok(f"It has {counted(len(configured_armoury(settings)), 'weapon')}.")
