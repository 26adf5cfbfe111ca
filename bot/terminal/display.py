"""Colour, tables and progress. A pipe or a file gets the same text, plain and unwrapped."""

import os
import sys
import threading
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import StrEnum
from typing import TextIO

from rich.console import Console, RenderableType, detect_legacy_windows
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn
from rich.table import Table
from rich.text import Text

QUIET_SECONDS = 1.0
FRAMES_A_SECOND = 5
_WIDER_THAN_ANY_TABLE = 100_000


class Emphasis(StrEnum):
    """In the terminal's own palette, so that they suit its background."""

    HEADING = "bold"
    TITLE = "bold green"
    NUMBER = "cyan"
    REFUSAL = "yellow"


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def takes_colour(stream: TextIO) -> bool:
    return is_terminal(stream) and not (os.environ.get("NO_COLOR") or detect_legacy_windows())


def show(*parts: RenderableType, stream: TextIO | None = None) -> None:
    """Each on lines of its own, and whole: a narrow terminal folds a row, and loses no figure."""
    stream = stream or sys.stdout
    console = _console(stream, _WIDER_THAN_ANY_TABLE)
    # By way of print, since rich would write over the progress bar, and exit 1 on a closed pipe.
    with console.capture() as captured:
        for part in parts:
            console.print(part)
    for line in captured.get().split("\n")[:-1]:
        print(line.rstrip(" "), file=stream)


def table(
    headings: Sequence[str],
    rows: Iterable[Sequence[str | Text]],
    *,
    words: Container[int] = (0,),
    gap: int = 2,
) -> Table:
    """The columns of `words` are aligned to the left, and the rest, of figures, to the right."""
    made = Table(box=None, padding=(0, 0, 0, gap), pad_edge=False, header_style=None)
    for at, heading in enumerate(headings):
        made.add_column(heading, justify="left" if at in words else "right")
    for row in rows:
        made.add_row(*row)
    return made


@contextmanager
def progress(doing: str) -> Iterator[Callable[[float], None]]:
    """Once the work has taken a second, a bar on stderr shows that it goes on.

    Work that knows what share of it is done can pass that to the function.
    It may print as usual, but must not ask for input.
    """
    if not is_terminal(sys.stderr):
        yield lambda _: None
        return
    bar = Progress(
        TextColumn(doing, markup=False),
        BarColumn(20),
        TaskProgressColumn(),
        TextColumn("{task.elapsed:.0f} s"),
        console=_console(sys.stderr),
        refresh_per_second=FRAMES_A_SECOND,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )
    task = bar.add_task(doing, total=None)
    delay = threading.Timer(QUIET_SECONDS, bar.start)
    delay.start()
    try:
        yield lambda share: bar.update(task, total=1, completed=share)
    finally:
        delay.cancel()
        delay.join()
        with suppress(OSError):  # The window has been closed.
            bar.stop()


def _console(stream: TextIO, width: int | None = None) -> Console:
    """It finds no markup, emoji codes or things to highlight in text, which may be a user's."""
    return Console(
        file=stream,
        width=width,
        force_terminal=is_terminal(stream),
        color_system="256" if takes_colour(stream) else None,
        soft_wrap=True,
        markup=False,
        emoji=False,
        highlight=False,
    )
