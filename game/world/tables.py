"""What every table of a world file is, and how cattrs reads one, finding all its mistakes at once.

A field's annotation says how it is read: each function in `Annotated` takes the value, and returns
it tidied or raises ValueError. They run in order once the type is right, except for `First` ones.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    Self,
    TypedDict,
    dataclass_transform,
    get_args,
    get_origin,
)

import msgspec
from cattrs import ClassValidationError, Converter, IterableValidationError
from cattrs.cols import list_structure_factory, mapping_structure_factory
from cattrs.errors import ForbiddenExtraKeysError

from game.language.speech import say_as
from game.words import did_you_mean, listed, quoted
from game.world.objections import Objection, words_of

KeyPath = tuple[str | int, ...]
Mistake = tuple[KeyPath, str]
Content = dict[str, Any]
"""A table as its file spells it."""

_Hook = Callable[[Any, Any], Any]
_WANTED = {
    str: "text in quotes",
    int: "a whole number, without quotes",
    float: "a number, without quotes",
    bool: "true or false, without quotes",
    list: "a list in [square brackets]",
    dict: "a table",
}


class Mistakes(ValueError):
    """Several at once, each with its key path below the table being read."""

    def __init__(self, found: list[Mistake]) -> None:
        super().__init__("; ".join(problem for _, problem in found))
        self.found = found


class First(NamedTuple):
    """A step that sees the value as it was written, which may be of any type."""

    step: Callable[[Any], object]


class _ByKeyword(msgspec.StructMeta):
    """Lets a required key follow an optional one. No Struct inherits that."""

    def __new__(cls, *definition: Any, **options: Any) -> "_ByKeyword":  # noqa: ANN401
        return super().__new__(cls, *definition, kw_only=True, **options)


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(msgspec.field,))
class WorldTable(msgspec.Struct, metaclass=_ByKeyword, frozen=True, omit_defaults=True):
    """A table of a world file. The field names are its keys."""

    @classmethod
    def read(cls, content: object) -> Self:
        """Raises `Mistakes`."""
        try:
            table = cls(**_converter().structure(_of_type(content, dict), _keys_of(cls)))
        except (ValueError, ClassValidationError) as error:
            raise Mistakes(list(_mistakes_in(error))) from None
        if found := list(table.mistakes()):
            raise Mistakes(found)
        return table

    def mistakes(self) -> Iterator[Mistake]:
        """What is wrong between its keys, once each is right by itself."""
        yield from ()

    def as_content(self) -> Content:
        content: Content = msgspec.to_builtins(self, enc_hook=str)
        return content

    def as_json(self) -> str:
        return msgspec.json.encode(self, enc_hook=str).decode()


@cache
def _keys_of(table: type[WorldTable]) -> Any:  # noqa: ANN401
    """cattrs knows nothing of Structs, but it can read their keys as a TypedDict."""
    keys = {
        key.name: key.type if key.required else NotRequired[key.type]
        for key in msgspec.structs.fields(table)
    }
    return TypedDict(table.__name__, keys)  # type: ignore[operator]


@cache
def _converter() -> Converter:
    """Left to itself, cattrs would take "3" for a number, and any text for a list of letters."""
    converter = Converter(forbid_extra_keys=True)
    for plain in (str, int, float, bool):
        converter.register_structure_hook(plain, _of_type)
    converter.register_structure_hook(WorldTable, lambda content, table: table.read(content))
    factories: dict[object, Callable[[Any], _Hook]] = {
        Literal: lambda _: _of_type,
        list: lambda kind: _only(list, list_structure_factory(kind, converter)),
        dict: lambda kind: _only(dict, mapping_structure_factory(kind, converter)),
        Annotated: lambda kind: _in_steps(kind, converter.get_structure_hook(kind.__origin__)),
    }
    converter.register_structure_hook_factory(
        lambda kind: get_origin(kind) in factories, lambda kind: factories[get_origin(kind)](kind)
    )
    return converter


def _of_type(value: object, kind: Any) -> Any:  # noqa: ANN401
    try:
        return value if type(value) is kind else msgspec.convert(value, kind)
    except msgspec.ValidationError:
        wanted = _WANTED.get(kind) or listed([repr(each) for each in get_args(kind)], "or")
        raise ValueError(f"must be {wanted}, not {quoted(value)}.") from None


def _only(shape: type, hook: _Hook) -> _Hook:
    return lambda value, kind: hook(_of_type(value, shape), kind)


def _in_steps(annotated: object, hook: _Hook) -> _Hook:
    kind, *extras = get_args(annotated)
    steps = [
        *(extra.step for extra in extras if isinstance(extra, First)),
        lambda value: hook(value, kind),
        *(extra for extra in extras if not isinstance(extra, First)),
    ]

    def read(value: object, _: object) -> object:
        for step in steps:
            value = step(value)
        return value

    return read


def _mistakes_in(error: Exception, at: KeyPath = ()) -> Iterator[Mistake]:
    match error:
        case ClassValidationError():
            by_key, others = error.group_exceptions()
            for each, key in by_key:
                yield from _mistakes_in(each, (*at, key.name))
            for each in others:
                yield from _mistakes_in(each, at)
        case IterableValidationError():
            for each, entry in error.group_exceptions()[0]:
                yield from _mistakes_in(each, (*at, entry.index))
        case ForbiddenExtraKeysError():
            keys = list(error.cl.__annotations__)
            for unknown in sorted(error.extra_fields):
                hint = did_you_mean(unknown, keys) or f" The keys here are {listed(keys)}."
                yield (*at, unknown), f"is not a known key.{hint}"
        case Mistakes():
            yield from (((*at, *below), problem) for below, problem in error.found)
        case ValueError():
            yield at, words_of(error)
        case KeyError():
            yield at, Objection(lambda: say_as("objection", "is missing."))
        case RecursionError():
            yield at, "is nested too deeply."
        case _:
            raise error
