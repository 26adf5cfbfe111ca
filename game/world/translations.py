"""The gettext files that lie beside a world's own."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from game.errors import BadFile
from game.language.templates import Entries
from game.world.fields import language_code


class Translations:
    """Each language is read when it is first wanted."""

    def __init__(self, files: Mapping[str, list[Path]]) -> None:
        self.files = files
        """By language."""
        self._entries: dict[str, Entries] = {}

    def entries(self, code: str) -> Entries:
        from game.language.po_files import read_po_file  # English never needs Babel.

        if code not in self._entries:
            found: Entries = {}
            for file in self.files.get(code, ()):
                # A file may be spoilt after it was checked, and the game must go on.
                with suppress(BadFile):
                    found |= read_po_file(file).entries
            self._entries[code] = found
        return self._entries[code]


def translations_beside(world: Path) -> Translations:
    """`de.po` in a folder, where a pack may bring its `NAME.de.po`; or that beside `NAME.toml`."""
    files: dict[str, list[Path]] = {}
    for file in catalogues_beside(world):
        with suppress(ValueError):
            files.setdefault(language_code(file.stem.rpartition(".")[2]), []).append(file)
    return Translations(files)


def catalogues_beside(world: Path) -> Iterator[Path]:
    """A folder's own comes after any pack's, and so has the last word."""
    folder, prefix = (world, None) if world.is_dir() else (world.parent, world.stem)
    with suppress(OSError):
        for file in sorted(folder.iterdir(), key=lambda file: ("." not in file.stem, file)):
            is_catalogue = file.suffix.lower() == ".po" and not file.name.startswith(".")
            if is_catalogue and prefix in (None, file.stem.rpartition(".")[0]):
                yield file
