"""Each transcript is a game as it appears on screen. Its first line names its world."""

import re

import pytest

from tests.support import FIXTURES, ROOT

TRANSCRIPTS = sorted((ROOT / "tests" / "transcripts").glob("*.txt"))
TYPED = re.compile(r"^(?:>|[A-Z][a-z, ]*\?(?: \([^)]*\))?)(?: (.*))?$", re.MULTILINE)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcript(grue, path):
    heading, expected = path.read_text("utf-8").split("\n", 1)
    typed = "".join(f"{line}\n" for line in TYPED.findall(expected))
    world = FIXTURES / heading.removeprefix("# ")
    run = grue("play", "--new", "--seed", 0, typed=typed, WORLD_PATH=world)
    assert [line.rstrip() for line in run.out.splitlines()] == expected.splitlines()
    assert (run.status, run.err) == (0, "")


def test_the_first_releases_walkthrough_still_reaches_the_first_ending(grue):
    typed = (FIXTURES / "first-walkthrough.txt").read_text("utf-8")
    assert "declared a complete success" in grue("play", "--new", "--seed", 0, typed=typed).out


def test_a_walkthrough_with_every_kind_of_move_reaches_both_endings(grue):
    fair = FIXTURES / "fair.toml"
    typed = grue("check", fair, "--walkthrough").out
    played = grue("play", "--new", "--seed", 0, typed=typed, WORLD_PATH=fair).out
    assert played.index("You win a goldfish.") < played.index("The lights go out.")


def test_an_action_cancels_a_question_and_is_done(grue):
    played = grue(
        "play", "--new", typed="swap\nxyzzy\ngo 1\n", WORLD_PATH=FIXTURES / "yard.toml"
    ).out
    asked, _, after = played.partition("Grab which? go 1\nCancelled.")
    assert 'There is no "xyzzy"' in asked
    assert "\n== " in after
