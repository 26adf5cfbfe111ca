"""Time for which the game could not be reached, and how it is given back."""

from collections.abc import Iterable

from msgspec import Struct

LEAST_SECONDS = 3600
"""A shorter outage moves nothing."""

Outage = tuple[float, float]
"""When it began, and when it ended."""


class Downtime(Struct, frozen=True):
    outages: tuple[Outage, ...] = ()
    """In order, and apart."""

    @classmethod
    def of(cls, outages: Iterable[Outage]) -> "Downtime":
        """Time that was lost for two reasons at once counts once."""
        apart: list[Outage] = []
        for began, ended in sorted(outages):
            if apart and began <= apart[-1][1]:
                apart[-1] = apart[-1][0], max(ended, apart[-1][1])
            elif began < ended:
                apart.append((began, ended))
        return cls(tuple(apart))

    @property
    def lasting(self) -> "Downtime":
        """Without one that is still going on, until it is long enough to be sure to count."""
        return Downtime(tuple(each for each in self.outages if each[1] - each[0] >= LEAST_SECONDS))

    def lost(self, since: float, until: float) -> float:
        return sum(max(0, min(ended, until) - max(began, since)) for began, ended in self.outages)

    def extended(self, since: float, due: float) -> float:
        """When something that began at `since`, and was due at `due`, has had all of its time."""
        for began, ended in self.outages:
            if began < due:
                due += max(0, ended - max(began, since))
        return due
