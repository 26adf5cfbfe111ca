"""Breadth-first search, of rooms or of zones."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

_Node = TypeVar("_Node", bound=Hashable)


def spread(first: Iterable[_Node], onward: Callable[[_Node], Iterable[_Node]]) -> Iterator[_Node]:
    """Nearest first. It looks no further than it is asked to."""
    queue = list(dict.fromkeys(first))
    found = set(queue)
    yield from queue
    for node in queue:
        for other in onward(node):
            if other not in found:
                found.add(other)
                queue.append(other)
                yield other
