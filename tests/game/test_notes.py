from dataclasses import replace

import pytest

from game import notes
from game.errors import Refusal
from game.exploring.explorer import Explorer
from game.notes import Place
from tests.support.worlds import arrive, fair


def test_a_note_is_one_line_of_at_most_140_characters():
    assert notes.text_in(" a\n\u202eb\x1b ") == "a b"
    assert notes.text_in("🦆" * 140) == "🦆" * 140
    with pytest.raises(Refusal, match="holds 140 characters, and that has 141"):
        notes.text_in("a" * 141)


def test_a_game_in_another_world_settles_nothing_in_this_one():
    world, goose = fair(), Place("goose", True)
    here = replace(arrive(world).explorer, beaten=("goose",))
    there = Explorer(visited={"farm": 0}, beaten=("goose",))
    assert not notes.has_settled(world, notes.game_in(world, there), goose)
    assert notes.has_settled(world, notes.game_in(world, replace(there, elsewhere=(here,))), goose)


def test_a_room_and_a_question_with_one_id_are_two_places():
    world = fair()
    explorer = arrive(world).explorer
    known = [each for each in notes.places_in(world) if notes.knows(world, explorer, each)]
    assert known == [Place("green"), Place("goose", True)]
    assert not notes.knows(world, explorer, Place("goose"))
    assert not notes.knows(world, explorer, Place("green", True))
