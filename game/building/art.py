"""What a builder's menus call the art. Its hundreds of names are translated in lists."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from game.language.speech import say_as
from game.language.templates import Text
from game.spelling import fold
from game.world import catalogue

_KINDS = ("treasures", "people", "monsters", "props")
_NOTE = (
    "Names of pictures, in a builder's menus. Translate each, with no article, and keep their "
    "number and order, with commas between and nowhere else. Otherwise the list stays English."
)


def backdrops() -> dict[str, str]:
    """Labels by what is stored, as are `colours` and `sprites`."""
    return _labels("backdrops", catalogue.backdrop_names())


def colours() -> dict[str, str]:
    return _labels("colours", catalogue.colour_names())


def sprites(kind: str) -> dict[str, str]:
    """In the reader's alphabetical order."""
    labels = {
        name: label for each in _by_initial() for name, label in _labels("sprites", each).items()
    }
    names = sorted(catalogue.sprite_names(kind), key=lambda name: fold(labels[name]))
    return {name: labels[name] for name in names}


def texts() -> Iterator[Text]:
    yield Text(
        "art: backdrops",
        _listing(catalogue.backdrop_names()),
        f"{_NOTE} These are the looks of rooms.",
    )
    yield Text("art: colours", _listing(catalogue.colour_names()), _NOTE)
    for names in _by_initial():
        beings = [name for name in names if name in catalogue.sprite_names("people", "monsters")]
        alive = f" People and monsters: {_listing(beings)}." if beings else ""
        yield Text("art: sprites", _listing(names), _NOTE + alive)


@cache
def _by_initial() -> list[list[str]]:
    """So a new sprite puts only its own list out of date."""
    names = sorted(set(catalogue.sprite_names(*_KINDS)))
    return [list(alike) for _, alike in groupby(names, lambda name: name[0])]


def _listing(names: Sequence[str]) -> str:
    return ", ".join(names).replace("_", " ")


def _labels(shelf: str, names: Sequence[str]) -> dict[str, str]:
    english = _listing(names)
    labels = [label.strip() for label in say_as(f"art: {shelf}", english).split(",")]
    is_whole = len(labels) == len(names) and all(labels)
    return dict(zip(names, labels if is_whole else english.split(", "), strict=True))
