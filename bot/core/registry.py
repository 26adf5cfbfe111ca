"""All that one bot's features declare, by kind. It knows of no kind, so anything may ask it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeVar


class _Named(Protocol):
    @property
    def name(self) -> str: ...


class _Numbered(Protocol):
    @property
    def number(self) -> int: ...


T = TypeVar("T")
Named = TypeVar("Named", bound=_Named)
HasNumber = TypeVar("HasNumber", bound=_Numbered)


class Features:
    def __init__(self, *declarations: object) -> None:
        """One that is given twice keeps its first place."""
        self._all = {id(each): each for each in declarations}.values()
        self._by_kind: defaultdict[type, list[Any]] = defaultdict(list)
        self._indexes: dict[tuple[type, str], dict[Any, Any]] = {}
        for each in self._all:
            for kind in type(each).__mro__:
                self._by_kind[kind].append(each)

    def __iter__(self) -> Iterator[object]:
        return iter(self._all)

    def all(self, kind: type[T]) -> Sequence[T]:
        return self._by_kind[kind]

    def named(self, kind: type[Named]) -> Mapping[str, Named]:
        return self._index(kind, "name")

    def numbered(self, kind: type[HasNumber]) -> Mapping[int, HasNumber]:
        return self._index(kind, "number")

    def _index(self, kind: type, field: str) -> dict[Any, Any]:
        if (kind, field) not in self._indexes:
            index: dict[object, object] = {}
            for each in self._by_kind[kind]:
                if index.setdefault(key := getattr(each, field), each) is not each:
                    raise ValueError(f"Two features have both declared {kind.__name__} {key}.")
            self._indexes[kind, field] = index
        return self._indexes[kind, field]
