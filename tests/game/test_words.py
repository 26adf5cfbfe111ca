import pytest

from game import words


@pytest.mark.parametrize(
    ("weight", "text"), [(0, "0.0 lbs"), (0.3, "0.3 lbs"), (0.25, "0.25 lbs"), (90, "90.0 lbs")]
)
def test_pounds(weight, text):
    assert words.pounds(weight) == text


def test_one_line_drops_what_could_drive_a_terminal_but_keeps_joined_emoji():
    assert words.one_line(" a\r\n\x1b[2Jb\u202e\u2028👩\u200d🚀 ") == "a [2Jb 👩\u200d🚀"


def test_short_names_are_main_nouns_unless_they_clash():
    names = ["a jar of bees", "a brass key", "an iron key", "thing 7", "Excalibur"]
    assert words.short_names(names) == ["jar", "brass key", "iron key", "thing 7", "Excalibur"]
