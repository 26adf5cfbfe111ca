"""Finds the messages in Python source. Babel's own extractor cannot see inside an f-string."""

import ast
from collections.abc import Iterator
from itertools import takewhile

from game.language.templates import Text

_ARGUMENTS = {
    "say": ("source",),
    "to_say": ("source",),
    "say_as": ("context", "source"),
    "to_say_as": ("context", "source"),
    "say_count": ("source", "plural"),
}
_NOTE = "Translators:"


def texts_in(code: str, file: str) -> Iterator[Text]:
    """A call that is given a variable is passed over: its text is marked where it is written."""
    lines = code.split("\n")
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        names = _ARGUMENTS.get(call.func.id, ()) if isinstance(call.func, ast.Name) else ()
        given = {
            name: str(argument.value)
            for name, argument in zip(names, call.args, strict=False)
            if isinstance(argument, ast.Constant)
        }
        if names and len(given) == len(names):
            note = _note(lines, call.args[0].lineno) or _note(lines, call.lineno)
            yield Text(given.get("context"), given["source"], note, given.get("plural"), file)


def _note(lines: list[str], number: int) -> str:
    """From the comment just above that line."""
    above = takewhile(lambda line: line.startswith("#"), map(str.strip, lines[: number - 1][::-1]))
    comment = " ".join(line.lstrip("# ") for line in reversed(list(above)))
    return comment.partition(_NOTE)[2].strip()
