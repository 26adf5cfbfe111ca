"""Lines in and out."""

import shutil
import textwrap
from typing import TextIO

from rich.text import Text

from bot.terminal.display import Emphasis, show
from bot.terminal.keyboard import Completer, Keyboard
from game.words import one_line

LONGEST_ANSWER = 1000
WIDEST = 100

_STANDS_OUT = {
    r"(?m)^== .+ ==": Emphasis.TITLE,
    r"(?m)^\w.*:$": Emphasis.HEADING,
    r"\[[0-9]+\]": Emphasis.NUMBER,
}


class Console:
    def __init__(self, source: TextIO, output: TextIO, keyboard: Keyboard | None = None) -> None:
        self._source = source
        self._output = output
        self._keyboard = keyboard

    def write(self, *lines: str, wrap: bool = True, style: Emphasis | None = None) -> None:
        plain = "\n".join(lines)
        text = Text(self._wrapped(plain) if wrap else plain, style or "")
        if not style:
            for pattern, emphasis in _STANDS_OUT.items():
                text.highlight_regex(pattern, emphasis)
        show(text, stream=self._output)

    def ask_for_action(self, completer: Completer) -> str:
        """Only these lines go in the history: a "yes" or a "2" would be of no use there."""
        self.write()
        line = self.ask(">", completer)
        if self._keyboard:
            self._keyboard.remember(line)
        return line

    def ask(self, prompt: str, completer: Completer | None = None) -> str:
        """Raises EOFError when the input ends."""
        if self._keyboard:
            try:
                return one_line(self._keyboard.read(f"{prompt} ", completer)[:LONGEST_ANSWER])
            except (EOFError, KeyboardInterrupt):
                self.write()
                raise
        print(prompt, end=" ", file=self._output, flush=True)
        line = rest = self._source.readline(LONGEST_ANSWER)
        if not line:
            self.write()
            raise EOFError
        while rest and not rest.endswith("\n"):
            rest = self._source.readline(LONGEST_ANSWER)
        answer = one_line(line)
        if not self._source.isatty():
            # A keyboard echoes by itself. This makes a piped game read the same.
            print(answer, file=self._output)
        return answer

    def _wrapped(self, text: str) -> str:
        if not self._output.isatty():
            return text
        width = min(shutil.get_terminal_size().columns, WIDEST)
        return "\n".join(
            textwrap.fill(
                line,
                width,
                subsequent_indent=" " * (len(line) - len(line.lstrip())),
                break_long_words=False,
            )
            for line in text.split("\n")
        )
