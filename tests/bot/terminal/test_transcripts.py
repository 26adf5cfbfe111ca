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
