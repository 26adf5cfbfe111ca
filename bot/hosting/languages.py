"""What is wrong with a language's files. The bot says those parts in English."""

from collections.abc import Iterator
from pathlib import Path

from babel import UnknownLocaleError

from bot.core.command_names import read_names
from bot.installed import FEATURES
from game.errors import BadFile
from game.language import catalogues
from game.language.grammar import Translation
from game.language.po_files import read_po_file
from game.language.templates import wrong_places


def faults_in(code: str) -> list[str]:
    folder = catalogues.LANGUAGES / code
    files = sorted(folder.glob("*.po"))
    try:
        Translation(code, files)
        read_names(FEATURES, code)
    except BadFile as error:
        return [str(error)]
    except (UnknownLocaleError, ValueError) as error:
        return [f"{folder}: its name or its Plural-Forms cannot be used: {error}"]
    return [f"{file}: {fault}" for file in files for fault in _wrong_places(file)]


def _wrong_places(file: Path) -> Iterator[str]:
    catalogue = read_po_file(file)
    return wrong_places(catalogue.texts, catalogue.entries)
