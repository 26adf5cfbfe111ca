import io
import re
import sys
import threading

import pytest

from bot.terminal import display
from bot.terminal.console import Console
from bot.terminal.display import progress, show, table, takes_colour
from tests.support.loopback.waiting import PATIENCE_SECONDS

AWKWARD = "[bold]Sir[/] [/oops] :smile: 12 https://example.com " + "long " * 30 + "\\[x]"


class Screen(io.StringIO):
    def __init__(self):
        super().__init__()
        self._written = threading.Condition()

    def isatty(self):
        return True

    def write(self, text):
        with self._written:
            self._written.notify_all()
            return super().write(text)

    @property
    def lines(self):
        """What is left to see, once the cursor has gone up and rubbed out as it was told."""
        lines = [""]
        for part in re.split(r"(\n|\x1b\[[0-9;?]*[a-zA-Z]|\r)", self.getvalue()):
            if part == "\n":
                lines.append("")
            elif part == "\x1b[1A":
                lines.pop()
            elif part == "\x1b[2K":
                lines[-1] = ""
            elif not part.startswith(("\x1b", "\r")):
                lines[-1] += part
        return lines

    def comes_to_show(self, text):
        with self._written:
            return self._written.wait_for(lambda: text in self.lines[-1], PATIENCE_SECONDS)


@pytest.fixture
def screen(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(display, "QUIET_SECONDS", 0)
    monkeypatch.setattr(display, "FRAMES_A_SECOND", 1000)
    return Screen()


def test_colour_needs_a_terminal_that_wants_it(screen, monkeypatch):
    assert (takes_colour(screen), takes_colour(io.StringIO())) == (True, False)
    for name, value, taken in (("NO_COLOR", "", True), ("NO_COLOR", "0", False)):
        monkeypatch.setenv(name, value)
        assert takes_colour(screen) is taken
    monkeypatch.delenv("NO_COLOR")
    monkeypatch.setenv("TERM", "dumb")
    assert not takes_colour(screen)


def test_progress_makes_way_for_output_and_leaves_nothing_behind(screen, monkeypatch):
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setattr(sys, "stderr", screen)

    def work():
        with progress("Thinking") as advance:
            assert screen.comes_to_show("Thinking ━")
            print("a", "row")
            show(AWKWARD)
            advance(0.5)
            assert screen.comes_to_show(" 50% ")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        work()
    assert (screen.lines, sys.stdout) == (["a row", AWKWARD, ""], screen)


def test_quick_work_leaves_the_terminal_alone(screen, monkeypatch):
    monkeypatch.setattr(display, "QUIET_SECONDS", 3600)
    monkeypatch.setattr(sys, "stderr", screen)
    with progress("Thinking") as advance:
        advance(1)
    assert screen.getvalue() == ""


def test_text_stays_text_and_a_table_stays_whole_on_a_narrow_screen(screen):
    show(AWKWARD, table([AWKWARD, "n"], [(AWKWARD, "10")]), stream=screen)
    assert screen.getvalue() == f"{AWKWARD}\n{AWKWARD}   n\n{AWKWARD}  10\n"


def test_a_pipe_is_plain_and_unwrapped_even_if_colour_is_forced(screen, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    Console(io.StringIO(), pipe := io.StringIO()).write("== Yard ==", "", f"[1] {AWKWARD}")
    assert pipe.getvalue() == f"== Yard ==\n\n[1] {AWKWARD}\n"


def test_progress_stays_out_of_a_pipe(screen, monkeypatch):
    monkeypatch.setattr(sys, "stdout", pipe := io.StringIO())
    monkeypatch.setattr(sys, "stderr", screen)
    with progress("Thinking"):
        assert screen.comes_to_show("Thinking")
        print("a row")
    monkeypatch.setattr(sys, "stderr", pipe)
    with progress("Thinking") as advance:
        advance(1)
        assert sys.stderr is pipe
    assert pipe.getvalue() == "a row\n"
