"""The game's values as JSON in a `state` column, with a checksum beside it.

Their field names are therefore part of the database's format.
"""

import logging
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cached_property, lru_cache
from typing import Generic, TypeVar, get_args, get_type_hints

import msgspec
from msgspec import Struct

from bot.store.transaction import Value
from game.errors import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

STATE = "CAST(state AS BLOB), checksum"
"""The columns that `decode` takes. Damaged text may not be UTF-8."""


class DamagedRow(Exception):
    def __init__(self, table: str, key: int) -> None:
        super().__init__(f"Row {key} of the table {table} is damaged.")
        self.table = table


class StateTable(Struct, Generic[T], frozen=True, dict=True):
    name: str
    key_column: str
    kind: type[T]
    try_out: Callable[[T], object] = id
    """Raises if a value is well formed and yet makes no sense. For rows with no checksum."""
    columns: Callable[[T], Mapping[str, Value]] | None = None
    """The table's other columns that follow from the value, and so must agree with it."""
    owner_column: str = "NULL"
    """Whose row it is, if it is one player's."""

    def encode(self, value: T) -> tuple[str, int]:
        """Raises, and so undoes the step, sooner than write a row that cannot be read."""
        state = _ENCODER.encode(value)
        self.parse(state)  # Encoding looks at no types: it would write True for an int.
        return state.decode(), zlib.crc32(state)

    def parse(self, state: bytes | str) -> T:
        """With no check for damage. Unknown keys are ignored."""
        return self._decoder.decode(state)

    def decode(self, key: int, state: bytes, checksum: int | None) -> T | None:
        """A damaged row counts as none."""
        if (value := self._read(state, checksum)) is None:
            _report_once(self.name, key)
        return value

    def require(self, key: int, state: bytes, checksum: int | None) -> T:
        """For a player's own row, where counting it as none would write over it."""
        if (value := self.decode(key, state, checksum)) is None:
            raise DamagedRow(self.name, key)
        return value

    def is_sound(self, state: bytes, checksum: int | None, row: Mapping[str, Value]) -> bool:
        if checksum is not None and self.columns is None:
            return checksum == zlib.crc32(state)
        value = self._read(state, checksum)
        return value is not None and (
            not self.columns or self.columns(value).items() <= row.items()
        )

    def _read(self, state: bytes, checksum: int | None) -> T | None:
        if checksum is not None:
            return self.parse(state) if checksum == zlib.crc32(state) else None
        try:
            value = self.parse(state)
            if _has_other_keys(msgspec.json.decode(state), msgspec.to_builtins(value)):
                return None
            self.try_out(value)
        except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError, Refusal):
            return None  # The error is not logged, since it would quote players' text.
        return value

    @property
    def field_names(self) -> set[str]:
        return set(_keys_within(self.kind, set()))

    @cached_property
    def _decoder(self) -> msgspec.json.Decoder[T]:
        """Built on first use, which keeps start-up short. It takes 1 for True, and 3.0 for 3."""
        return msgspec.json.Decoder(self.kind, strict=False)


def _as_text(value: object) -> str:
    """msgspec does not know the subclasses of `str`, such as a name that carries its grammar."""
    if isinstance(value, str):
        return str(value)
    raise TypeError(f"A {type(value).__name__} cannot be stored.")


_ENCODER = msgspec.json.Encoder(enc_hook=_as_text)


def _has_other_keys(stored: object, understood: object) -> bool:
    """Whether parsing passed over a key. msgspec cannot refuse one in a dataclass."""
    if isinstance(stored, dict) and isinstance(understood, dict):
        return any(
            key not in understood or _has_other_keys(part, understood[key])
            for key, part in stored.items()
        )
    if isinstance(stored, list) and isinstance(understood, list | tuple):
        return any(map(_has_other_keys, stored, understood))
    return False


def _keys_within(kind: object, seen: set[object]) -> Iterator[str]:
    if kind in seen:
        return
    seen.add(kind)
    hints = get_type_hints(kind) if isinstance(kind, type) else {}
    if is_dataclass(kind):
        yield from (field.name for field in fields(kind))
    elif isinstance(kind, msgspec.StructMeta):
        yield from filter(None, (*kind.__struct_fields__, kind.__struct_config__.tag_field))
    for part in (*get_args(kind), *hints.values()):
        yield from _keys_within(part, seen)


@lru_cache(maxsize=256)
def _report_once(table: str, key: int) -> None:
    log.warning("%s Run grue doctor.", DamagedRow(table, key))
