"""Every riddle of the bundled world, against slips, other words and mere mentions."""

import pytest

from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.exploring.solving import answer_meant
from game.reading.lines import first_action
from game.reading.naming import Names
from game.reading.orders import riddle_answered
from game.spelling import plain_words
from game.world.answers import closest
from game.world.loading import load_world
from tests.support.worlds import arrive, edited, fair

WORLD = load_world()
ASKED = {r.id: (room_id, r) for room_id, room in WORLD.rooms.items() for r in room.riddles}
SLIPS_AND_OTHER_WORDS = {
    "youngest": ("Prudance|prudnece|prudenc|her name is Prudence", "prudent|prudency|credence"),
    "majors_bag": (
        "gren trunk|green trnuk|greentrunk|it's a green trunk",
        "grey trunk|green truck|green drunk|greet trunk|queen trunk|red green trunk",
    ),
    "line_name": (
        "scoen|sconne|scome|scones|the scone lien",
        "score|scope|sconce|cone|the stone line|score line|scone lime|scone lane|scone wine",
    ),
    "boathouse_word": (
        "buterfly|butterfyl|butter fly|the password is butterfly",
        "buttery|butterfat|bitterly|utterly|flutterby",
    ),
    "echo_word": ("eminate|emmanate|emanaet", "emanated|emirate|animate|emulate|manatee"),
    "lullaby": ("cabage|cabbige|it's called cabbage", "garbage|baggage|cribbage|cabbala"),
    "combination": ("9 9 0 1|nine nine zero one|set dials to 9901", "9910|990|99011|9902"),
}
MENTIONS = ("not {}", "{} or turnip", "turnip {}", "{} turnip", "anything but {}", "{} with jam")


def at(riddle_id):
    room_id, riddle = ASKED[riddle_id]
    return Scene(WORLD, Explorer(visited={room_id: 0}, rooms_lit=frozenset([room_id]))), riddle


@pytest.mark.parametrize("riddle_id", ASKED)
def test_a_slip_is_forgiven_and_another_word_is_not(riddle_id):
    scene, riddle = at(riddle_id)
    slips, others = (each.split("|") for each in SLIPS_AND_OTHER_WORDS[riddle_id])
    others += [mention.format(answer) for mention in MENTIONS for answer in riddle.answers]
    others += [*riddle.near, *(f"{near} {riddle.answers[0]}" for near in riddle.near)]
    opening = [t for t in (*slips, *others) if answer_meant(scene, riddle, t) in riddle.answers]
    assert opening == slips


@pytest.mark.parametrize("riddle_id", ASKED)
def test_an_answer_counts_whatever_the_verb(riddle_id):
    scene, riddle = at(riddle_id)

    def opens(line):
        order = riddle_answered(Names(scene), line.format(riddle.answers[0], riddle.name))
        return bool(order) and answer_meant(scene, riddle, order.thing) in riddle.answers

    given = ("{0}", "shout {0}", "bellow {0}!", "enter {0}", "tell {1} {0}", "say {0} to {1}")
    assert [line for line in (*given, "open {1} with {0}") if not opens(line)] == []
    assert [line for line in ("not {0}", "x {0}", "hint {0}", "i hate {0}") if opens(line)] == []


def test_a_word_that_the_world_uses_is_never_a_slip():
    assert closest("plan", ["plant"]) == "plant"
    assert closest("plan", ["plant"], prose=lambda: "A cunning plan.") is None


@pytest.mark.parametrize("answer", ["salt and pepper", "stop, look, then go", "now and then"])
def test_an_answer_may_hold_the_words_that_join_actions(answer):
    def ask_for_it(data):
        data["rooms"][data["start"]]["riddles"][0]["answers"] = [answer]

    names = Names(arrive(edited(fair(), ask_for_it)))
    for said in (answer, f"say {answer}"):
        assert first_action(names, said) == (said, "")
        assert first_action(names, f"{said} and go flap") == (said, "go flap")
        assert plain_words(riddle_answered(names, said).thing) == plain_words(answer)


def test_a_list_of_guesses_is_one_wrong_answer():
    names = Names(at("line_name")[0])
    assert first_action(names, "say bun, scone and cake. look") == (
        "say bun, scone and cake",
        "look",
    )
