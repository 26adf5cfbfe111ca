"""History, Tab and colour, with the real program in a pseudo-terminal."""

import os
import re
import select
import subprocess
import sys
from contextlib import contextmanager

import pytest

from bot.terminal.completing import for_action, for_names
from game.world.loading import load_world
from tests.support import FIXTURES, ROOT
from tests.support.loopback.waiting import PATIENCE_SECONDS
from tests.support.worlds import arrive

UP = "\x1b[A"
WORLD = FIXTURES / "yard.toml"


@contextmanager
def terminal(folder, *arguments, first="", **settings):
    """Gives a function that types, and returns what is shown up to the text that it awaits."""
    ours, theirs = pytest.importorskip("pty").openpty()
    script = f"import sys\n{first}\nfrom bot.cli import main\nsys.exit(main())"
    environment = {"PYTHONPATH": str(ROOT), "WORLD_PATH": str(WORLD), "TERM": "xterm", **settings}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    command = [sys.executable, "-c", script, *arguments]
    process = subprocess.Popen(command, cwd=folder, env=environment, **streams)

    def type_in(keys, awaited="\n> "):
        os.write(ours, keys.encode())
        shown = b""
        while awaited.encode() not in shown:
            assert select.select([ours], [], [], PATIENCE_SECONDS)[0], shown
            shown += os.read(ours, 4096)
        return shown.decode()

    try:
        yield type_in
        assert process.wait(PATIENCE_SECONDS) == 0
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)


@pytest.mark.full
def test_tab_completes_and_the_history_outlasts_the_game(tmp_path):
    pytest.importorskip("readline")
    with terminal(tmp_path, "play") as type_in:
        assert "\x1b[1;32m== Yard ==\x1b[0m" in type_in("")
        type_in("exa\t\n", "Examine which? ")
        assert "Lint" in type_in("li\t\n")
        assert "\x1b[33mSorry" in type_in("xyzzy\n")
        type_in("\x04", "Goodbye")
    with terminal(tmp_path, "play", NO_COLOR="1") as type_in:
        shown = type_in("") + type_in(f"{UP}\n") + type_in(f"{UP}{UP}\n", "Examine which? ")
        type_in("quit\n", "Goodbye")
    assert '"xyzzy" is not an action' in shown
    assert "\x1b[0m" not in shown


def test_the_game_runs_without_readline(tmp_path):
    with terminal(tmp_path, "play", "--new", first="sys.modules['readline'] = None") as type_in:
        type_in("")
        assert "In your backpack" in type_in("i\n")
        type_in("quit\n", "Goodbye")
    assert list(tmp_path.iterdir()) == []


def test_a_search_shows_a_bar_and_then_a_heat_map(tmp_path):
    (tmp_path / "a.csv").write_text("weapon,hit,cost\na,45,50\nb,20,10\nc,3,10\nd,30,40\n")
    hurry = "import bot.terminal.display as d; d.QUIET_SECONDS = 0; d.FRAMES_A_SECOND = 1000"
    with terminal(tmp_path, "balance", "a.csv", "--suggest", first=hurry) as type_in:
        shown = type_in("", "ARMOURY_PATH")
    assert re.search("grue balance .*━.*[0-9]%", shown)
    assert "48;5;231m  50.0 " in shown


@pytest.mark.parametrize(
    ("typed", "offers"),
    [
        ("", ["brass key", "brass lamp", "lamp oil"]),
        ("BR", ["brass key", "brass lamp"]),
        ("the brass ", ["key", "lamp"]),
        ("la", ["lamp oil"]),
        ("ke", ["key"]),
        ("brass key ", []),
        ("x", []),
    ],
)
def test_a_name_is_completed_from_its_start_or_else_from_any_word(typed, offers):
    assert for_names(["a brass key", "the Brass lamp", "lamp oil", "lamp oil"], typed) == offers


def test_each_action_is_offered_what_it_can_take_and_no_hidden_name():
    scene = arrive(load_world())

    def offers(line):
        return for_action(scene, ["go", "grab", "look"], line)

    assert offers(" G") == ["go ", "grab "]
    assert offers("pick up st") == offers("swap lint for st") == ["stale baguette"]
    assert offers("look at ke") == offers("use lint on k") == ["kevin the pigeon"]
    assert offers("drop ") == ["lint"]
    assert "turnstile" in offers("go ")
    assert offers("travel ") == ["ticket hall"]
    assert offers("answer ") == offers("xyzzy ") == []
