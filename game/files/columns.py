"""The kinds of figure that a table or a prompt can ask for, and how each is read."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from game.words import listed, one_line, quoted

_NUMBER = re.compile(
    r"[+-]?(?:[0-9]{1,12}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})(?:[eE][+-]?[0-9]{1,2})?"
)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.strip().removesuffix("%")))


@dataclass(frozen=True)
class Text:
    name: str
    longest: int
    default: str | None = None
    aliases: tuple[str, ...] = ()

    def parse(self, typed: str) -> str:
        text = one_line(typed)
        if not text:
            if self.default is None:
                raise ValueError("it is empty, and needs a name")
            return self.default
        if len(text) > self.longest:
            raise ValueError(f"{quoted(text)} is longer than {self.longest} characters")
        return text


@dataclass(frozen=True)
class Whole:
    name: str
    low: int
    high: int
    default: int | None = None
    aliases: tuple[str, ...] = ()
    percentage: bool = False

    @property
    def wanted(self) -> str:
        kind = "percentage" if self.percentage else "number"
        return f"a whole {kind} from {self.low} to {self.high}"

    def parse(self, typed: str) -> int:
        # A leading apostrophe is how spreadsheets mark a cell as text.
        text = unicodedata.normalize("NFKC", one_line(typed)).replace("−", "-").lstrip("'")
        if not text:
            if self.default is None:
                raise ValueError(f"it is empty, and needs {self.wanted}")
            return self.default
        digits = text.removesuffix("%").rstrip() if self.percentage else text
        if not _NUMBER.fullmatch(digits):
            raise ValueError(f"{quoted(typed)} is not {self.wanted}")
        if _MAYBE_THOUSANDS.fullmatch(digits) and digits == text:
            raise ValueError(
                f"{quoted(typed)} could hold decimals or thousands; write {self.wanted} "
                "with no separator"
            )
        number = Decimal(digits.replace(",", "."))
        if self.percentage and digits == text and 0 < number < 1:
            raise ValueError(
                f"{quoted(typed)} could mean {number:f}% or {(number * 100).normalize():f}%; "
                f"write {self.wanted}"
            )
        if number != int(number) or not self.low <= number <= self.high:
            raise ValueError(f"{quoted(typed)} is not {self.wanted}")
        return int(number)


@dataclass(frozen=True)
class Choice:
    name: str
    options: tuple[str, ...]
    default: str
    aliases: tuple[str, ...] = ()

    @property
    def wanted(self) -> str:
        return listed(self.options, "or")

    def parse(self, typed: str) -> str:
        text = one_line(typed) or self.default
        for option in self.options:
            if option.casefold() == text.casefold():
                return option
        raise ValueError(f"{quoted(typed)} is not {self.wanted}")


Column = Text | Whole | Choice
