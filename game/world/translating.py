"""A world in the language of whoever is reading it.

That world plays exactly as its source does, and makes the same saves. Only its texts differ.
"""

from contextlib import suppress

from msgspec import Struct, field
from msgspec.structs import replace

from game.language.catalogues import ENGLISH, nearest
from game.language.nouns import Noun
from game.language.retelling import Retold, retelling, say_retold
from game.language.retelling import source_of as source_of
from game.language.speech import shown, spoken
from game.language.templates import Entries
from game.world.model import World
from game.world.things import Treasure
from game.world.translations import Translations
from game.world.wordings import TYPED, Table, Wording, reworded, words_in

_WORDLESS = ("edition", "stock", "gifts", "pieces", "_marks")
"""Indexes that every language shares."""
_GUESSED_FORMS = ("bare", "the", "short")


class _Kin(Struct, eq=False):
    """What a world knows of itself in other languages."""

    translations: Translations
    source: World | None = None
    """If it is a translation."""
    worlds: dict[str, World | None] = field(default_factory=dict)
    """None for a language that reads it as written."""


def in_language(world: World) -> World:
    """It is made when first wanted, and lasts as long as its source. Any language's will do."""
    source, code = as_written(world), spoken()
    worlds = _kin(source).worlds
    if code not in worlds:
        is_as_written = code == ENGLISH == source.language and not _akin_files(source, ENGLISH)
        worlds[code] = None if is_as_written else translated(source, code)
    return worlds[code] or source


def as_written(world: World) -> World:
    """For proving, and for building on."""
    return _kin(world).source or world


def bundled_in_language(table: Table, context: str) -> Table:
    """One that belongs to no world, and is translated in the game's own catalogues."""
    return table if spoken() == ENGLISH else reworded(table, _as_the_game_has_it, context)


def translations_of(world: World) -> Translations:
    return _kin(world).translations


def with_translations(world: World, translations: Translations) -> World:
    """For a world that has just been made. They are no part of its edition."""
    vars(world)["_kin"] = _Kin(translations)
    return world


def is_in_english(world: World) -> bool:
    return _is_akin(world.language, ENGLISH)


def fitted(wording: Wording, translation: str) -> Noun:
    """Tidied as a world's own text is. Raises ValueError if it breaks the same limits."""
    tidy, forms = wording.tidy, dict(getattr(translation, "forms", {}))
    written = "".join([translation, *forms.values()])
    if (forms and not wording.is_name) or ("|" in written and "|" not in wording.source):
        spelt = 'a form is written like " | short=Hut", spaces and all.'
        raise ValueError(spelt if wording.is_name else 'only a name can have forms, after "|".')
    if wording.field in TYPED:
        return Noun(", ".join(map(tidy, words_in(translation) or [""])))
    for form, text in forms.items():
        try:
            forms[form] = tidy(text)
        except ValueError as error:
            raise ValueError(f'its "{form}" {error}') from None
    return Noun(tidy(translation), forms)


def _kin(world: World) -> _Kin:
    """It is kept as a cached property is."""
    if "_kin" not in vars(world):
        with_translations(world, Translations({}))
    kin: _Kin = vars(world)["_kin"]
    return kin


def translated(source: World, code: str) -> World:
    """Afresh, and for a language that the game itself may not speak."""
    told = reworded(source, _Reader(source, code), is_english=is_in_english(source))
    treasures = {key: _with_short_name(treasure) for key, treasure in told.treasures.items()}
    world = replace(told, treasures=treasures)
    vars(world).update({key: getattr(source, key) for key in _WORDLESS})
    vars(world)["_kin"] = _Kin(translations_of(source), source)
    return world


class _Reader:
    """Has each text in their own language if they can, or else in English, or else as written."""

    def __init__(self, world: World, code: str) -> None:
        self._code = code
        self._catalogues: list[tuple[str, Entries]] = []
        for wanted in dict.fromkeys((code, ENGLISH)):
            if akin := _akin_files(world, wanted):
                entries = translations_of(world).entries(nearest(wanted, akin))
                self._catalogues.append((wanted, entries))
            if _is_akin(world.language, wanted):
                break

    def __call__(self, wording: Wording) -> str:
        if wording.is_default:
            return _as_the_game_has_it(wording)
        for code, entries in self._catalogues:
            for found in entries.get((wording.context, wording.source), ()):
                with suppress(ValueError):
                    text = fitted(wording, found)
                    # One language's forms are of no use in another's sentences.
                    forms = _forms(text, code) if wording.is_name and code == self._code else {}
                    return retelling(wording.source, text, forms)
        if wording.is_english or not wording.is_name:
            return wording.source
        # With no forms, which keeps English from guessing at them.
        return retelling(wording.source, _untranslated(wording))


def _akin_files(world: World, code: str) -> tuple[str, ...]:
    return tuple(each for each in translations_of(world).files if _is_akin(each, code))


def _forms(text: Noun, code: str) -> dict[str, str]:
    guessed = _GUESSED_FORMS if code == ENGLISH else ()
    return {**{form: shown(str(text), form) for form in guessed}, **text.forms}


def _untranslated(wording: Wording) -> str:
    """A title is made of parts that may have been translated."""
    if hasattr(wording.table, "type") and wording.field.endswith(".title"):
        return f"{wording.table.name} ({wording.table.type})"
    return wording.source


def _as_the_game_has_it(wording: Wording) -> str:
    return say_retold(wording.context, wording.source)


def _is_akin(one: str, other: str) -> bool:
    return one.partition("-")[0] == other.partition("-")[0]


def _with_short_name(treasure: Treasure) -> Treasure:
    """Only English can be guessed at, so any other name is shortened as it says, or not at all."""
    name = treasure.name
    if not isinstance(name, Retold):
        return treasure
    written = treasure.short_name if name == name.source else None
    short = name.forms.get("short") or written or name
    short_name = retelling(treasure.short_name or name.source, short)
    return replace(treasure, short_name=short_name)
