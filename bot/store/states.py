"""The game's values as JSON in a `state` column, with a checksum beside it.

Their field names are therefore part of the database's format.
"""

import json
import logging
import re
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from bot.store.transaction import Value

log = logging.getLogger(__name__)

T = TypeVar("T")

STATE = "CAST(state AS BLOB), checksum"
"""The columns that `decode` takes. Damaged text may not be UTF-8."""


class DamagedRow(Exception):
    def __init__(self, table: str, key: int) -> None:
        super().__init__(f"Row {key} of the table {table} is damaged.")
        self.table = table


@dataclass(frozen=True)
class StateTable(Generic[T]):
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
        state = self._adapter.dump_json(value)
        return state.decode(), zlib.crc32(state)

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
            return self._adapter.validate_json(state) if checksum == zlib.crc32(state) else None
        try:
            value = self._adapter.validate_json(state, extra="forbid")
            self.try_out(value)
        except (ValueError, LookupError, TypeError, ArithmeticError):
            return None  # The error is not logged, since it would quote players' text.
        return value

    @property
    def field_names(self) -> set[str]:
        return set(re.findall(r'"([a-z_]+)":', json.dumps(self._adapter.json_schema())))

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        """Built on first use, which keeps start-up short."""
        return TypeAdapter(self.kind)


@lru_cache(maxsize=256)
def _report_once(table: str, key: int) -> None:
    log.warning("%s Run grue doctor.", DamagedRow(table, key))
