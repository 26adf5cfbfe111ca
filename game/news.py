"""When a server's newspaper comes out, and which stories it has room for."""

from collections.abc import Callable, Sequence
from datetime import tzinfo
from typing import Protocol, TypeVar

from game.server_time import date_at, hour_on, next_hour

_LEAST_SECONDS_APART = 4 * 3600
"""One at 23:00 and the next at midnight would be on different days only for a lawyer."""
_MOST_SECONDS_AHEAD = 2 * 86_400
"""A time that is further off was noted by a clock that has since been put right."""
_MOST_STORIES = 4
_MOST_CHARACTERS = 400
"""With the picture and the buttons, that fills a phone's screen."""


class _Story(Protocol):
    @property
    def weight(self) -> int: ...

    @property
    def cannot_wait(self) -> bool: ...


_S = TypeVar("_S", bound=_Story)


def stories_to_print(stories: Sequence[_S], length_of: Callable[[_S], int]) -> list[_S]:
    """Heaviest first. The heaviest, and any that cannot wait, are printed even without room."""
    ranked = sorted(stories, key=lambda each: -each.weight)
    lengths = [length_of(each) for each in ranked]
    kept = {at for at, each in enumerate(ranked) if each.cannot_wait or at == 0}
    for at in range(len(ranked)):
        wider = kept | {at}
        if len(wider) <= _MOST_STORIES and sum(lengths[n] for n in wider) <= _MOST_CHARACTERS:
            kept = wider
    return [ranked[at] for at in sorted(kept)]


def next_edition(
    looked: float, printed: float | None, now: float, hour: int, zone: tzinfo
) -> float:
    """The first hour after `looked` that is free. It may be earlier today, but no earlier day."""
    last_night = hour_on(date_at(now, zone), 0, zone) - 1
    if looked > now + _MOST_SECONDS_AHEAD:
        looked = last_night
    moment = next_hour(max(looked, last_night), hour, zone)
    if printed is None or printed > now + _MOST_SECONDS_AHEAD:
        return moment
    while (
        date_at(moment, zone) <= date_at(printed, zone) or moment - printed < _LEAST_SECONDS_APART
    ):
        moment = next_hour(moment, hour, zone)
    return moment
