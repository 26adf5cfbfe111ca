"""The .env file as people really save it. No message repeats a line: it could be the token."""

import difflib
import io
import re
import shlex
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from dotenv.parser import parse_stream

from game.files.text import read_text

MOST_BYTES = 64 * 1024
_OTHER_WORDS = {"DB": "DATABASE", "SQLITE": "DATABASE", "BOT": "DISCORD", "FILE": "PATH"}


@dataclass(frozen=True)
class Entry:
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


def read_env_file(path: Path) -> tuple[dict[str, Entry], list[str]]:
    """The entries that have a value, and what is wrong with the lines that cannot be read."""
    text = read_text(path, MOST_BYTES)
    lines = text.split("\n")
    # Between double quotes dotenv would read the \n of C:\new\grue.db as a line break.
    text = re.sub(r'(?m)^([^=\n]+= *)"([^"\n]*)"', lambda m: m[0].replace("\\", "\\\\"), text)
    # dotenv takes quadratic time over a run of spaces, and no setting can hold one this long.
    text = re.sub(r"([^\S\n]{200})[^\S\n]+", r"\1", text)
    entries, problems = {}, []
    for binding in parse_stream(io.StringIO(text)):
        written = binding.original.string
        line = binding.original.line + written[: -len(written.lstrip())].count("\n")
        if binding.error:
            problems.append(f"{path}, line {line}: write it as NAME=value, closing any quotes.")
        elif binding.key and binding.value is None:
            problems.append(
                f"{path}, line {line}: write it as NAME=value. "
                "If it is your token, put DISCORD_TOKEN= before it, on the same line."
            )
        elif binding.key and binding.value:
            entries[binding.key.upper()] = Entry(binding.value, line, lines[line - 1])
    return entries, problems


def meant_setting(name: str, known: Collection[str]) -> str | None:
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
