import re
import signal
import subprocess
import sys
from importlib import metadata

import pytest

from tests.support import ROOT
from tests.support.worlds import YARD_PATH


def test_the_terminal_game_is_saved_and_a_new_one_is_not(grue):
    grue("play", typed="swap 1 1\ngo 1\n", WORLD_PATH=YARD_PATH)
    fresh = grue("play", "--new", typed="swap 1 2\n", WORLD_PATH=YARD_PATH).out
    resumed = grue("play", typed="inventory\n", WORLD_PATH=YARD_PATH).out
    assert "== Yard ==" in fresh
    assert resumed.startswith("== Shed ==")
    assert "[1] a broom" in resumed


def test_a_new_game_writes_nothing(grue, tmp_path):
    assert grue("play", "--new").status == 0
    assert list(tmp_path.iterdir()) == []


def test_with_no_token_grue_explains_in_three_lines_and_plays(grue):
    run = grue(typed="quit\n")
    advice, game = run.out.split("\n\n", 1)
    assert len(advice.splitlines()) == 3
    assert "DISCORD_TOKEN" in advice
    assert game.startswith("Welcome to The Grand Role-playing Underground Expedition!")


@pytest.mark.parametrize("arguments", [["fly"], ["play", "--seed", "x"]])
def test_bad_usage_is_exit_2(grue, arguments):
    assert grue(*arguments).status == 2


@pytest.mark.parametrize(
    ("setting", "value", "said"),
    [
        ("WORLD_PATH", "nowhere.toml", "nowhere.toml: cannot be read"),
        ("DATABASE_PATH", "missing/grue.db", "in a folder that does not exist"),
        ("DATABASE_PATH", ".", "is a folder"),
        ("ROUND_SECONDS", "fast", "ROUND_SECONDS must be a number"),
    ],
)
def test_a_bad_setting_is_exit_78_and_names_the_cause(grue, setting, value, said):
    run = grue("play", **{setting: value})
    assert run.status == 78
    assert said in run.err


def test_a_token_pasted_into_another_setting_is_not_repeated(grue):
    token = "A" * 26 + ".BBBBBB." + "C" * 38
    assert token not in grue("play", WORLD_PATH=token).err


def test_typed_text_cannot_drive_the_terminal(grue):
    run = grue("play", "--new", typed="\x1b[2J\ngo \x1b]0;x\x07\n" + "x" * 100_000 + "\nlook\n")
    assert not {"\x1b", "\x07"} & set(run.out)
    assert run.out.count("is not an action") == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_terminal_game_cleanly(tmp_path, stop):
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "play"],
        cwd=tmp_path,
        env={"PYTHONPATH": str(ROOT)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        while process.stdout.read(1) not in (">", ""):
            pass
        process.send_signal(stop)
        assert process.wait(5) == 0
        assert "Goodbye" in process.stdout.read()
    assert (tmp_path / "grue.db-journal").read_bytes() == b""


def test_the_help_has_every_command_in_a_group(grue):
    _, *groups = grue("--help").out.split("\n\nfor ")
    assert [group.partition(":")[0] for group in groups[:3]] == ["players", "hosts", "authors"]
    listed = re.findall(r"(?m)^  ([a-z-]+)  +[a-z]", "\n".join(groups))
    known = re.findall(r"[a-z-]+", grue("frolic").err.partition("choose from")[2])
    assert sorted(listed) == sorted(known)


def test_it_tells_its_version(grue):
    run = grue("--version")
    assert (run.status, run.out) == (0, f"grue {metadata.version('grue')}\n")
