"""Words a validation error for the world's author."""

import typing

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from game.words import clip, did_you_mean, listed, one_line, quoted
from game.world.fields import KeyPath, Mistakes
from game.world.model import World

_WANTED = {
    "string_type": "text in quotes",
    "int_type": "a whole number, without quotes",
    "float_type": "a number, without quotes",
    "finite_number": "an ordinary number",
    "bool_type": "true or false, without quotes",
    "list_type": "a list in [square brackets]",
    "dict_type": "a table",
    "model_type": "a table",
}


def key_path(location: KeyPath) -> str:
    """As in rooms.porch.exits[2].to, with lists counted from 1."""
    path = ""
    for part in location:
        if isinstance(part, int):
            path += f"[{part + 1}]"
        elif part != "[key]":
            path += "." + clip(one_line(part), 64)
    return path.removeprefix(".")


def explain(error: ErrorDetails) -> list[tuple[KeyPath, str]]:
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, Mistakes):
        return [((*error["loc"], *below), problem) for below, problem in cause.found]
    return [(error["loc"], _problem(error))]


def _problem(error: ErrorDetails) -> str:
    limits = error.get("ctx", {})
    match error["type"]:
        case "missing":
            return "is missing."
        case "value_error":
            return str(limits["error"])
        case "extra_forbidden":
            *table, key = error["loc"]
            keys = _keys_of(tuple(table))
            hint = did_you_mean(str(key), keys) or f" The keys here are {listed(keys)}."
            return f"is not a known key.{hint}"
        case "greater_than_equal":
            return f"must be at least {limits['ge']:,.0f}, not {error['input']}."
        case "less_than_equal":
            return f"must be at most {limits['le']:,.0f}, not {error['input']}."
        case "too_long":
            return f"has {len(error['input']):,} entries; the limit is {limits['max_length']:,}."
        case "literal_error":
            return f"must be {limits['expected']}, not {quoted(error['input'])}."
        case "too_short":
            return "must not be empty."
        case kind if kind in _WANTED:
            return f"must be {_WANTED[kind]}, not {quoted(error['input'])}."
        case _:
            return f"{error['msg']}."


def _keys_of(location: KeyPath) -> list[str]:
    """The keys that the table at this location may have."""
    model: type[BaseModel] = World
    parts = iter(location)
    for part in parts:
        if isinstance(part, str):
            annotation = model.model_fields[part].annotation
            if typing.get_origin(annotation) is dict:
                next(parts)  # An id, which could be mistaken for a key.
            model = _table_in(annotation) or model
    return list(model.model_fields)


def _table_in(annotation: object) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_table_in, typing.get_args(annotation))), None)
