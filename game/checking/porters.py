"""Gets treasures to where they are wanted: simply, or by a search if gates are in the way."""

from collections.abc import Callable, Iterable, Sequence

from game.checking.packing import (
    LEAST_FAIR_CHANCE,
    best_gear,
    can_carry,
    could_get_to,
    each_that_suits,
    fair_kits,
)
from game.checking.player import Player
from game.exploring.errands import NO_GATES, Budget, Errand, Planner, Swap, TooLarge
from game.world.model import Link
from game.world.things import Monster, Treasure

MOST_STATES = 200_000
"""For all the hard errands of one proof together."""
_EASY_STATES = (300, 6000)
"""For each errand. One that needs more waits, since something else may open a better way.

Each try starts afresh, so the last is enough for every errand of the bundled world.
"""

Kits = Iterable[Sequence[str]]
"""Sets of treasures, any one of which would do."""


class Porter:
    """Without gates, whatever can be lifted can be taken anywhere."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def bring(self, kits: Kits, room: str | None, leaving_by: Link | None = None) -> bool:
        """Packs a kit, so that travelling to the room and then taking that exit would work."""
        for kit in kits:
            if not kit or can_carry(self._player, kit):
                self._player.pack(kit)
                return True
        return False

    def any_that(self, suits: Callable[[Treasure], bool], among: Iterable[str], room: str) -> Kits:
        return ([name] for name in each_that_suits(self._player, suits, among))

    def kits_against(self, monster: Monster, lair: str) -> Kits:
        gear, chance = best_gear(self._player, monster)
        return [gear] if chance >= LEAST_FAIR_CHANCE else []

    def try_harder(self, *, must: bool) -> bool:
        """Whether another round of the same errands could go differently."""
        return False


class GatedPorter(Porter):
    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self._effort = 0
        self._reserve = Budget(MOST_STATES)

    def bring(self, kits: Kits, room: str | None, leaving_by: Link | None = None) -> bool:
        player = self._player
        gating = (leaving_by.exit.gating if leaving_by else None) or NO_GATES
        for kit in kits:
            passing = gating._replace(needs=gating.needs.union(kit))
            if passing == NO_GATES and room and player.can_walk_to(room):
                return True
            if can_carry(player, list(passing.needs)) and self._run(Errand(room, passing)):
                self._effort = 0
                return True
        return False

    def any_that(self, suits: Callable[[Treasure], bool], among: Iterable[str], room: str) -> Kits:
        return super().any_that(suits, filter(could_get_to(self._player, room), among), room)

    def kits_against(self, monster: Monster, lair: str) -> Kits:
        return fair_kits(self._player, monster, lair)

    def try_harder(self, *, must: bool) -> bool:
        if not self._player.gave_up or self._effort >= len(_EASY_STATES) - (not must):
            return False
        self._effort += 1
        return True

    def _run(self, errand: Errand) -> bool:
        player = self._player
        is_hard = self._effort == len(_EASY_STATES)
        budget = self._reserve if is_hard else Budget(_EASY_STATES[self._effort])
        try:
            steps = Planner(player.contents, player.here.room_id).plan(errand, budget)
        except TooLarge:
            player.gave_up = True
            return False
        for step in steps or ():
            if isinstance(step, Swap):
                player.travel(step.room)
                player.swap(step.slot, step.place)
            else:
                player.go(step)
        return steps is not None
