"""What is wrong with a language's files. The bot says those parts in English."""

from collections.abc import Iterator
from pathlib import Path

from babel import UnknownLocaleError

from bot.core.command_names import read_names
from bot.installed import FEATURES
from game.errors import BadFile
from game.language import catalogues
from game.language.catalogues import entries_in, read_catalogue
from game.language.grammar import Translation
from game.language.templates import Text, wrong_places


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
    catalogue = read_catalogue(file)
    texts = [
        Text(each.context, each.id)
        if isinstance(each.id, str)
        else Text(each.context, each.id[0], plural=each.id[1])
        for each in catalogue
    ]
    return wrong_places(texts, entries_in(catalogue))
