"""Names, in every room of the bundled world."""

from contextlib import suppress

import pytest

from game.errors import Refusal
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.reading import hauling
from game.reading.lines import first_action
from game.reading.naming import Memory, Names
from game.spelling import plain_words
from game.world.loading import load_world
from tests.support.worlds import arrive, crowded, edited, names, yard

WORLD = load_world()
SCENES = [
    Scene(WORLD, Explorer(visited={room: 0}, rooms_lit=frozenset([room]))) for room in WORLD.rooms
]


def test_a_word_means_one_thing_whatever_the_verb():
    compared = 0
    for scene in SCENES:
        reader = Names(scene)
        for menu in (scene.ground_menu, scene.people_menu, scene.monster_menu):
            words = {word for option in menu.options for word in plain_words(option.name)}
            for typed in words | {word[:3] for word in words}:
                with suppress(Refusal):
                    meant = menu.options[reader.choose(menu, typed) - 1].identity
                    seen = scene.examine_menu.options[reader.choose(scene.examine_menu, typed) - 1]
                    assert meant == seen.identity, (scene.room_id, typed)
                    compared += 1
    assert compared > 500


def test_no_name_is_cut_in_two():
    joined = 0
    for scene in SCENES:
        for verb, menu in (("go", scene.exit_menu), ("x", scene.examine_menu)):
            for option in menu.options:
                if "," in option.name or " and " in option.name:
                    action, joined = f"{verb} {option.name}", joined + 1
                    assert first_action(Names(scene), f"{action}, look") == (action, "look")
                    assert Names(scene).each(menu, option.name) == [option.name]
    assert joined >= 3


@pytest.mark.parametrize("name", ["It", "All", "Them", "fish and chips", "Dr. Who, then"])
def test_a_thing_may_be_called_by_the_readers_own_words(name):
    scene = arrive(edited(yard(), lambda data: data["treasures"]["bucket"].update(name=name)))
    reader = Names(scene, memory := Memory())
    reader.choose(scene.ground_menu, "broom")
    memory.next_action()
    assert reader.several(scene.ground_menu, name) is None
    assert reader.choose(scene.ground_menu, name) == 2


def test_taking_all_says_what_was_too_heavy_and_what_had_no_slot():
    haul = hauling.take(arrive(yard()), [3, 1, 2])
    assert names(haul.outcome.scene.backpack) == ["a broom", "a bucket", "lint"]
    assert haul.left == "You can carry only 20.0 lbs, so you leave a boulder."
    haul = hauling.take(arrive(crowded(treasures=5)), range(1, 6))
    assert haul.left == "You have no lint left to swap, so you leave thing 4 and thing 5."


def test_a_bag_is_taken_first_so_that_more_fits():
    world = edited(crowded(treasures=5), lambda data: data["treasures"]["t5"].update(adds_slots=2))
    haul = hauling.take(arrive(world), range(1, 6))
    assert (len(haul.outcome.scene.carried), haul.left) == (5, "")
