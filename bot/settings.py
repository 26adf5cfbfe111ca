"""Settings, read once from the environment and the .env file."""

import difflib
import io
import logging
import re
import shlex
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dotenv import dotenv_values
from msgspec import Struct

from bot.errors import BadSetup
from bot.logs import looks_like_a_token
from game.errors import BadFile
from game.files import BUNDLED_ARMOURY, BUNDLED_WORLD
from game.files.text import read_text
from game.words import clip, one_line

log = logging.getLogger(__name__)


ENV_FILE = Path(".env")
PORTAL = "https://discord.com/developers/applications"
NO_TOKEN = (
    f"DISCORD_TOKEN is not set: get a token from the Bot page at {PORTAL} "
    "and put it in .env or the environment."
)
LONGEST_ROUND_SECONDS = 20
LONGEST_CONTACT = 200
MOST_MESSAGES = 20
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_SWITCHES = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)
MOST_ENV_BYTES = 64 * 1024
_STATEMENT = re.compile(r"""(?m)^(?:[^\n=#]*=[ \t]*(?:"[^"]*"|'[^']*'))?.*""")
"""A line, or the several that a value in quotes runs over."""
_OTHER_WORDS = {"DB": "DATABASE", "SQLITE": "DATABASE", "BOT": "DISCORD", "FILE": "PATH"}


@dataclass(frozen=True)
class Settings:
    """Each field is the setting of the same name in capitals."""

    discord_token: str | None = field(default=None, repr=False)
    database_path: Path = Path("grue.db")
    daily_backups: int = 7
    allow_temporary_disk: bool = False
    world_path: Path = BUNDLED_WORLD
    armoury_path: Path = BUNDLED_ARMOURY
    round_seconds: float = 1.5
    pictures: bool = True
    keeper_ids: frozenset[int] = frozenset()
    contact: str | None = None
    log_level: int = logging.INFO


@dataclass
class Reading:
    """The settings that could be used, and what is wrong with the others."""

    settings: Settings = field(default_factory=Settings)
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unusable: set[str] = field(default_factory=set)


def read_settings(environment: Mapping[str, str], env_file: Path = ENV_FILE) -> Settings:
    reading = examine_settings(environment, env_file)
    if reading.problems:
        raise BadSetup("\n".join(reading.problems))
    for warning in reading.warnings:
        log.warning("%s", warning)
    return reading.settings


def examine_settings(environment: Mapping[str, str], env_file: Path = ENV_FILE) -> Reading:
    """The environment outranks the file, and an empty value is the same as none."""
    reading = Reading()
    try:
        entries, reading.problems = read_env_file(env_file) if env_file.is_file() else ({}, [])
    except BadFile as error:
        entries, reading.problems = {}, [str(error)]
    values: dict[str, Any] = {}
    for name, parse in _PARSERS.items():
        text, entry = environment.get(name, ""), entries.get(name)
        if entry and (not _unquote(text) or entry.was_garbled_into(text)):
            text = entry.value
        if text := _unquote(text):
            try:
                values[name.lower()] = parse(text)
            except ValueError as error:
                # The value is never repeated: it could be the token, pasted on the wrong line.
                reading.problems.append(f"{name} {error}")
                reading.unusable.add(name)
    for name, entry in entries.items():
        if name not in _PARSERS and (meant := _meant_setting(name, _PARSERS)):
            shown = clip(one_line(name), 40)
            slip = f"{env_file}, line {entry.line}: {shown} is not a setting. Did you mean {meant}?"
            if meant.lower() in values:
                reading.warnings.append(f"{slip} That is set too, so this line is ignored.")
            else:
                # Carrying on with the default could put the saves where nobody looks for them.
                reading.problems.append(slip)
                reading.unusable.add(meant)
    reading.settings = Settings(**values)
    for messages in (reading.problems, reading.warnings):
        if unshown := messages[MOST_MESSAGES:]:
            messages[MOST_MESSAGES:] = [f"... and {len(unshown)} more."]
    return reading


def _unquote(text: str) -> str:
    """Word processors curl quotes, and hosts' dashboards keep the straight ones."""
    return re.sub(r"""^["'“‘„](.*)["'”’“]$""", r"\1", text.strip()).strip()


def _token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text)
    if not re.fullmatch(r"[\w.=+/-]+", token, re.ASCII):
        raise ValueError(
            "has a space or another character that no token has: "
            "copy it again from the Bot page of Discord's developer portal."
        )
    return token


def _path(text: str) -> Path:
    try:
        path = Path(text).expanduser()
        path.resolve()
    except (RuntimeError, OSError):
        raise ValueError("leads to a missing home folder, or round a loop of links.") from None
    return path


