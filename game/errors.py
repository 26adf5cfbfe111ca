"""The two ways the game says no. Both carry plain text that is fit to show as it is."""

from collections.abc import Iterable

MOST_PROBLEMS_SHOWN = 100


class Refusal(Exception):
    """A player asked for something that cannot be done. Nothing has changed."""


class BadFile(Exception):
    """A file cannot be used. Each problem says where it is and what is wrong."""

    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = tuple(problems)
        lines = list(self.problems[:MOST_PROBLEMS_SHOWN])
        if unshown := len(self.problems) - len(lines):
            lines.append(f"... and {unshown} more.")
        super().__init__("\n".join(lines))
