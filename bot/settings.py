"""Settings, read once from the environment and the .env file."""

import io
import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dotenv.parser import parse_stream

from bot.errors import BadSetup
from game.errors import BadFile
from game.fights.armoury import BUNDLED_ARMOURY
from game.files.text import read_text
from game.world.loading import BUNDLED_WORLD

MOST_ENV_BYTES = 64 * 1024
LONGEST_ROUND_SECONDS = 20
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_SWITCHES = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)


@dataclass(frozen=True)
class Settings:
    """Each field is the setting of the same name in capitals."""

    discord_token: str | None = field(default=None, repr=False)
    database_path: Path = Path("grue.db")
    world_path: Path = BUNDLED_WORLD
    armoury_path: Path = BUNDLED_ARMOURY
    round_seconds: float = 1.5
    pictures: bool = True
    keeper_ids: frozenset[int] = frozenset()
    log_level: int = logging.INFO


def read_settings(environment: Mapping[str, str], env_file: Path = Path(".env")) -> Settings:
    """The environment outranks the file, and an empty value is the same as none."""
    from_file = _read_env_file(env_file) if env_file.is_file() else {}
    values: dict[str, Any] = {}
    problems = []
    for name, parse in _PARSERS.items():
        if text := _unquote(environment.get(name, "")) or _unquote(from_file.get(name, "")):
            try:
                values[name.lower()] = parse(text)
            except ValueError as error:
                # The value is never repeated: it could be the token, pasted on the wrong line.
                problems.append(f"{name} {error}")
    if problems:
        raise BadSetup("\n".join(problems))
    return Settings(**values)


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        text = read_text(path, MOST_ENV_BYTES)
    except BadFile as error:
        raise BadSetup(str(error)) from error
    # Between double quotes dotenv would read the \n of C:\new\grue.db as a line break.
    text = re.sub(r'(?m)^([^=\n]+= *)"([^"\n]*)"', lambda m: m[0].replace("\\", "\\\\"), text)
    values = {}
    for binding in parse_stream(io.StringIO(text)):
        if binding.error:
            written = binding.original.string
            line = binding.original.line + written[: -len(written.lstrip())].count("\n")
            raise BadSetup(f"{path}, line {line}: write it as NAME=value, closing any quotes.")
        if binding.key and binding.value:
            values[binding.key.upper()] = binding.value
    return values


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
        return Path(text).expanduser()
    except RuntimeError:
        raise ValueError("starts with a home folder that does not exist.") from None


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


def _log_level(text: str) -> int:
    if text.upper() not in LOG_LEVELS:
        raise ValueError(f"must be one of {', '.join(LOG_LEVELS)}.")
    return logging.getLevelNamesMapping()[text.upper()]


_PARSERS: dict[str, Callable[[str], object]] = {
    "DISCORD_TOKEN": _token,
    "DATABASE_PATH": _path,
    "WORLD_PATH": _path,
    "ARMOURY_PATH": _path,
    "ROUND_SECONDS": _round_seconds,
    "PICTURES": _switch,
    "KEEPER_IDS": _user_ids,
    "LOG_LEVEL": _log_level,
}
