import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import vocabulary
from game.reading.lines import first_action
from game.reading.naming import Names
from game.reading.orders import orders
from game.reading.phrasing import understand
from game.spelling import entries
from game.words import one_line
from tests.support.mangling import mangled
from tests.support.worlds import arrive, fair, yard


@pytest.mark.parametrize(
    ("lines", "meaning"),
    [
        ("Look.|L|look around|/look|please look", ("look", "")),
        ("Look At Mug|x Mug|read Mug|look Mug!", ("examine", "Mug")),
        ("look attic", ("examine", "attic")),
        ("Pick Up key|pick key up|TAKE key|get key|take key, please", ("grab", "key")),
        ("take backpack", ("grab", "backpack")),
        ("I|take inventory|look in my backpack", ("inventory", "")),
        ("Put Down key|put key down|drop key", ("drop", "key")),
        ("back|go back", ("back", "")),
        ("go back door|enter back door", ("go", "back door")),
        ("go down|down|D|climb down", ("go", "down")),
        ("?|HELP", ("help", "")),
        ("Quit.|q|exit", ("quit", "")),
        ("Dance wildly", ("", "wildly")),
    ],
)
def test_the_usual_phrasings(lines, meaning):
    assert {understand(line) for line in lines.split("|")} == {meaning}


@pytest.mark.parametrize(
    ("lines", "order"),
    [
        ("put lint on the plate|Drop lint onto plate", ("plate", "lint", "")),
        ("Go To shed|walk to shed|go back to shed", ("go", "shed", "")),
        ("Travel To start|travel start|return to start|go to start", ("travel", "start", "")),
        ("take broom from yard|pick broom up", ("grab", "broom", "")),
        ("swap lint for broom|swap lint, broom|drop lint for broom", ("swap", "lint", "broom")),
        ("swap 2 1|swap 2, 1|swap 2,1|drop 2 1", ("swap", "2", "1")),
        ("open hatch|unlock the hatch with lint", ("go", "a steel hatch", "")),
    ],
)
def test_phrasings_that_come_to_the_same(lines, order):
    names = Names(arrive(yard()))
    for line in lines.split("|"):
        assert (first_action(names, line), orders(names, line)) == ((line, ""), [order])


def test_no_phrasing_is_listed_twice():
    verbs = vocabulary.VERBS | vocabulary.DAILY_VERBS
    listed = [entry for listing in verbs.values() for entry in entries(listing)]
    assert len(listed) == len(set(listed))


LINES = (
    *("swap lint for key", "swap 1, 2", "swap [1] lint for [2] a key", "give lint to the cook"),
    *("pick the key up", "put lint on the plate", "talk to her about it", "go through the door."),
    *("take all but it, then look", "set dials to 12 and say an elephant", "poke gus with lint"),
)
SCENES = [arrive(yard()), arrive(fair())]


@given(mangled(*LINES, longest=1000).map(one_line), st.sampled_from(SCENES))
def test_a_mangled_line_is_read_to_its_end(line, scene):
    names = Names(scene)
    typed, rest = first_action(names, line)
    assert line.endswith(rest)
    assert len(rest) < len(line) or not line
    assert orders(names, typed)
