"""Line editing, history and Tab, where Python has readline. On Windows it has not."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from types import ModuleType

from bot.terminal.display import is_terminal

MOST_LINES_KEPT = 500

Completer = Callable[[str], Sequence[str]]
"""Takes the line so far, and gives what could stand in place of its last word."""


class Keyboard:
    def __init__(self, readline: ModuleType) -> None:
        self._readline = readline
        self._offers: Sequence[str] = ()

    def read(self, prompt: str, completer: Completer | None) -> str:
        def offer(_: str, number: int) -> str | None:
            if number == 0:
                line = self._readline.get_line_buffer()[: self._readline.get_endidx()]
                self._offers = completer(line) if completer else ()
            return self._offers[number] if number < len(self._offers) else None

        self._readline.set_completer(offer)
        return input(prompt)

    def remember(self, line: str) -> None:
        latest = self._readline.get_history_item(self._readline.get_current_history_length())
        if line and line != latest:
            self._readline.add_history(line)


@contextmanager
def keyboard(history: Path | None = None) -> Iterator[Keyboard | None]:
    """None if lines must be read plainly. With `history`, they are kept there for next time."""
    if not (sys.stdin.isatty() and is_terminal(sys.stdout) and (readline := _readline())):
        yield None
        return
    # macOS has libedit under readline's name.
    is_libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
    readline.set_completer_delims(" ")
    readline.set_auto_history(False)
    readline.set_history_length(MOST_LINES_KEPT)
    if history:
        with suppress(OSError):  # A convenience must not stop the game.
            readline.read_history_file(history)
    try:
        yield Keyboard(readline)
    finally:
        if history:
            with suppress(OSError):
                readline.write_history_file(history)


def _readline() -> ModuleType | None:
    try:
        import readline
    except ImportError:
        return None
    return readline
