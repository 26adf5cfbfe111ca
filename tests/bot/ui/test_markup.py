import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.ui.markup import escape, escape_passage, shorten, width
from game.words import one_line


@pytest.mark.parametrize(
    ("typed", "escaped"),
    [
        ("Keeper's kitchen: one cup (tin).", "Keeper's kitchen: one cup (tin)."),
        ("[a](b) **c** [d](e)", r"\[a\](b) \*\*c\*\* \[d\](e)"),
        ("<@1> <#2> <t:1:R> @everyone", r"\<\@1\> \<\#2\> \<t\:1\:R\> \@everyone"),
        ("`a` ||b|| ~~c~~ _d_ \\", r"\`a\` \|\|b\|\| \~\~c\~\~ \_d\_ \\"),
        ("https://x.example :skull:", r"https\://x.example \:skull:"),
        ("  # big\n> quote", r"\# big \> quote"),
        ("-# small", r"\-\# small"),
        ("1. first", r"1\. first"),
        ("a\u202eb", "ab"),
        ("שמש", "\u2068שמש\u2069"),
    ],
)
def test_markup_is_shown_as_typed(typed, escaped):
    assert escape(typed) == escaped


@pytest.mark.parametrize(
    "sentence",
    [
        "{0} dies. {1} is victorious!",
        "{0} (Alice) hits {1}'s horse",
        "Here: {0}, {1} and 2 others",
        "{0} is reckless. Advantage {0}! {1} waits",
    ],
)
def test_only_the_right_to_left_names_in_a_sentence_are_isolated(sentence):
    names = ("عبد الله", "שמש 2")
    assert escape(sentence.format(*names)) == sentence.format(*(f"\u2068{n}\u2069" for n in names))


def test_prose_that_starts_right_to_left_is_isolated_whole():
    assert escape_passage("שמש, sun\n\nsun שמש") == "\u2068שמש, sun\u2069\n\nsun \u2068שמש\u2069"


@given(st.text(st.sampled_from("\\*_~|`<>[]()@#:-+.1aש \n")))
def test_escaping_loses_nothing_and_leaves_no_live_markup(typed):
    escaped = escape(typed)
    assert re.sub(r"\\(.)|[\u2068\u2069]", r"\1", escaped) == one_line(typed)
    assert not set(re.sub(r"\\.", "", escaped)) & set("\\*_~|`<>[]@#\n")


@given(st.text(st.sampled_from("a🦉\\")), st.integers(1, 20))
def test_shortening_keeps_to_the_limit_however_it_is_counted(text, limit):
    assert width(shorten(text, limit)) <= limit
