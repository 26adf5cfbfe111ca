import io
import sys
import threading

import pytest

from bot.terminal import display
from bot.terminal.display import progress, takes_colour
from tests.support.loopback.waiting import PATIENCE_SECONDS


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
        """What is left to see, after each return has written over its line."""
        lines = []
        for line in self.getvalue().split("\n"):
            shown = ""
            for part in line.split("\r"):
                shown = part + shown[len(part) :]
            lines.append(shown.rstrip())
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
    monkeypatch.setattr(display, "_SECONDS_A_FRAME", 0.001)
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
            assert screen.comes_to_show("Thinking... ")
            print("a", "row")
            advance(0.5)
            assert screen.comes_to_show("Thinking [##########----------] 50%")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        work()
    assert (screen.lines, sys.stdout) == (["a row", ""], screen)


def test_progress_can_end_with_the_first_output(screen, monkeypatch):
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setattr(sys, "stderr", screen)
    before = set(threading.enumerate())
    with progress("Starting", until_output=True):
        (drawing,) = set(threading.enumerate()) - before
        assert screen.comes_to_show("Starting")
        print("Ready")
        drawing.join(PATIENCE_SECONDS)
        assert screen.lines == ["Ready", ""]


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
