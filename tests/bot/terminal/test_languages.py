"""The terminal's games follow the system's locale, and the host's tools do not."""

import os
from unittest import mock

import pytest

from bot.terminal.completing import for_action
from bot.terminal.locales import system_language
from game.language.speech import speaking, spoken
from game.reading.phrasing import name_of
from game.world.loading import load_world
from game.world.translating import in_language
from tests.support.languages import only_languages
from tests.support.vocabularies import LANGUAGES, translated_fair
from tests.support.worlds import arrive

GERMANY = {"LANG": "de_DE.UTF-8"}


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    return translated_fair(tmp_path_factory.mktemp("fair"))


@pytest.fixture(autouse=True)
def _languages(tmp_path):
    with only_languages(tmp_path / "languages", LANGUAGES):
        yield


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("LANG=de_AT.UTF-8", "de"),
        ("LANG=pt_PT@euro", "pt-BR"),
        ("LANG=fr_FR.UTF-8", "en"),
        ("LANG=de_DE LC_MESSAGES=pt_BR", "pt-BR"),
        ("LC_ALL=de_DE LC_MESSAGES=pt_BR", "de"),
        ("LC_ALL= LANG=de_DE", "de"),
        ("LANG=en_GB LC_CTYPE=de_DE LC_TIME=de_DE", "en"),
        ("LANG=C.UTF-8 LANGUAGE=fr:de:en", "de"),
        ("LANG=de_DE LANGUAGE=en_GB:de", "en"),
        ("LANG=de_DE LANGUAGE=fr", "de"),
        ("LC_ALL=C LANG=de_DE LANGUAGE=de", "en"),
        ("LANG=../../de", "en"),
    ],
)
def test_the_locale_is_read_as_gettext_reads_it(settings, code):
    with mock.patch.dict(os.environ, (each.split("=") for each in settings.split()), clear=True):
        assert system_language() == code


def test_a_game_is_played_in_german_and_resumed_in_english(grue, fair):
    typed = "hilfe\nheb den Weck auf und dann nimm Glöckchen\nrestart\nnein\ntausche\nende\n"
    out = grue("play", typed=typed, WORLD_PATH=fair, **GERMANY).out
    assert "== Anger ==" in out
    assert "Am Boden:\n  [1] ein süßer Weck (1,0 Pfund)" in out
    assert "\nnimm       Tausche einen Fussel gegen etwas.\n" in out
    assert "(ja/nein) nein\n" in out
    assert spoken() == "en"
    assert "[1] a bun (1.0 lbs)\n  [2] a bell" in grue("play", typed="i\n", WORLD_PATH=fair).out


@pytest.mark.parametrize("locale", ["de_DE.UTF-8", "pt_BR.UTF-8"])
def test_the_english_walkthrough_reaches_both_endings(grue, fair, locale):
    typed = grue("check", fair, "--walkthrough", LANG=locale).out
    out = grue("play", "--new", "--seed", 0, typed=typed, WORLD_PATH=fair, LANG=locale).out
    assert out.index("You win a goldfish.") < out.index("The lights go out.")


def test_the_daily_puzzle_is_played_in_german(grue):
    out = grue("daily", "--date", "2027-01-31", typed="gib auf\nj\nsolution\n", **GERMANY).out
    assert ", Sonntag: " in out
    assert "\n 1. " in out


@pytest.mark.parametrize(
    "command", ["check", "check --walkthrough", "daily --date 2027-01-31 --json", "daily --date x"]
)
def test_the_hosts_tools_stay_english(grue, fair, command):
    run = grue(*command.split(), WORLD_PATH=fair, **GERMANY)
    assert run == grue(*command.split(), WORLD_PATH=fair)


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("ni", ["nimm "]),
        ("nimm su", ["süßer weck"]),
        ("nimm den süßen W", ["weck"]),
        ("nimm das Gloe", ["glöckchen"]),
        ("geh zum gross", ["großer stollen"]),
        ("take Mess", ["messingglöckchen"]),
    ],
)
def test_tab_offers_the_languages_words(fair, line, offers):
    with speaking("de"):
        scene = arrive(in_language(load_world(fair)))
        assert for_action(scene, map(name_of, ["grab", "go"]), line) == offers
