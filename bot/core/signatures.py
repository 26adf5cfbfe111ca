"""A function's typed arguments as whole numbers, which is how controls and notices store them."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import Any

from msgspec import Struct

HIGHEST_NUMBER = 2**63 - 1
"""That SQLite can hold."""


class WrongArguments(Exception):
    pass


class Numbered:
    """Annotates a type with a number for each of its values. A released one never changes."""

    def __init__(self, values: Mapping[int, object]) -> None:
        self.values = dict(values)
        self.numbers = {value: number for number, value in values.items()}


class Argument(Struct, frozen=True):
    name: str
    numbered: Numbered | None
    """None for a plain number."""
    default: object = inspect.Parameter.empty

    @property
    def is_optional(self) -> bool:
        return self.default is not inspect.Parameter.empty


class Signature:
    def __init__(
        self, function: Callable[..., object], leading: Sequence[Argument] = (), context: int = 1
    ) -> None:
        """The function's first `context` parameters are not stored."""
        parameters = list(inspect.signature(function, eval_str=True).parameters.values())
        self.arguments = [*leading, *map(_argument, parameters[context:])]
        self._required = sum(not argument.is_optional for argument in self.arguments)
        self._is_all_plain = not any(argument.numbered for argument in self.arguments)

    def encode(self, values: Sequence[Any], named: Mapping[str, Any]) -> tuple[int, ...]:
        if named:
            rest = self.arguments[len(values) :]
            values = [*values, *(named.get(each.name, each.default) for each in rest)]
        if self._is_all_plain:
            return tuple(values)
        return tuple(
            argument.numbered.numbers[value] if argument.numbered else value
            for argument, value in zip(self.arguments, values, strict=False)
        )

    def decode(self, numbers: Sequence[int]) -> list[Any]:
        if not self._required <= len(numbers) <= len(self.arguments):
            raise WrongArguments
        if any(number > HIGHEST_NUMBER for number in numbers):
            raise WrongArguments
        try:
            return [
                argument.numbered.values[number] if argument.numbered else number
                for argument, number in zip(self.arguments, numbers, strict=False)
            ]
        except KeyError:
            raise WrongArguments from None


def _argument(parameter: inspect.Parameter) -> Argument:
    kind = parameter.annotation
    numbered = next(iter(getattr(kind, "__metadata__", ())), None)
    if kind is bool:
        numbered = Numbered({0: False, 1: True})
    elif isinstance(kind, type) and issubclass(kind, IntEnum):
        numbered = Numbered({member.value: member for member in kind})
    if kind is not int and not isinstance(numbered, Numbered):
        raise TypeError(f"{parameter} must be an int, a bool, an IntEnum, or Numbered.")
    return Argument(parameter.name, numbered, parameter.default)
