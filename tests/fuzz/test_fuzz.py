"""The quick, seeded run, and what longer ones have found."""

import re
import subprocess
import sys

import pytest

from bot.settings import MOST_MESSAGES, examine_settings
from tests.fuzz.readers import READERS
from tests.support import ROOT

CASES = 120
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps need Linux")


def fuzz(*arguments, first=""):
    """In a process of its own, since the caps are on a whole process."""
    script = f"from tests.fuzz.__main__ import *\n{first}\nmain()"
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_no_reader_breaks_and_each_both_accepts_and_refuses():
    done = fuzz("--cases", str(CASES))
    assert done.returncode == 0, done.stdout + done.stderr
    accepted = dict(re.findall(r"(?m)^(\w+) +\d+ cases +(\d+) accepted", done.stdout))
    assert list(accepted) == list(READERS)
    assert all(0 < int(count) < CASES for count in accepted.values()), accepted


def test_the_caps_catch_a_reader_that_spins_or_swells():
    faulty = """
import re, tests.fuzz.__main__ as fuzzer, tests.fuzz.readers as readers
fuzzer.CPU_SECONDS_A_CASE = 0.1
READERS.clear()
READERS["spins"] = readers.Reader(lambda *_: re.match("(a+)+b", "a" * 99), ["a"], 9)
READERS["swells"] = readers.Reader(lambda *_: bool(bytes(MOST_MEMORY)), ["a"], 9)
"""
    done = fuzz("--cases", "1", first=faulty)
    assert done.returncode == 1
    assert re.search("(?s)TooSlow.*MemoryError", done.stdout)


def test_a_file_that_is_no_env_file_gets_a_short_and_harmless_answer(tmp_path):
    (tmp_path / "env").write_text("PICTU\x1bRES=on\n" + "TOKEN" + "_" * 5000 + "=1\n")
    first, second = examine_settings({}, tmp_path / "env").problems
    assert ("\x1b" in first, len(second) < 300) == (False, True)
    (tmp_path / "env").write_text("a\n" * 1000)
    problems = examine_settings({}, tmp_path / "env").problems
    assert problems[MOST_MESSAGES:] == [f"... and {1000 - MOST_MESSAGES} more."]


def test_long_runs_of_returns_and_spaces_stay_under_the_cap():
    found_once = r"""
import tests.fuzz.readers as readers
READERS.clear()
for read, text in (
    (readers.load_draft, readers.BUNDLED_ARMOURY.read_bytes() + b"\r" * 250_000),
    (readers.env_file.read_env_file, b"A=b" + b" " * 65_000 + b"c"),
):
    case = lambda *_, read=read, text=text: bool(read(readers.written("file", text)))
    READERS[read.__name__] = readers.Reader(case, ["a"], 9)
"""
    done = fuzz("--cases", "1", first=found_once)
    assert (done.returncode, done.stdout.count("1 accepted")) == (0, 2), done.stdout + done.stderr
