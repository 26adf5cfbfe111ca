"""The bundled adventure answers to what a German or a Brazilian would type."""

from dataclasses import replace

import pytest

from game.exploring.scene import Scene
from game.language.speech import speaking
from game.reading.lines import first_action
from game.reading.naming import Memory, Names
from game.reading.orders import orders
from game.world.loading import load_world
from game.world.translating import in_language
from tests.support.worlds import arrive


@pytest.fixture(scope="module")
def world():
    return load_world()


@pytest.mark.parametrize(
    ("code", "room", "line", "action", "name"),
    [
        ("de", "lost_property", "rede mit dem Beamten", "talk", "der Fundbeamte"),
        ("de", "ticket_hall", "geh in den Laden", "go", "Andenkenladen"),
        ("de", "rockery", "kämpf mit dem Zwerg", "fight", "Norbert der Gartenzwerg"),
        ("de", "island", "spring über die Steine", "go", "Trittsteine"),
        ("pt-BR", "forge", "abrir a porta rubra", "go", "a porta rubra"),
    ],
)
def test_compounds_and_bent_nicknames_are_understood(world, code, room, line, action, name):
    with speaking(code):
        start = arrive(in_language(world))
        scene = Scene(start.world, replace(start.explorer, visited={room: 0}))
        names = Names(scene, Memory())
        [(meant, typed, *_)] = orders(names, first_action(names, line)[0])
        menu = scene.exit_menu if action == "go" else scene.examine_menu
        assert (meant, menu.options[names.choose(menu, typed) - 1].name) == (action, name)
