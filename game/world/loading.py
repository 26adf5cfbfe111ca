"""Reads a world from one TOML file or a folder of them, reporting every mistake at once."""

import re
from pathlib import Path
from typing import Any

import tomli

from game.errors import BadFile
from game.files import BUNDLED_WORLD as BUNDLED_WORLD
from game.files.text import read_text
from game.words import one_line
from game.world.model import World
from game.world.tables import KeyPath, Mistakes
from game.world.translating import with_translations
from game.world.translations import translations_beside
from game.world.validation import TABLES, key_path, validate_world

MOST_BYTES = 4 * 1024 * 1024
MOST_FILES = 500
_SLIPS = {
    "= [“‘„]": 'Curly quotes cannot enclose text; use straight ones (").',
    "(?m)=\xa0|\xa0=|^\xa0": "It has no-break spaces, as from a web page; retype them.",
    "(?m)^```": "Delete the lines of backticks.",
}
"""What pasting leaves behind, and TOML's own message does not name."""


def load_world(path: Path = BUNDLED_WORLD) -> World:
    return read_draft(path).validate()


def read_draft(path: Path) -> "Draft":
    draft = Draft(path)
    for file, content in _parse_all(_files_in(path)).items():
        draft.add(file, content)
    return draft


class Draft:
    """Files merged into one world, remembering which file each entry came from."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._content: dict[str, Any] = {}
        self._origins: dict[KeyPath, Path] = {}
        self._problems: list[str] = []

    def add(self, file: Path, content: dict[str, Any]) -> None:
        for key, value in content.items():
            if key in TABLES and isinstance(value, dict) and (key,) not in self._origins:
                for entry_id, entry in value.items():
                    if self._claim((key, entry_id), file):
                        self._content.setdefault(key, {})[entry_id] = entry
            elif self._claim((key,), file):
                self._content[key] = value

    def validate(self) -> World:
        try:
            world = validate_world(self._content)
        except Mistakes as error:
            located = (self.locate(location, problem) for location, problem in error.found)
            raise BadFile([*self._problems, *located]) from None
        if self._problems:
            raise BadFile(self._problems)
        return with_translations(world, translations_beside(self._path))

    def locate(self, location: KeyPath, problem: str) -> str:
        """The problem, after its file and key path."""
        file = self._origins.get(location[:2]) or self._origins.get(location[:1], self._path)
        return f"{file}: {key_path(location)}: {problem}"

    def _claim(self, location: KeyPath, file: Path) -> bool:
        owner = self._origins.setdefault(location, file)
        if owner != file:
            self._problems.append(f"{file}: {key_path(location)}: is already set in {owner.name}.")
        return owner == file


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    try:
        # Hidden files are editors' locks and the "._" twins that macOS leaves on shared disks.
        files = sorted(
            file
            for file in path.iterdir()
            if file.suffix.lower() == ".toml" and not file.name.startswith(".")
        )
        size = sum(file.stat().st_size for file in files)
    except OSError as error:
        raise BadFile([f"{error.filename}: cannot be read ({error.strerror})."]) from error
    if not 1 <= len(files) <= MOST_FILES:
        raise BadFile([f"{path}: has {len(files)} .toml files; a world has 1 to {MOST_FILES}."])
    if size > MOST_BYTES:
        raise BadFile([f"{path}: larger than the limit of {MOST_BYTES // 1024:,} KiB."])
    return files


def _parse_all(files: list[Path]) -> dict[Path, dict[str, Any]]:
    parsed, problems = {}, list[str]()
    for file in files:
        try:
            parsed[file] = _parse(file)
        except BadFile as error:
            problems.extend(error.problems)
    if problems:
        raise BadFile(problems)
    return parsed


def _parse(file: Path) -> dict[str, Any]:
    text = read_text(file, MOST_BYTES)
    try:
        return tomli.loads(text)
    except RecursionError:
        raise BadFile([f"{file}: its brackets are nested too deeply."]) from None
    except ValueError as error:
        hint = "".join(f" {said}" for sign, said in _SLIPS.items() if re.search(sign, text))
        raise BadFile([f"{file}: not valid TOML: {one_line(str(error))}.{hint}"]) from None
