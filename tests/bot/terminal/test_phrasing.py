import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.terminal.console import LONGEST_ANSWER
from bot.terminal.phrasing import understand
from bot.terminal.questions import drop_and_grab, thing_and_target
from game.words import one_line
from tests.support.mangling import mangled
from tests.support.worlds import arrive, fair, yard


@pytest.mark.parametrize(
    ("lines", "meaning"),
    [
        ("Look.|L|look around|/look", ("look", "")),
        ("Look At Mug|LOOK IN Mug|x Mug|read Mug|look Mug!", ("examine", "Mug")),
        ("look attic", ("examine", "attic")),
        ("Pick Up key|pick key up|TAKE key|get key", ("grab", "key")),
        ("take backpack", ("grab", "backpack")),
        ("I|take inventory|look in my backpack", ("inventory", "")),
        ("Put Down key|put key down|drop key", ("drop", "key")),
        ("put slab on the plate|Drop slab onto plate", ("plate", "slab")),
        ("Go To shed|walk to shed|go back to shed|return to shed", ("head for", "shed")),
        ("back|go back", ("head for", "back")),
        ("go back door|Go Through back door|enter back door", ("go", "back door")),
        ("go down|down|D|climb down", ("go", "down")),
        ("Travel To start|travel start", ("travel", "start")),
        ("Talk To cook|speak with cook|ask cook about soup", ("talk", "cook")),
        ("Attack rat|kill rat with the cudgel", ("fight", "rat")),
        ("?|HELP", ("help", "")),
        ("Quit.|q|exit", ("quit", "")),
        ("Dance wildly", ("dance", "wildly")),
    ],
)
def test_the_usual_phrasings(lines, meaning):
    assert {understand(line) for line in lines.split("|")} == {meaning}


LINES = (
    *("swap lint for key", "swap 1, 2", "swap [1] lint for [2] a key", "give lint to the cook"),
    *("pick the key up", "put lint on the plate", "talk to her about it", "go through the door."),
)


@given(mangled(*LINES, longest=LONGEST_ANSWER).map(one_line), st.sampled_from((yard, fair)))
def test_a_mangled_line_is_divided_into_words_that_were_typed(line, world):
    _, rest = understand(line)
    assert rest in line or len(line) < 5  # Only a compass point is spelt out.
    for divide in (drop_and_grab, thing_and_target) if rest else ():
        assert all(part in rest for part in divide(arrive(world()), rest))
