"""The bundled world's scenery, journal, hints and clues."""

import re
from itertools import takewhile

import pytest

from game.exploring import actions, journal
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.spelling import plain_words
from game.world.answers import gist
from game.world.loading import load_world
from game.world.puzzles import Riddle, Scenery
from tests.support.charts import playthrough

WORLD = load_world()
POINTER = re.compile(r"\b(?:an?|the|one|two|its|every) (?=((?:[\w'-]+ ?){1,4}))")
LINKS = re.compile(r"is|are|was|has|have|had|of|on|in|to|that|and|with|for|from|by|as|you|it")
NOT_THERE = {
    *("years", "minutes", "rich", "faint", "other", "best", "worse", "last", "again", "reason"),
    *("ends up here", "near one", "first one again", "first time", "very long way up"),
    *("marrow", "harpsichord"),
}
"""Figures of speech, and two things that are only spoken of."""


def pointed_at(text):
    """The words after each "a", "the" and the like, up to a verb or a preposition."""
    for phrase in POINTER.findall(text.casefold()):
        if words := list(takewhile(lambda word: not LINKS.fullmatch(word), phrase.split())):
            yield " ".join(words)


def examinable(room_id):
    """Every word that Examine would take there, before anything is picked up."""
    room = WORLD.rooms[room_id]
    scene = Scene(WORLD, Explorer(visited={room_id: 0}, rooms_lit=frozenset([room_id])))
    names = [option.name for option in scene.examine_menu.options]
    names += [name for scenery in room.scenery for name in (scenery.name, *scenery.also)]
    return {word for name in names for word in plain_words(name)}


def test_whatever_a_rooms_text_points_at_can_be_examined():
    missing = []
    for room_id, room in WORLD.rooms.items():
        known = examinable(room_id)
        texts = [room.description, room.cleared, *(later.description for later in room.later)]
        texts += [room.plate.description] if room.plate else []
        for phrase in pointed_at(" ".join(filter(None, texts))):
            typed = [word for word in plain_words(phrase) if len(word) > 2]
            if not any(name.startswith(word) for word in typed for name in known):
                missing.append((room_id, phrase))
    assert [each for each in missing if each[1] not in NOT_THERE] == []


def test_each_piece_of_scenery_is_found_by_its_own_name():
    for room_id in WORLD.rooms:
        scene = Scene(WORLD, Explorer(visited={room_id: 0}, rooms_lit=frozenset([room_id])))
        assert scene.scenery, room_id
        for number, scenery in enumerate(scene.scenery, len(scene.things) + 1):
            assert scene.examine_menu.choose(scenery.name) == number, (room_id, scenery.name)


def test_every_obstacle_has_a_question_with_hints_in_steps():
    settled = {
        name
        for question in WORLD.questions.values()
        for part in question.until.parts
        for name in (part.visited, part.beaten, *part.solved)
    }
    came_by = {}
    for scene in playthrough():
        came_by.setdefault(scene.room_id, scene.explorer.room_before(WORLD))
    for room_id, before in list(came_by.items())[1:]:
        doors = [door for door in WORLD.rooms[before].exits if door.to == room_id]
        if doors and not (door := doors[0]).is_free and not door.gating:
            riddles = door.awaits.solved if door.awaits else []
            assert settled & {room_id, door.guard or room_id, *riddles}, room_id
    asked = {name for name, p in WORLD.puzzles.items() if not isinstance(p.puzzle, Scenery)}
    assert asked <= settled
    assert all(len(question.hints) >= 3 for question in WORLD.questions.values())


@pytest.mark.parametrize(
    "riddle",
    [placed.puzzle for placed in WORLD.puzzles.values() if isinstance(placed.puzzle, Riddle)],
    ids=lambda riddle: riddle.id,
)
def test_only_the_last_hint_gives_a_riddles_answer(riddle):
    *nudges, last = WORLD.questions[riddle.id].hints
    answer = gist(riddle.answers[0])
    assert answer in "".join(plain_words(last))
    assert not [text for text in nudges if answer in "".join(plain_words(text))]


def test_the_journal_stays_short_and_every_question_is_met_and_settled():
    journals = [[note.id for note in journal.notes(scene)] for scene in playthrough()]
    assert {name for each in journals for name in each} == set(WORLD.questions)
    assert max(map(len, journals)) <= 8
    assert journals[-1] == []


def test_nobody_names_a_key_unless_asked_by_an_open_question():
    doors = [door for room in WORLD.rooms.values() for door in room.exits]
    keys = {need for door in doors for need in door.needs} - {"lint", "dog"}
    nouns = {plain_words(WORLD.treasures[key].name)[-1] for key in keys}
    for name, person in WORLD.people.items():
        for clue in person.clues:
            assert clue.question or not nouns & set(plain_words(clue.text)), (name, clue.text)


def test_the_quartermaster_always_has_something_to_say():
    guide = WORLD.people["quartermaster"]
    said = [actions.clue_from(guide, scene) for scene in playthrough()]
    assert all(said)
    assert len(set(said)) >= 15
