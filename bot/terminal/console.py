"""Lines in and out."""

import shutil
import textwrap
from typing import TextIO

from game.words import one_line

LONGEST_ANSWER = 1000
WIDEST = 100


class Console:
    def __init__(self, source: TextIO, output: TextIO) -> None:
        self._source = source
        self._output = output

    def say(self, *lines: str, wrap: bool = True) -> None:
        for line in lines or ("",):
            print(self._wrapped(line) if wrap else line, file=self._output)

    def ask(self, prompt: str) -> str:
        """Raises EOFError when the input ends."""
        print(prompt, end=" ", file=self._output, flush=True)
        line = rest = self._source.readline(LONGEST_ANSWER)
        if not line:
            self.say()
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
