"""`grue doctor`: every problem at once, each with its cure. It changes nothing."""

import asyncio
import logging
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

import aiohttp
import discord
from msgspec import Struct

from bot.core.content import configured_armoury, proven_world
from bot.errors import BadSetup, Failure
from bot.hosting.backups import damage_in
from bot.hosting.disks import disk_risk, read_mounts
from bot.hosting.languages import faults_in
from bot.hosting.serving import WRONG_TOKEN
from bot.logs import redact, start_logging
from bot.settings import ENV_FILE, NO_TOKEN, Reading, Settings, examine_settings
from bot.store.copies import SPARE_BYTES, keep_scratch_in, snapshot
from bot.store.locks import BOT, PLAY, bot_is_running
from bot.store.schema import checked_format, read_migrations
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
from game.language.catalogues import ENGLISH, shipped
from game.words import counted, listed

PATIENCE_SECONDS = 15
OVERDUE = timedelta(days=2)


class Severity(StrEnum):
    OK = "ok"
    SKIPPED = "skipped"
    WARNING = "warning"
    PROBLEM = "PROBLEM"


class Finding(Struct, frozen=True):
    severity: Severity
    text: str


def ok(text: str) -> Finding:
    return Finding(Severity.OK, text)


def warning(text: str) -> Finding:
    return Finding(Severity.WARNING, text)


def problem(text: str) -> Finding:
    return Finding(Severity.PROBLEM, text)


Check = Callable[[Settings], Iterable[Finding]]


def run_doctor() -> None:
    reading = examine_settings(os.environ)
    token = reading.settings.discord_token
    start_logging(logging.ERROR, token)  # The libraries would repeat what is said here.
    problems = 0
    try:
        for subject, finding in _findings(reading):
            problems += finding.severity is Severity.PROBLEM
            text = redact(finding.text, token).replace("\n", "\n" + " " * 19)
            print(f"{finding.severity:9}{subject:10}{text}", flush=True)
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
        ("Languages", "", _languages),
        ("Database", "DATABASE_PATH", _database),
        ("Disk", "DATABASE_PATH", _disk),
    ]
    for subject, setting, check in checks:
        if setting in reading.unusable:
            yield subject, Finding(Severity.SKIPPED, f"Mend {setting} first.")
            continue
        try:
            for finding in check(reading.settings):
                yield subject, finding
        except Failure as error:
            yield subject, problem(str(error))


def _token(settings: Settings) -> Iterator[Finding]:
    if settings.discord_token:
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


def _languages(_: Settings) -> Iterator[Finding]:
    faults = [fault for code in shipped() if code != ENGLISH for fault in faults_in(code)]
    yield from map(problem, faults)
    if not faults:
        yield ok(f"The game speaks {listed(shipped())}.")


def check_token(token: str) -> Iterator[Finding]:
    """Asks Discord about the token and its application, without using up a gateway login."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        application = asyncio.run(_application(token))
    except discord.LoginFailure:
        yield problem(WRONG_TOKEN)
    except discord.HTTPException as error:
        yield problem(
            f"Discord answered with HTTP {error.status}, so the token was not checked. "
            "Try again later, and check any proxy between here and Discord."
        )
    except (aiohttp.ClientError, OSError) as error:
        yield problem(
            "Discord cannot be reached, so the token was not checked. "
            f"Check the network. ({str(error) or 'no answer in time'})"
        )
    else:
        yield ok(f"Discord accepts it, for the application {application.name}.")
        if application.interactions_endpoint_url:
            yield problem(
                "Discord sends every command to the Interactions Endpoint URL instead of this "
                "bot. Clear that field on the developer portal's General Information page."
            )
        if application.bot_require_code_grant:
            yield problem(
                "The invite link will not add the bot to a server. Turn off Requires OAuth2 "
                "Code Grant on the developer portal's Bot page."
            )
        if not application.user_integration_config:
            yield warning(
                "Friends cannot duel in their DMs. To allow it, tick User Install on the "
                "developer portal's Installation page, and restart the bot."
            )


async def _application(token: str) -> discord.AppInfo:
    async with (
        discord.Client(intents=discord.Intents(guilds=True)) as client,
        asyncio.timeout(PATIENCE_SECONDS),
    ):
        await client.login(token)
        return client.application or await client.application_info()


def _database(settings: Settings) -> Iterator[Finding]:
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


def _disk(settings: Settings) -> Iterator[Finding]:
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
