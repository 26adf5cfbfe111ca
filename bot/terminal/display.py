"""Colour and progress, for a person at a terminal. A pipe or a file gets neither."""

import os
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from enum import StrEnum
from typing import Any, TextIO, cast

QUIET_SECONDS = 1.0
_SECONDS_A_FRAME = 0.2
_BAR = 20


class Style(StrEnum):
    """In the terminal's own palette, so that they suit its background."""

    HEADING = "1"
    TITLE = "1;32"
    NUMBER = "36"
    REFUSAL = "33"


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def takes_colour(stream: TextIO) -> bool:
    # Windows' older console would print the codes.
    understood = os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ
    return is_terminal(stream) and understood and not os.environ.get("NO_COLOR")


def styled(text: str, code: str) -> str:
    """Only for a stream that `takes_colour`."""
    return f"\x1b[{code}m{text}\x1b[0m"


@contextmanager
def progress(doing: str, *, until_output: bool = False) -> Iterator[Callable[[float], None]]:
    """Whenever the work has been silent for a second, a line on stderr shows that it goes on.

    Work that knows what share of it is done can pass that to the function, and gets a bar.
    It may print as usual, but must not ask for input.
    """
    if not is_terminal(sys.stderr):
        yield lambda _: None
        return
    line = _StatusLine(doing, sys.stderr, until_output)
    out, err = (cast(TextIO, _Sharing(line, stream)) for stream in (sys.stdout, sys.stderr))
    line.start()
    try:
        with redirect_stdout(out), redirect_stderr(err):
            yield line.reach
    finally:
        line.finish()


class _StatusLine(threading.Thread):
    def __init__(self, doing: str, terminal: TextIO, until_output: bool) -> None:
        super().__init__(daemon=True)
        self._doing, self._terminal, self._until_output = doing, terminal, until_output
        self._began = self._last_output = time.monotonic()
        self._share: float | None = None
        self._shown = 0
        self._in_mid_line = False
        self._turn = threading.RLock()
        self._finished = threading.Event()

    def reach(self, share: float) -> None:
        self._share = share

    def run(self) -> None:
        while not self._finished.wait(_SECONDS_A_FRAME):
            with self._turn:
                is_quiet = time.monotonic() - self._last_output >= QUIET_SECONDS
                if is_quiet and not self._in_mid_line and not self._finished.is_set():
                    self._show(self._text()[: shutil.get_terminal_size().columns - 1])

    def finish(self) -> None:
        self._finished.set()
        self.join()
        self._show("")

    def make_way(self, stream: TextIO, text: str) -> int:
        with self._turn:
            self._show("")
            if self._until_output:
                self._finished.set()
            if text and stream.isatty():
                self._last_output, self._in_mid_line = time.monotonic(), not text.endswith("\n")
            return stream.write(text)

    def _text(self) -> str:
        seconds = f"{time.monotonic() - self._began:.0f} s"
        if self._share is None:
            return f"{self._doing}... {seconds}"
        return (
            f"{self._doing} [{'#' * int(_BAR * self._share):-<{_BAR}}] {self._share:.0%}, {seconds}"
        )

    def _show(self, text: str) -> None:
        if text or self._shown:
            with suppress(OSError):  # The window has been closed.
                self._terminal.write(f"\r{text:{self._shown}}\r")
                self._terminal.flush()
        self._shown = len(text)


class _Sharing:
    """A stream that rubs the status line out before it writes."""

    def __init__(self, line: _StatusLine, stream: TextIO) -> None:
        self._line, self._stream = line, stream

    def write(self, text: str) -> int:
        return self._line.make_way(self._stream, text)

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self._stream, name)
