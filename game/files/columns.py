"""The kinds of figure that a table or a prompt can ask for, and how each is read."""

import re
import unicodedata
from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal

from game.words import listed, one_line, quoted

# Decimal alone would also take 1_000 and other scripts' digits, and would refuse 5,0.
_NUMBER = re.compile(
    r"[+-]?(?:[0-9]{1,12}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})(?:[eE][+-]?[0-9]{1,2})?"
)
MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.strip().removesuffix("%")))


@dataclass(frozen=True)
class Column(ABC):
    name: str
    _: KW_ONLY
    default: str | int | None = None
    aliases: tuple[str, ...] = ()

    @property
    @abstractmethod
    def wanted(self) -> str:
        """Completes "It is not ..."."""

    @abstractmethod
    def _read(self, text: str) -> str | int:
        """Raises ValueError with what is wrong with it, as in "is not a name"."""

    def _tidied(self, typed: str) -> str:
        return one_line(typed)

    def parse(self, typed: str) -> str | int:
        """Raises ValueError with the cause."""
        if not (text := self._tidied(typed)):
            if self.default is None:
                raise ValueError(f"it is empty, and needs {self.wanted}")
            return self.default
        try:
            return self._read(text)
        except ValueError as cause:
            raise ValueError(f"{quoted(typed)} {cause}") from None


@dataclass(frozen=True)
class Text(Column):
    longest: int

    @property
    def wanted(self) -> str:
        return "a name"

    def _read(self, text: str) -> str:
        if len(text) > self.longest:
            raise ValueError(f"is longer than {self.longest} characters")
        return text


@dataclass(frozen=True)
class Whole(Column):
    low: int
    high: int
    percentage: bool = False

    @property
    def wanted(self) -> str:
        kind = "percentage" if self.percentage else "number"
        return f"a whole {kind} from {self.low} to {self.high}"

    def _read(self, text: str) -> int:
        number = self._number(text)
        if number != int(number) or not self.low <= number <= self.high:
            raise ValueError(f"is not {self.wanted}")
        return int(number)

    def _tidied(self, typed: str) -> str:
        # A leading apostrophe is how spreadsheets mark a cell as text.
        return unicodedata.normalize("NFKC", one_line(typed)).replace("−", "-").lstrip("'")

    def _number(self, text: str) -> Decimal:
        digits = text.removesuffix("%").rstrip() if self.percentage else text
        if not _NUMBER.fullmatch(digits):
            raise ValueError(f"is not {self.wanted}")
        if MAYBE_THOUSANDS.fullmatch(text):
            raise ValueError(
                f"could hold decimals or thousands; write {self.wanted} with no separator"
            )
        number = Decimal(digits.replace(",", "."))
        if self.percentage and digits == text and 0 < number < 1:
            raise ValueError(
                f"could mean {number:f}% or {(number * 100).normalize():f}%; write {self.wanted}"
            )
        return number


@dataclass(frozen=True)
class OneOf(Column):
    options: tuple[str, ...]
    """In lower case."""

    @property
    def wanted(self) -> str:
        return listed(self.options, "or")

    def _read(self, text: str) -> str:
        if (option := text.casefold()) not in self.options:
            raise ValueError(f"is not {self.wanted}")
        return option
