import asyncio
from datetime import date

import pytest

from bot.ui.markup import bold, escape
from game.errors import BadFile
from game.language import catalogues, speech
from game.language.catalogues import nearest
from game.language.extracting import texts_in
from game.language.nouns import with_forms
from game.language.po_files import read_po_file, updated
from game.language.speech import all_of, any_of, say, say_as, say_count, shown, speaking
from game.language.templates import Text, missing, wrong_places

POLISH = """\
msgid ""
msgstr ""
"Language: pl\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\\n"

msgid "You grab {thing}."
msgstr "Bierzesz {thing:acc}."

msgid "{thing!c} is gone."
msgstr "{thing!c} {thing:m=zniknął|f=zniknęła|else=znika}."

msgid "{count} room"
msgid_plural "{count} rooms"
msgstr[0] "{count} pokój"
msgstr[1] "{count} pokoje"
msgstr[2] "{count} pokoi"

msgctxt "a name that cannot be bent"
msgid "{name}"
msgstr "„{name}” | in=w „{name}”"

msgctxt "pace"
msgid "Walk"
msgstr "Stęp"

#, fuzzy
msgid "Back"
msgstr "Plecy"

msgid "More"
msgstr ""

msgid "Hello, {name}."
msgstr "Cześć, {imię}."
"""  # noqa: E501
SPOON = with_forms("łyżka | gender=f | acc=łyżkę")
KEY = with_forms("klucz | gender=m")


@pytest.fixture(autouse=True)
def polish(tmp_path, monkeypatch):
    """A further language is a folder, and nothing else."""
    (tmp_path / "pl").mkdir()
    (tmp_path / "pl" / "messages.po").write_text(POLISH, "utf-8")
    caches = catalogues.shipped, catalogues.nearest, speech.language
    for module in catalogues, speech:
        monkeypatch.setattr(module, "LANGUAGES", tmp_path)
    for cache in caches:
        cache.cache_clear()
    yield tmp_path / "pl" / "messages.po"
    for cache in caches:
        cache.cache_clear()


def test_english_is_said_as_it_is_written():
    assert say("{thing!c} is gone.", thing=bold("a key")) == "**A key** is gone."
    assert (
        say("Drop {thing:the}, or {thing:short}?", thing="a tin key") == "Drop the tin key, or key?"
    )
    assert [say_count("{count} room", "{count:,} rooms", n) for n in (0, 1, 2000)] == [
        *("0 rooms", "1 room", "2,000 rooms")
    ]
    assert [all_of("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert shown(date(2026, 9, 3), "EEE d MMM") == "Thu 3 Sep"


def test_a_players_braces_stay_braces():
    assert say("You grab {thing}.", thing="{thing.__class__}") == "You grab {thing.__class__}."


def test_a_language_has_its_own_plurals_lists_numbers_and_dates():
    with speaking("pl"):
        rooms = [say_count("{count} room", "{count} rooms", n) for n in (1, 2, 5, 22)]
        assert rooms == ["1 pokój", "2 pokoje", "5 pokoi", "22 pokoje"]
        assert any_of("abc") == "a, b lub c"
        assert shown(12345.5, ",.1f") == "12\xa0345,5"
        assert shown(date(2026, 9, 3), "d MMMM") == "3 września"
        assert (say_as("pace", "Walk"), say("Walk")) == ("Stęp", "Walk")


def test_a_name_is_bent_by_its_own_forms_through_markup_and_lists():
    with speaking("pl"):
        assert say("You grab {thing}.", thing=bold(SPOON)) == "Bierzesz **łyżkę**."
        assert say("You grab {thing}.", thing=all_of([SPOON, KEY])) == "Bierzesz łyżkę i klucz."
        gone = [say("{thing!c} is gone.", thing=escape(name)) for name in (SPOON, KEY, "coś")]
        assert gone == ["Łyżka zniknęła.", "Klucz zniknął.", "Coś znika."]


def test_a_name_without_forms_is_cited_and_never_guessed_at():
    with speaking("pl"):
        assert say("You grab {thing}.", thing="a hat") == "Bierzesz „a hat”."
        assert shown("Shed", "in") == "w „Shed”"
    assert say("Drop {thing:the}.", thing=SPOON) == "Drop łyżka."


def test_whatever_is_missing_or_unfinished_is_english():
    with speaking("pl"):
        assert [say("Back"), say("More"), say("Map")] == ["Back", "More", "Map"]
        assert say("Hello, {name}.", name="Al") == "Hello, Al."
        assert say_count("{count} day", "{count} days", 5) == "5 days"


async def test_each_task_has_its_own_language():
    async def answer(locale):
        with speaking(locale):
            await asyncio.sleep(0)
            return say_as("pace", "Walk")

    assert await asyncio.gather(*map(answer, ["pl", "en-GB", "pl_PL.UTF-8", "ja", None])) == [
        *("Stęp", "Walk", "Stęp", "Walk", "Walk")
    ]


def test_the_same_region_beats_the_same_language():
    among = ("en", "pt-BR", "pt-PT")
    wanted = ["pt_PT", "pt-br", "pt", "C", ""]
    assert [nearest(each, among) for each in wanted] == ["pt-PT", "pt-BR", "pt-BR", "en", "en"]


def test_updating_keeps_what_is_done_and_shows_what_is_not(polish):
    texts = [
        Text(None, "You grab {thing}."),
        Text(None, "{thing!c} is gone!"),
        Text("pace", "Trot"),
    ]
    polish.write_text(updated(read_po_file(polish), texts).written(), "utf-8")
    assert missing(texts, read_po_file(polish).entries) == texts[1:]
    assert "zniknęła" in polish.read_text("utf-8")


@pytest.mark.parametrize("wrong", ["Bierzesz {rzecz}.", "Bierzesz.", "Bierzesz {thing."])
def test_places_that_differ_are_found(wrong):
    text = Text(None, "You grab {thing}.")
    assert list(wrong_places([text], {(None, text.source): (wrong,)}))
    assert not list(wrong_places([text], {(None, text.source): ("{thing:acc}!",)}))


def test_a_broken_catalogue_is_named(polish):
    polish.write_text('msgid "a"\nmsgstring "b"\n', "utf-8")
    with pytest.raises(BadFile, match=r"messages\.po: line 2: "):
        read_po_file(polish)


def test_messages_are_found_wherever_they_are_written():
    code = """
# Translators: a button,
# so keep it short.
label = f"🧭 {say_as('pace', 'Walk')}"
told = say_count("A room", "{count} rooms", n) + say(label) + console.say("No")
"""
    assert list(texts_in(code, "a.py")) == [
        Text("pace", "Walk", "a button, so keep it short.", file="a.py"),
        Text(None, "A room", plural="{count} rooms", file="a.py"),
    ]
