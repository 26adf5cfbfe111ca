"""The treasures that have been found, kept in order so that choosing one need not look at all."""

from bisect import bisect_left, insort
from collections.abc import Collection, Iterable, Iterator

from game.world.model import World
from game.world.things import LINT_ID, Treasure


def modifier(treasure: Treasure) -> int:
    return treasure.weapon.damage_modifier if treasure.weapon else 0


def unbettered(world: World, gear: Iterable[str]) -> list[str]:
    """Without any that an earlier one equals both as a weapon and as armour."""
    kept: dict[str, tuple[int, int]] = {}
    for name in gear:
        damage, armour = modifier(world.treasures[name]), world.treasures[name].armour
        if not any(d >= damage and a >= armour for d, a in kept.values()):
            kept[name] = damage, armour
    return list(kept)


class Finds:
    """Each list has the ids of those that can be lifted, lightest first, and then by id."""

    def __init__(self, world: World, overlooking: Collection[str]) -> None:
        self._world = world
        self._considered = {LINT_ID, *overlooking}
        self.liftable: list[str] = []
        self.lights: list[str] = []
        self.gear: list[str] = []
        self.unbettered_gear: list[str] = []

    def add(self, names: Iterable[str]) -> None:
        for name in set(names) - self._considered:
            self._considered.add(name)
            if self._world.can_lift((treasure := self._world.treasures[name]).weight):
                insort(self.liftable, name, key=self._rank)
                if treasure.light:
                    insort(self.lights, name, key=self._rank)
                if treasure.weapon or treasure.armour:
                    insort(self.gear, name, key=self._rank)
                    insort(self.unbettered_gear, name, key=self._rank)
                    self.unbettered_gear = unbettered(self._world, self.unbettered_gear)

    def weighing_at_least(self, weight: float) -> Iterator[str]:
        first = bisect_left(self.liftable, (weight, ""), key=self._rank)
        return (self.liftable[at] for at in range(first, len(self.liftable)))

    def _rank(self, name: str) -> tuple[float, str]:
        return self._world.treasures[name].weight, name
