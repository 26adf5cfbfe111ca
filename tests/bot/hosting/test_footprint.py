"""What a host should never pay for. Each script runs in a process that has imported nothing."""

import gc
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from babel import Locale
from babel.dates import format_datetime

from bot.core.languages import OWN_NAMES
from bot.hosting.memory import loading_for_good
from game.language.speech import shown
from tests.support import ROOT

ENGLISH_PLAY = """
from datetime import date
from babel import localedata
from bot.core import command_names, content, languages
from bot.hosting import serving
from bot.installed import FEATURES
from bot.settings import Settings
from game.language.speech import shown

content.configured_world(Settings()), content.configured_armoury(Settings())
command_names.Translator(FEATURES)
languages.languages_like("Deu")
shown(date(2026, 9, 3), "EEE d MMM")
print(*(f"locale:{name}" for name in localedata._cache))
"""


def loaded_by(script, folder):
    script += "\nimport sys; print(*sys.modules)"
    environment = {"PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": "1"}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=folder, env=environment)
    return set(output.decode().split())


def test_english_needs_no_locale_data(tmp_path):
    assert [each for each in loaded_by(ENGLISH_PLAY, tmp_path) if "locale:" in each] == []


def test_a_start_keeps_no_art_and_loads_no_tools(tmp_path):
    script = ENGLISH_PLAY + "from game.world.catalogue import sprites\n"
    script += "import bot.cli; bot.cli._parser('run'); print(f'art:{sprites.cache_info().misses}')"
    loaded = loaded_by(script, tmp_path)
    assert "art:0" in loaded
    assert not loaded & {"PIL", "rich", "importlib.metadata", "game.lab"}


def test_a_health_check_loads_neither_the_game_nor_discord(tmp_path):
    loaded = loaded_by("from bot.cli import main; main(['health'])", tmp_path)
    assert "bot.hosting.health" in loaded
    assert not loaded & {"cattrs", "discord", "game.world"}


def test_the_collector_is_on_again_even_if_loading_fails():
    with pytest.raises(OSError, match="no world"), loading_for_good():
        raise OSError("no world")
    assert gc.isenabled()


def test_english_dates_are_as_babel_shows_them():
    pattern = "EEEE EEE d dd MMMM MMM MM y yyyy, HH:mm"
    for month in range(1, 13):
        when = datetime(2027, month, 2 * month, 2 * month - 1, month, tzinfo=UTC)
        assert shown(when, pattern) == format_datetime(when, pattern, locale="en")


def test_languages_own_names_are_babels():
    for code, name in OWN_NAMES.items():
        assert name.casefold() == Locale.parse(code, sep="-").get_display_name().casefold()
