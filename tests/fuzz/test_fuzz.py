"""The quick, seeded run, and what longer ones have found."""

import re
import subprocess
import sys

import pytest

from bot.settings import MOST_MESSAGES, examine_settings
from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps need Linux")


def test_no_reader_breaks_or_passes_a_cap_and_a_faulty_one_would_be_caught():
    # In a process of its own, since the caps are on a whole process.
    command = [sys.executable, "-m", "tests.fuzz.quick"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    seeded, found_before, faulty = done.stdout.split("---\n")
    tallies = re.findall(r"(\d+) cases +(\d+) accepted", seeded)
    assert len(tallies) >= 10
    assert all(0 < int(accepted) < int(cases) for cases, accepted in tallies), seeded
    assert found_before.count(" 1 accepted") == 2
    assert re.search("(?s)TooSlow.*MemoryError", faulty)


def test_a_file_that_is_no_env_file_gets_a_short_and_harmless_answer(tmp_path):
    (tmp_path / "env").write_text("PICTU\x1bRES=on\n" + "TOKEN" + "_" * 5000 + "=1\n")
    first, second = examine_settings({}, tmp_path / "env").problems
    assert ("\x1b" in first, len(second) < 300) == (False, True)
    (tmp_path / "env").write_text("a\n" * 1000)
    problems = examine_settings({}, tmp_path / "env").problems
    assert problems[MOST_MESSAGES:] == [f"... and {1000 - MOST_MESSAGES} more."]
