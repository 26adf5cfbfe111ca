from random import Random

import pytest

from bot.features.daily.store.runs import RUNS
from game.daily.calendar import puzzle_numbered
from game.daily.dungeon import STEPS, Go, SlotSwap
from game.daily.review import LONGEST_TRAIL, Slip, review, share_line, trail
from game.daily.runs import MOST_MOVES, Play, Run, check_possible
from game.errors import Refusal
from game.exploring.events import Finished

#   Observatory -hellhound- Broom shed ---- Common room
#                                              Tower (gown)
#                                              wall
#                           Prophecy (wand) -- Herbarium (orb, start)
NORTH, WEST, EAST, SOUTH = map(Go, STEPS)
PERFECT = (WEST, SlotSwap(1, 1), EAST, SlotSwap(2, 1), NORTH, NORTH, WEST, SlotSwap(1, 1), WEST)


def played(*moves, play=None):
    play = play or Play(Run(1))
    for move in moves:
        play, _ = play.move(move)
    return play


def test_the_last_move_of_a_perfect_run_finishes_it():
    nearly = played(*PERFECT[:-1])
    assert not nearly.is_over
    play, outcome = nearly.move(WEST)
    assert Finished() in outcome.events
    assert (play.is_finished, play.is_over, play.is_perfect, play.score) == (True, True, True, 9)
    assert share_line(play) == "gRUe #1 · 9/9 ⭐\n" + "🟩" * 9
    assert review(play).slip is None


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ((), NORTH, "It is a solid wall.* You need to be carrying a practice wand"),
        ((), SOUTH, "No way leads south. You can go north or west."),
        ((), SlotSwap(3, 1), "no number 3 in your backpack"),
        ((), SlotSwap(1, 0), "no number 0 on the ground"),
        (PERFECT[:2], SlotSwap(2, 1), "lint for lint"),
        (PERFECT[:6], SlotSwap(1, 1), "nothing on the ground"),
        (PERFECT[:7], WEST, "to a puppy a wand is a stick"),
        (PERFECT, EAST, "You have finished"),
    ],
)
def test_a_refused_move_says_why(before, move, why):
    with pytest.raises(Refusal, match=why):
        played(*before).move(move)


def test_a_hint_costs_two_moves_once_for_each_position():
    assert played().hint is None
    hinted = played().ask_for_hint()
    assert (hinted.hint, hinted.score) == (WEST, 2)
    assert hinted.ask_for_hint().score == 2
    assert played(WEST, play=hinted).hint is None
    back = played(WEST, EAST, play=hinted)
    assert (back.hint, back.ask_for_hint().score) == (WEST, 4)
    done = played(*PERFECT, play=hinted)
    assert not done.is_perfect
    assert share_line(done).startswith("gRUe #1 · 11/9 · 1 hint\n")


def test_a_hint_follows_its_treasure_into_another_slot():
    hinted = played(*PERFECT[:7]).ask_for_hint()
    assert hinted.hint == SlotSwap(1, 1)
    exchanged = played(SlotSwap(1, 1), SlotSwap(2, 1), SlotSwap(1, 1), play=hinted)
    assert exchanged.hint == SlotSwap(2, 1)


@pytest.mark.parametrize("number", range(1, 8))
def test_hints_lead_home_from_wherever_a_player_wanders(number):
    play, random = Play(Run(number)), Random(number)
    for _ in range(40):
        if not play.is_over:
            play, _ = play.move(random.choice(play.puzzle.dungeon.moves(play.position)))
    for _ in range(play.puzzle.distances.to_goal(play.position)):
        play = play.ask_for_hint()
        play, _ = play.move(play.hint)
    assert play.is_finished
    assert len(review(play).solution) == play.puzzle.par


def test_giving_up_ends_the_run():
    play = played(WEST).give_up()
    assert (play.is_over, play.is_finished) == (True, False)
    assert share_line(play) == "gRUe #1 · X/9\n🟩"
    assert share_line(played().give_up()) == "gRUe #1 · X/9"
    assert review(play).slip is None
    for act in (play.give_up, play.ask_for_hint, lambda: play.move(EAST)):
        with pytest.raises(Refusal, match="gave up on this try"):
            act()


def test_a_run_has_only_so_many_moves_and_a_short_trail():
    play = played(*(WEST, EAST) * (MOST_MOVES // 2))
    assert (play.is_over, play.is_finished) == (True, False)
    assert len(trail(play)) == LONGEST_TRAIL
    with pytest.raises(Refusal, match="all 200 of its moves"):
        play.move(WEST)


def test_the_very_last_move_can_finish():
    play = played(*(WEST, EAST) * 95, SlotSwap(1, 1), SlotSwap(1, 1), *PERFECT[:-1])
    assert (len(play.run.moves), play.is_finished) == (MOST_MOVES, False)
    shuffled = (WEST, SlotSwap(1, 1), EAST, SlotSwap(1, 1), SlotSwap(2, 1))
    play = played(*(WEST, EAST) * 95, *shuffled, NORTH, NORTH, WEST, SlotSwap(2, 1), WEST)
    assert (len(play.run.moves), play.is_finished) == (MOST_MOVES, True)


def test_the_review_keeps_to_the_run_until_it_slips():
    play = played(SlotSwap(1, 1), WEST, EAST)
    assert trail(play) == "🟩🟩❌"
    looked_back = review(play)
    assert looked_back.slip == Slip(3, "Go east to Herbarium")
    assert looked_back.solution == (
        "Take the orb",
        "Go west to Prophecy",
        "Take the wand",
        "Go east to Herbarium",
        "Go north to Tower",
        "Go north to Common room",
        "Go west to Broom shed",
        "Put down the wand",
        "Go west to Observatory",
    )


def test_a_long_trail_shows_stretches():
    puzzle = puzzle_numbered(7)
    perfect = puzzle.distances.solution(puzzle.dungeon.start)
    assert trail(Play(Run(7, perfect))) == "🟩" * LONGEST_TRAIL
    dithering = played(*(WEST, EAST) * 13, SlotSwap(1, 1), SlotSwap(1, 1), *PERFECT[:-1])
    assert trail(dithering) == "🔶❌" * 4 + "🔶🔶🟩🟩"


def test_a_run_is_stored_as_its_moves():
    stored = (
        b'{"number":1,"moves":[{"direction":"west"},{"slot":1,"place":1}],'
        b'"hints":[2],"gave_up":false}'
    )
    run = played(*PERFECT[:2]).ask_for_hint().run
    assert RUNS.encode(run)[0].encode() == stored
    assert RUNS.parse(stored) == run


@pytest.mark.parametrize(
    "run", [Run(1, (SOUTH,)), Run(1, (*PERFECT, EAST)), Run(1, PERFECT[:2], hints=(3,))]
)
def test_a_run_that_nobody_could_have_played_is_found_out(run):
    check_possible(Run(1, PERFECT, hints=(3,)))
    with pytest.raises(ValueError, match="could not have been"):
        check_possible(run)
