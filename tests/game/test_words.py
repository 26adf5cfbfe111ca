import pytest
from hypothesis import given

from game import words
from game.errors import Refusal
from game.exploring.actions import become
from game.language import notation
from tests.support.mangling import check_message, mangled
from tests.support.worlds import arrive, yard


@pytest.mark.parametrize(
    ("weight", "text"), [(0, "0.0 lbs"), (0.3, "0.3 lbs"), (0.25, "0.25 lbs"), (90, "90.0 lbs")]
)
def test_pounds(weight, text):
    assert notation.pounds(weight) == text


def test_one_line_drops_what_could_drive_a_terminal_but_keeps_joined_emoji():
    assert words.one_line(" a\r\n\x1b[2Jb\u202e\u2028👩\u200d🚀 ") == "a [2Jb 👩\u200d🚀"


def test_short_names_are_main_nouns_unless_they_clash():
    names = ["a jar of bees", "a brass key", "an iron key", "thing 7", "Excalibur"]
    assert words.short_names(names) == ["bees", "brass key", "iron key", "thing 7", "Excalibur"]


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("a pat of butter", "butter"),
        ("A Cup Of The Finest Tea", "Tea"),
        ("volume nine of the dictionary", "dictionary"),
        ("a sword of doom", "sword"),
        ("a stove door", "stove door"),
        ("a hat made of cheese", "hat"),
        ("a cat called Tim", "cat"),
        ("a “magic” bean!", "bean"),
        ("a cake 🎂", "cake"),
        ("🎂", "🎂"),
    ],
)
def test_the_guess_is_the_thing_itself(name, short):
    assert words.short_names([name]) == [short]


def test_a_given_short_name_is_used_unless_another_thing_shares_it():
    names = ["a rock cake", "a nail", "a nail", "a rubber duck", "the Golden Duck"]
    shorts = words.short_names(names, ["rock cake", None, None, "duck", None])
    assert shorts == ["rock cake", "nail", "nail", "rubber duck", "Golden Duck"]


def test_quotes_are_not_doubled():
    assert words.quoted("“gift shop”") == '"gift shop"'


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ("Hello", "“Hello”"),
        ('"Hello"', "“Hello”"),
        ("«Hello»", "“Hello”"),
        ('"Go," I said, "now"', "“'Go,' I said, 'now'”"),
        ('A 6" nail', '“A 6" nail”'),
    ],
)
def test_a_phrase_has_one_pair_of_quotes(phrase, said):
    assert notation.in_quotes(phrase) == said


@pytest.mark.parametrize("name", ["", " ", "\u200b", "\u3164", "\u2800", "\u00ad\ufe0f", "\u0301"])
def test_a_name_that_draws_nothing_is_no_name(name):
    assert words.if_visible(name) == ""
    assert words.if_visible(f"{name}?").endswith("?")


@pytest.mark.parametrize(
    ("other", "alike"),
    [
        *((name, True) for name in ("SAM", "S a m.", "Sa\u200bm", "S\u0430m", "Sám", "\uff33am")),
        *((name, False) for name in ("Sam2", "Pam", "Sam 🦉")),
    ],
)
def test_names_look_alike_whatever_a_reader_would_overlook(other, alike):
    assert words.look_alike("Sam", other) is alike


@given(mangled("Maud", "a bar of soap on a rope", "the Miner's lamp (lit)"))
def test_a_mangled_name_can_be_compared_and_shortened_and_is_printable_or_refused(name):
    assert words.look_alike(name, name)
    assert len(words.short_names([name, "a key"])) == 2
    try:
        character = become(arrive(yard()), "Al", name, name, "").scene.explorer.character
    except Refusal as refusal:
        check_message(refusal)
    else:
        check_message(f"{character.name} {character.type}")