def _backup_count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text):
        raise ValueError("must be the number of daily backups to keep, such as 7, or 0 for none.")
    return int(text)


def _round_seconds(text: str) -> float:
    if re.fullmatch(r"[0-9]*[.,]?[0-9]+", text):
        seconds = float(text.replace(",", "."))
        if seconds <= LONGEST_ROUND_SECONDS:
            return seconds
    raise ValueError(f"must be a number from 0 to {LONGEST_ROUND_SECONDS}, such as 1.5.")


def _switch(text: str) -> bool:
    if text.casefold() not in _SWITCHES:
        raise ValueError("must be on or off.")
    return _SWITCHES[text.casefold()]


def _user_ids(text: str) -> frozenset[int]:
    ids = re.findall(r"""[^\s,;<@!>\[\]"']+""", text)
    if not all(re.fullmatch(r"[0-9]{15,20}", each) for each in ids):
        raise ValueError(
            "must be Discord user ids, not names, with commas between them: "
            "turn on Developer Mode, and use Copy User ID."
        )
    return frozenset(map(int, ids))


def _contact(text: str) -> str:
    if len(text) > LONGEST_CONTACT or looks_like_a_token(text):
        raise ValueError(
            "is shown to players, so it must be where they can report a problem, such as an "
            f"email address, in at most {LONGEST_CONTACT} characters."
        )
    return text


def _log_level(text: str) -> int:
    if text.upper() not in LOG_LEVELS:
        raise ValueError(f"must be one of {', '.join(LOG_LEVELS)}.")
    return logging.getLevelNamesMapping()[text.upper()]


_PARSERS: dict[str, Callable[[str], object]] = {
    "DISCORD_TOKEN": _token,
    "DATABASE_PATH": _path,
    "DAILY_BACKUPS": _backup_count,
    "ALLOW_TEMPORARY_DISK": _switch,
    "WORLD_PATH": _path,
    "ARMOURY_PATH": _path,
    "ROUND_SECONDS": _round_seconds,
    "PICTURES": _switch,
    "KEEPER_IDS": _user_ids,
    "CONTACT": _contact,
    "LOG_LEVEL": _log_level,
}


class Assignment(Struct, frozen=True):
    value: str
    line: int
    written: str

    def was_garbled_into(self, value: str) -> bool:
        """honcho copies .env into the environment, losing spaces and backslashes on the way."""
        try:
            words = list(shlex.shlex(self.written, posix=True))
        except ValueError:
            return False
        return value == "".join(words[2:]).replace(r"\n", "\n").replace(r"\t", "\t")


def read_env_file(path: Path) -> tuple[dict[str, Assignment], list[str]]:
    """The entries that have a value, and what is wrong with the lines that cannot be read.

    No message repeats a line: it could be the token.
    """
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # It would call each of them line 1.
    entries, problems, line = {}, [], 1
    for written in _STATEMENT.findall(read_text(path, MOST_ENV_BYTES)):
        values = _values_in(written)
        if not values and written.strip() and not written.lstrip().startswith("#"):
            problems.append(f"{path}, line {line}: write it as NAME=value, closing any quotes.")
        for name, value in values.items():
            if value is None:
                problems.append(
                    f"{path}, line {line}: write it as NAME=value. "
                    "If it is your token, put DISCORD_TOKEN= before it, on the same line."
                )
            elif value:
                entries[name.upper()] = Assignment(value, line, written)
        line += 1 + written.count("\n")
    return entries, problems


def _values_in(written: str) -> dict[str, str | None]:
    """Backslashes are hidden from dotenv, which would find a line break in "C:\\new"."""
    # A run of 65,000 spaces would take it 6 seconds.
    hidden = re.sub(r"(\s{200})\s+", r"\1", written).replace("\\", "\0")
    values = dotenv_values(stream=io.StringIO(hidden), interpolate=False)
    return {name: value and value.replace("\0", "\\") for name, value in values.items()}


def _meant_setting(name: str, known: Collection[str]) -> str | None:
    """The setting that an unknown name was probably meant to be. DATABASE_URL is not one."""
    words = [_OTHER_WORDS.get(word, word) for word in re.findall(r"[A-Z0-9]+", name)]
    words = [word for word in dict.fromkeys(words) if word != "GRUE"]
    for setting in known:
        parts = setting.split("_")
        telling = "TOKEN" if "TOKEN" in parts else parts[0]
        if sorted(words) == sorted(parts) or (
            words == [telling] and parts[-1] in ("PATH", "TOKEN")
        ):
            return setting
    close = difflib.get_close_matches(name.removeprefix("GRUE_"), known, n=1, cutoff=0.84)
    # A typing slip hardly changes the length. More than that may be a token stuck to the name.
    return close[0] if close and len(name) <= len(close[0]) + len("GRUE_S") else None
