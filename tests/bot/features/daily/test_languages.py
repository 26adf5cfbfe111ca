"""The puzzle is the same in every language, and a run is kept in none."""

import re

import pytest

from game.daily import telling, titles, translating
from game.daily.calendar import puzzle_numbered, volumes
from game.daily.dungeon import Go
from game.daily.runs import Play, Run
from game.daily.translating import in_language
from game.daily.views import dungeon_alt, dungeon_view
from game.daily.worlds import world_file
from game.errors import Refusal
from game.language.speech import speaking
from game.reading.naming import Names
from tests.support import news
from tests.support.daily import perfect_taps, solution, tap_all
from tests.support.languages import only_languages
from tests.support.translations import scrambled

GERMAN = {
    "Take {thing:the}": "Nimm {thing:the_acc}",
    "You take {thing}.": "Du nimmst {thing:acc}.",
    "Go {direction} to {room}": "Geh nach {direction} {room:to}",
    "Perfect!": "Tadellos!",
    ("compass", "north"): "Norden",
    ("daily.title", "The Trouble with the {prize}"): "Ärger mit {prize:the_dat}",
    ("daily.title", "Mind the {gate}"): "Vorsicht, {gate}",
    ("daily.college", "orb"): "Kugel | gender=f | the_acc=die Kugel | the_dat=der Kugel",
    ("daily.title", "Have {tool}, Will Travel"): "Nie ohne {tool:the_acc}",
    ("daily.castle", "sword"): "Klinge | gender=f | the_acc=die Klinge",
    ("daily.castle", "Armoury"): "Rüstkammer | to=in die Rüstkammer",
    ("daily.college", puzzle_numbered(1).things[0].name): "eine Glaskugel | acc=eine Glaskugel",
    ("daily.farm", "Bog"): "Sumpf",
    ("daily.hotel", "The Graveyard Shift"): "Nachtschicht im Schacht",
}
ANY_GERMAN = re.compile("Kugel|kugel|Klinge|kammer|Nie ohne|Norden|Nimm|Tadellos")


@pytest.fixture(autouse=True)
def german(tmp_path):
    with only_languages(tmp_path / "languages", {"de": GERMAN}):
        yield


async def test_a_run_begun_in_english_ends_in_german_and_is_shared_in_the_servers(table, alice):
    await news.admin(table).types("settings", language="en")
    panel = await alice.types("daily")
    assert "Have Sword, Will Travel" in panel.text
    await tap_all(alice, panel, perfect_taps(8)[:2])
    alice.sets_discord_to("de")
    await table.restart(pictures=True)
    panel = await alice.types("daily")
    assert "Nie ohne die Klinge" in panel.text
    assert "Rüstkammer" in str(panel.pictures)
    with speaking("de"):
        puzzle, moves = in_language(puzzle_numbered(8)), solution(8)
        taps = [
            label if isinstance(move, Go) else telling.swap_label(puzzle, position, move)
            for label, position, move in zip(
                perfect_taps(8), puzzle.dungeon.replay(moves), moves, strict=False
            )
        ]
    await tap_all(alice, panel, taps[2:])
    assert "Tadellos!" in panel.text
    shared = await alice.taps(panel, "Share")
    assert "Alice played Have Sword, Will Travel\ngRUe #8 · 9/9 ⭐" in shared.text
    steps = (await alice.taps(panel, "Solution")).text
    assert "Nimm die Klinge" in steps
    assert "Geh nach Norden in die Rüstkammer" in steps
    tables = table.query("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert not ANY_GERMAN.search(str([table.query(f"SELECT * FROM {name}") for (name,) in tables]))


def test_every_title_is_a_themes_own_or_comes_apart_into_a_pattern():
    for first, lines in volumes().items():
        for puzzle in map(puzzle_numbered, range(first, first + len(lines))):
            assert puzzle.title in puzzle.theme.titles or titles.taken_apart(puzzle.title, puzzle)


def test_a_title_is_bent_from_its_pattern_and_stays_english_without_one():
    with speaking("de"):
        assert [in_language(puzzle_numbered(number)).title for number in (1, 2, 11, 9)] == [
            "Ärger mit der Kugel",
            "Vorsicht, Sumpf",
            "Nachtschicht im Schacht",
            "The Long Way to the Dean",
        ]


@pytest.mark.parametrize("typed", ["Kugel", "Glaskugel", "orb"])
def test_a_treasure_is_typed_in_either_language_and_bent_when_taken(typed):
    with speaking("de"):
        play = Play(Run(1))
        names, swap = Names(play.scene), play.puzzle.dungeon.swaps(play.position)[0]
        assert names.choose(play.scene.ground_menu, typed) == 1
        assert telling.aftermath(play.move(swap)[1]).startswith("Du nimmst eine Glaskugel. ")


def test_a_translation_shares_its_search_and_is_exported_as_written():
    written = puzzle_numbered(1)
    with speaking("de"):
        told = in_language(written)
        assert told.distances is written.distances
        assert not ANY_GERMAN.search(world_file(written))
    assert in_language(told) is written


def test_no_name_or_text_of_a_theme_is_left_out_of_the_template(tmp_path):
    texts = list(translating.texts())
    assert len({(text.context, text.source) for text in texts}) == len(texts)
    every = {(t.context, t.source): scrambled(t.source) for t in texts if "{" not in t.source}
    with only_languages(tmp_path / "scrambled", {"de": every}), speaking("de"):
        for number in range(1, 17):
            play, written = Play(Run(number)), puzzle_numbered(number)
            said = [dungeon_alt(dungeon_view(play.puzzle, play.position)), telling.here(play)]
            for move in solution(number):
                for way in play.puzzle.dungeon.ways(play.position.room):
                    try:
                        play.move(Go(way))
                    except Refusal as refusal:
                        said.append(str(refusal))
                play, outcome = play.move(move)
                said += [telling.aftermath(outcome), telling.here(play)]
            english = [
                *written.rooms.values(),
                *written.theme.rooms.values(),
                *(text for each in written.things for text in (each.name, each.description)),
                *(fiction.text for fiction in written.fictions.values()),
                written.errand.task,
                written.errand.ending,
            ]
            assert [text for text in english if text in " ".join(said)] == []
