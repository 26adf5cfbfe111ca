"""Brings the templates and every language's catalogues up to date: `make catalogues`.

Name a language, such as `fr`, to begin one.
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from bot.core import command_names
from bot.installed import FEATURES
from game.building import art
from game.daily import translating as daily
from game.duels import roster
from game.fights import armoury
from game.hunts import stock
from game.language.catalogues import ENGLISH, LANGUAGES, shipped
from game.language.extracting import texts_in
from game.language.po_files import PoFile, read_po_file, updated
from game.language.templates import Text
from game.pictures import room_alt
from game.pictures.art import signs
from game.world import briefing, updating
from game.world.loading import BUNDLED_WORLD, load_world

_ROOT = Path(__file__).parents[2]
_DATA = (
    briefing.texts,
    daily.texts,
    stock.texts,
    armoury.texts,
    roster.texts,
    room_alt.texts,
    art.texts,
    signs.texts,
)


def in_the_source() -> Iterator[Text]:
    for path in sorted(file for top in ("game", "bot") for file in (_ROOT / top).rglob("*.py")):
        yield from texts_in(path.read_text("utf-8"), path.relative_to(_ROOT).as_posix())


DOMAINS: dict[str, Callable[[], Iterable[Text]]] = {
    "commands": lambda: command_names.texts(FEATURES),
    "data": lambda: (text for texts in _DATA for text in texts()),
    "messages": in_the_source,
}


def up_to_date(codes: Sequence[str]) -> Iterator[tuple[Path, str]]:
    """Each file, and what it should hold."""
    for domain, find in DOMAINS.items():
        texts = list(find())
        yield LANGUAGES / f"{domain}.pot", updated(PoFile(), texts).written()
        for code in codes:
            path = LANGUAGES / code / f"{domain}.po"
            new = updated(read_po_file(path) if path.exists() else PoFile.begun(code), texts)
            new.obsolete = {}  # Git remembers them.
            yield path, new.written()
    world = load_world()
    for code in codes:
        yield updating.up_to_date(world, BUNDLED_WORLD, code)


if __name__ == "__main__":
    for file, content in up_to_date(sorted({*shipped(), *sys.argv[1:]} - {ENGLISH})):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content, "utf-8", newline="\n")
