"""Places, abbreviations and times of day, as people type them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given

from game.language.speech import speaking
from game.time_zones import alike, city_of, meant, suggest
from tests.support.languages import only_languages
from tests.support.mangling import mangled

JANUARY, JULY = (datetime(2027, month, 15, 12, 20, tzinfo=UTC).timestamp() for month in (1, 7))


def times(typed, now):
    return [f"{datetime.fromtimestamp(now, ZoneInfo(each)):%H:%M}" for each in meant(typed, now)]


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Delhi", "Asia/Kolkata"),
        ("mumbai", "Asia/Kolkata"),
        ("India", "Asia/Kolkata"),
        ("Beijing", "Asia/Shanghai"),
        ("China", "Asia/Shanghai"),
        ("Boston", "America/New_York"),
        ("San Francisco", "America/Los_Angeles"),
        ("EST", "America/New_York"),
        ("Eastern Standard Time", "America/New_York"),
        ("pdt", "America/Los_Angeles"),
        ("CET", "Europe/Berlin"),
        ("Germany", "Europe/Berlin"),
        ("the U.K.", "Europe/London"),
        ("São Paulo", "America/Sao_Paulo"),
        (" america/NEW york ", "America/New_York"),
        ("buenos aires", "America/Argentina/Buenos_Aires"),
        ("UTC", "UTC"),
    ],
)
def test_a_name_means_the_same_all_year(typed, zone):
    assert meant(typed, JANUARY) == meant(typed, JULY) == [zone]


@pytest.mark.parametrize("typed", ["Lodnon", "Davis", "Petersburg", "North", "25:00", "../zones"])
def test_nothing_is_guessed(typed):
    assert meant(typed, JULY) == []


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("GMT", ["12:20", "13:20"]),
        ("IST", ["13:20", "15:20", "17:50"]),
        ("Georgia", ["08:20", "16:20"]),
        ("Portland", ["05:20", "08:20"]),
        ("UTC+1", ["13:20", "14:20"]),
        ("8:20", ["08:20", "20:20"]),
        ("2 pm", ["13:20", "14:20"]),
        ("14:30", ["14:20", "15:20"]),
        ("Australia", ["20:20", "21:05", "21:50", "22:20", "22:50"]),
    ],
)
def test_what_is_in_doubt_gives_each_time_that_it_could_be(typed, choices):
    assert times(typed, JULY) == choices


@pytest.mark.parametrize(
    ("typed", "now", "zone", "unchanging"),
    [
        ("08:20", JULY, "America/New_York", "America/Caracas"),
        ("7:21am", JANUARY, "America/New_York", "America/Bogota"),
        ("1.20 p.m.", JULY, "Europe/London", "Africa/Lagos"),
        ("13h20", JANUARY, "Europe/Berlin", "Africa/Lagos"),
        ("0520", JULY, "America/Los_Angeles", "America/Phoenix"),
        ("17:50", JULY, "Asia/Kolkata", "Asia/Kolkata"),
    ],
)
def test_a_time_of_day_gives_a_real_calendar_and_offers_the_others(typed, now, zone, unchanging):
    assert meant(typed, now) == [zone]
    assert unchanging in alike(zone, now)


def test_every_suggestion_begins_as_typed_and_means_its_zone():
    assert suggest("bos") == [
        ("Bosnia & Herzegovina", "Europe/Sarajevo"),
        ("Boston", "America/New_York"),
    ]
    for letter in ("", *"abcdefghijklmnopqrstuvwxyz"):
        for name, zone in suggest(letter):
            assert meant(name, JULY) == meant(zone, JULY) == [zone]


@given(mangled("Europe/London", "São Paulo", "GMT+2", "7:45 pm", "../zones"))
def test_anything_gives_real_zones_or_none(typed):
    zones = [*meant(typed, JULY), *(zone for _, zone in suggest(typed))]
    assert all(ZoneInfo(zone).key == zone for zone in zones)


@pytest.fixture
def languages(tmp_path):
    padding = "around a time or a place", "about, o'clock"
    words = {"de": {padding: "um, Uhr, die"}, "pt-BR": {padding: "horário de, horas, min"}}
    with only_languages(tmp_path, words):
        yield


@pytest.mark.parametrize(
    ("language", "typed", "zone"),
    [
        ("en", "München", "Europe/Berlin"),
        ("en", "Wien", "Europe/Vienna"),
        ("en", "about 1:20 pm", "Europe/London"),
        ("de", "muenchen", "Europe/Berlin"),
        ("de", "Munich", "Europe/Berlin"),
        ("de", "MESZ", "Europe/Berlin"),
        ("de", "Warschau", "Europe/Warsaw"),
        ("de", "die Schweiz", "Europe/Zurich"),
        ("de", "Spanien", "Europe/Madrid"),
        ("de", "Georgien", "Asia/Tbilisi"),
        ("de", "um 14.20 Uhr", "Europe/Berlin"),
        ("pt-BR", "São Paulo", "America/Sao_Paulo"),
        ("pt-BR", "Brasília", "America/Sao_Paulo"),
        ("pt-BR", "Horário de Brasília", "America/Sao_Paulo"),
        ("pt-BR", "Londres", "Europe/London"),
        ("pt-BR", "Alemanha", "Europe/Berlin"),
        ("pt-BR", "09h20min", "America/Sao_Paulo"),
    ],
)
def test_a_place_or_time_is_understood_in_the_readers_language(languages, language, typed, zone):
    with speaking(language):
        assert meant(typed, JULY) == [zone]


def test_a_city_is_shown_in_the_readers_language_which_changes_no_english_meaning(languages):
    english = {name: zone for letter in "abcgmpsv" for name, zone in suggest(letter)}
    with speaking("de"):
        assert [city_of(each) for each in ("Europe/Vienna", "UTC")] == ["Wien", "UTC"]
        assert suggest("warsch") == [("Warschau", "Europe/Warsaw")]
    with speaking("pt-BR"):
        assert city_of("America/Sao_Paulo") == "São Paulo"
        assert len(meant("Brasil", JULY)) == 4
        assert times("21h", JULY) == times("21:00", JULY)
        assert all(meant(name, JULY) == [zone] for name, zone in english.items())
    assert city_of("Europe/Vienna") == "Vienna"
