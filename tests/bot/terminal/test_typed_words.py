"""The bundled world, typed at as a player of text adventures would."""

import io
from dataclasses import replace
from functools import cache

import pytest

from bot.terminal.console import Console
from bot.terminal.play import TerminalGame
from bot.terminal.session import SavedGame
from game.dice import seed_stream
from game.exploring.events import Outcome
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.world.loading import load_world

world = cache(load_world)


def played(*lines, room="ticket_hall", carrying=()):
    """What was printed after the first prompt, and the scene at the end."""
    moved = {f"{name}#1": (None, slot) for slot, name in enumerate(carrying, 1)}
    explorer = Explorer(
        visited={"ticket_hall": 0, room: 1}, turn=1, moved=moved, carrying=tuple(moved)
    )
    explorer = replace(explorer, edition=world().edition, footing=explorer.footing_in(world()))
    output = io.StringIO()
    with SavedGame(world(), None) as game:
        game.act(lambda scene: Outcome(Scene(scene.world, explorer)))
        console = Console(io.StringIO("".join(f"{line}\n" for line in lines)), output)
        with pytest.raises(EOFError):
            TerminalGame(game, console, seed_stream(0)).run()
        said = output.getvalue().partition("\n> ")[2]
        assert "went wrong" not in said
        return said, game.look().scene


@pytest.mark.parametrize(
    ("lines", "carried"),
    [
        ("take all", "mallet tea_cosy peg"),
        ("get everything except the peg and mallet", "tea_cosy"),
        ("take all|drop all", ""),
        ("take all|put it all down", ""),
        ("take all|drop all but peg", "peg"),
        ("take mallet, peg and cosy", "mallet tea_cosy peg"),
        ("take mallet and peg|drop them", ""),
        ("x peg|take it", "peg"),
        ("x peg|talk to ng|pick it up", "peg"),
        ("x peg|x tents|take it", ""),
        ("take peg|swap it for mallet", "mallet"),
        ("take peg|x mallet|swap peg for it", "mallet"),
        ("take let|take osy", ""),
        ("take peg|swap 1 1", "mallet"),
        ("swap|mallet", "mallet"),
    ],
)
def test_what_is_carried_afterwards(lines, carried):
    _, scene = played(*lines.split("|"), room="base_camp")
    assert scene.carried - {"lint"} == set(carried.split())


def test_all_says_what_was_left():
    said, _ = played("take all", room="base_camp", carrying=["baguette"])
    assert "You have no lint left to swap, so you leave a clothes peg." in said
    said, _ = played("take mallet", "drop all", room="base_camp", carrying=["baguette"])
    assert "no lint left on the ground to swap for, so you keep a " in said


def test_a_courtesy_before_a_comma_is_no_action():
    assert "baguette" in played("please, take baguette")[1].carried


@pytest.mark.parametrize("joint", [". ", ".", " then ", " and ", ", ", "; ", ", and then "])
def test_actions_are_done_in_turn(joint):
    _, scene = played(joint.join(["take baguette", "go gift shop", "take duck", "x it", "back"]))
    assert (scene.room_id, scene.carried) == ("ticket_hall", {"baguette", "rubber_duck", "lint"})


@pytest.mark.parametrize(
    "first", ["take sword", "go turnstile", "xyzzy", "take booth and colander"]
)
def test_a_line_stops_at_a_refusal_and_says_where(first):
    said, scene = played(f"{first}. go gift shop")
    assert (scene.room_id, scene.carried) == ("ticket_hall", {"lint"})
    assert 'go gift shop".' in said.partition("You stop there")[2]


def test_a_line_goes_on_after_its_question_is_answered():
    said, scene = played("x t. go long stair", "tents", room="base_camp")
    assert ("Which one?" in said, "solid granite" in said) == (True, True)
    assert scene.room_id == "long_stair"


def test_a_line_stops_when_a_lost_fight_moves_the_player():
    said, scene = played("fight. take baguette", "yes", room="larder")
    assert 'You stop there, before "take baguette".' in said
    assert (scene.room_id, scene.carried) == ("ticket_hall", {"lint"})


@pytest.mark.parametrize(
    ("room", "line"),
    [
        ("echo_tunnel", "shout emanate"),
        ("under_the_lawn", "set dials to 9901"),
        ("under_the_lawn", "9901"),
        ("taproot", "play cabbage on the harpsichord"),
        ("reclaim", "ask for a green trunk"),
    ],
)
def test_an_answer_whatever_the_verb(room, line):
    _, scene = played(line, room=room)
    assert scene.explorer.solved == (scene.room.riddles[0].id,)


@pytest.mark.parametrize(
    "line",
    [
        "fill gap with flapjack",
        "stuff flapjack into gap",
        "feed the gap the flapjack",
        "x flapjack. plug gap with it",
    ],
)
def test_an_unknown_verb_tries_one_thing_on_another(line):
    assert played(line, room="interchange", carrying=["flapjack"])[1].explorer.beaten == ("gap",)


@pytest.mark.parametrize(
    ("room", "lines", "expected"),
    [
        ("taproot", "play harpsichord", "Seven white keys"),
        ("notting_hole", "talk to dog", "no reply from Corporal the dog.\nCorporal the dog"),
        ("notting_hole", "x dog|pat him", "closer look.\nCorporal the dog"),
        ("notting_hole", "answer the stone line", "is not it"),
        ("notting_hole", "answer score", "is not it"),
        ("under_the_lawn", "set dials to 1234", '"1234" is not it'),
        ("under_the_lawn", "unlock padlock with 1234", '"1234" is not it'),
        ("left_luggage", "x case|take case", "The purple case cannot be carried off."),
        ("lost_property", "take love", 'There is no "love"'),
        ("lost_property", "ask him about gloves", "The attendant says"),
        ("lost_property", "say hello to the attendant", "The attendant says"),
        ("lost_property", "open drawer", "wrapped in a towel"),
        ("lost_property", "take it", "Nothing has been named yet"),
        ("lost_property", "take glove|take glove", "You are already carrying a left glove."),
        ("lost_property", "drop glove", "You are not carrying a left glove."),
        ("lost_property", "x drawer|g", "> g\nThe drawer"),
        ("ticket_hall", "poke pigeon with stick", 'There is no "stick" in your backpack.'),
        ("lost_property", "give him the glove", "You are not carrying a left glove."),
        ("ticket_hall", "kill pigeon with dog|no", "Your chance of winning"),
    ],
)
def test_what_is_said(room, lines, expected):
    assert expected in played(*lines.split("|"), room=room, carrying=["dog"])[0]


def test_lint_is_listed_once_and_every_number_still_works():
    said, _ = played("examine", "3", room="left_luggage")
    assert said.count("] lint") == 1
    assert "Examine which? 3\nLint" in said
    assert "Drop which?" not in played("swap suitcase", room="left_luggage")[0]


def test_the_lint_on_a_plate_is_listed_apart():
    said, scene = played("swap dog", "", room="check_in", carrying=["dog"])
    assert f"[{scene.plate.place}] lint" in said
