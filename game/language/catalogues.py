"""Which languages there are: a folder of gettext catalogues each, with nothing compiled."""

from functools import cache, lru_cache

from game.files import BUNDLED

ENGLISH = "en"
LANGUAGES = BUNDLED / "languages"


@cache
def shipped() -> tuple[str, ...]:
    """Each folder of catalogues is a language, named as Discord names it."""
    return (ENGLISH, *sorted(file.parent.name for file in LANGUAGES.glob("*/messages.po")))


@lru_cache(maxsize=64)
def nearest(locale: str | None, among: tuple[str, ...] | None = None) -> str:
    """To a locale such as `pt_PT.UTF-8`: the same, or else the same language, or else English."""
    wanted = (locale or "").partition(".")[0].replace("_", "-").casefold()
    akin = [
        code
        for code in (shipped() if among is None else among)
        if code.casefold().partition("-")[0] == wanted.partition("-")[0]
    ]
    return max(akin, key=lambda code: code.casefold() == wanted, default=ENGLISH)
