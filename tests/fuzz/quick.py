"""What the suite runs: a few seeded cases, the slow ones found before, and two faulty readers."""

import re

from bot.env_file import read_env_file
from game.fights.armoury import BUNDLED_ARMOURY, load_draft
from tests.fuzz import __main__ as fuzzer
from tests.fuzz.readers import READERS, Reader, written


def run_once(**reads):
    print("---")
    READERS.clear()
    READERS.update({name: Reader(read, ["a"], 1) for name, read in reads.items()})
    return fuzzer.main(["--cases", "1"])


def long_run_of_returns(*_):
    return bool(load_draft(written("file", BUNDLED_ARMOURY.read_bytes() + b"\r" * 250_000)))


def long_run_of_spaces(*_):
    return bool(read_env_file(written("file", b"A=b" + b" " * 65_000 + b"c"))[0])


assert fuzzer.main(["--cases", "100"]) == 0
assert run_once(returns=long_run_of_returns, spaces=long_run_of_spaces) == 0
fuzzer.CPU_SECONDS_A_CASE = 0.1
assert run_once(
    spins=lambda *_: re.match("(a+)+b", "a" * 99), swells=lambda *_: bytes(fuzzer.MOST_MEMORY)
)
