"""What to carry for each kind of obstacle, out of the treasures within reach."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

from game.checking.player import Player
from game.exploring.gear import armed
from game.fights.odds import combat_odds
from game.world.things import LINT_ID, Monster, Treasure

LEAST_FAIR_CHANCE = 0.35


def can_carry(player: Player, treasures: Sequence[str]) -> bool:
    distinct = set(treasures)
    return (
        distinct - {LINT_ID} <= player.within_reach
        and len(distinct) <= len(player.scene.backpack_places)
        and player.world.can_lift(sum(player.world.treasure(name).weight for name in distinct))
    )


def lightest(player: Player, suits: Callable[[Treasure], bool]) -> str | None:
    """One that is already carried, if any suits."""
    return next(iter(each_that_suits(player, suits)), None)


def best_gear(player: Player, monster: Monster) -> tuple[list[str], float]:
    """The weapon and armour that give the best chance against a monster, and that chance."""
    treasures = player.world.treasures
    known = sorted(_liftable(player), key=lambda name: (treasures[name].weight, name))
    weapons = _each_better(known, lambda name: _modifier(treasures[name]))
    armours = _each_better(known, lambda name: treasures[name].armour)
    both_in_one = [[n] for n in known if treasures[n].weapon and treasures[n].armour]
    pairs = (list(dict.fromkeys(filter(None, pair))) for pair in product(weapons, armours))
    kits = [kit for kit in (*pairs, *both_in_one) if can_carry(player, kit)]
    creatures = [armed("", [treasures[name] for name in kit]) for kit in kits]
    figures = {(c.weapon.damage_modifier, c.armor_class): at for at, c in enumerate(creatures)}
    unbeaten, best_armor_class = [], -1
    for (_, armor_class), at in sorted(figures.items(), reverse=True):
        if armor_class > best_armor_class:
            best_armor_class = armor_class
            unbeaten.append((kits[at], combat_odds((monster.creature, creatures[at])).second))
    return max(unbeaten, key=lambda candidate: candidate[1])


def each_that_suits(player: Player, suits: Callable[[Treasure], bool]) -> list[str]:
    """Those that are carried come first, and then the lightest."""
    treasures = player.world.treasures
    return sorted(
        (name for name in _liftable(player) if suits(treasures[name])),
        key=lambda name: (name not in player.scene.carried, treasures[name].weight, name),
    )


def fair_kits(player: Player, monster: Monster) -> Iterator[list[str]]:
    """Each weapon, armour or pair that is enough against a monster. Least to fetch comes first."""
    if best_gear(player, monster)[1] < LEAST_FAIR_CHANCE:
        return
    weapons = each_that_suits(player, lambda treasure: _modifier(treasure) > 0)
    armours = each_that_suits(player, lambda treasure: treasure.armour > 0)
    pairs = product([None, *weapons], [None, *armours])
    kits = dict.fromkeys(tuple(dict.fromkeys(filter(None, pair))) for pair in pairs)
    enough: list[set[str]] = []
    for kit in sorted(kits, key=lambda kit: (len(set(kit) - player.scene.carried), len(kit))):
        if can_carry(player, kit) and not any(fewer.issubset(kit) for fewer in enough):
            creature = armed("", [player.world.treasures[name] for name in kit])
            if combat_odds((monster.creature, creature)).second >= LEAST_FAIR_CHANCE:
                enough.append(set(kit))
                yield list(kit)


def _liftable(player: Player) -> list[str]:
    world = player.world
    return [name for name in player.within_reach if world.can_lift(world.treasures[name].weight)]


def _modifier(treasure: Treasure) -> int:
    return treasure.weapon.damage_modifier if treasure.weapon else 0


def _each_better(lightest_first: Iterable[str], bonus: Callable[[str], int]) -> list[str | None]:
    """Nothing at all, then each treasure that is better than everything lighter."""
    worth_it: list[str | None] = [None]
    best = 0
    for name in lightest_first:
        if bonus(name) > best:
            best = bonus(name)
            worth_it.append(name)
    return worth_it
