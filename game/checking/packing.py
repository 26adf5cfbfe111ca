"""What to carry for each kind of obstacle, out of the treasures within reach."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, product

from game.checking.ledger import unbettered
from game.checking.player import Player
from game.exploring.gear import armed
from game.exploring.zones import BACKPACK, Zone
from game.fights.odds import combat_odds
from game.world.model import Link
from game.world.rooms import within
from game.world.things import LINT_ID, Monster, Treasure

LEAST_FAIR_CHANCE = 0.35


def can_carry(player: Player, treasures: Sequence[str]) -> bool:
    distinct = set(treasures)
    return (
        all(map(player.can_reach, distinct - {LINT_ID}))
        and len(distinct) <= len(player.here.backpack_places)
        and player.world.can_lift(sum(player.world.treasure(name).weight for name in distinct))
    )


def best_gear(
    player: Player, monster: Monster, *, through_gates: bool = False
) -> tuple[list[str], float]:
    """The weapon and armour that give the best chance against a monster, and that chance."""
    world, gear = player.world, player.finds.unbettered_gear
    if through_gates and world.gated_links:
        name = world.id_of(monster)
        for lair in (lair for lair in player.zones.of_room if name in world.rooms[lair].monsters):
            gear = list(filter(could_get_to(player, lair), player.finds.gear))
    return _best_of(gear, player, monster)


def _best_of(gear: list[str], player: Player, monster: Monster) -> tuple[list[str], float]:
    """The gear comes lightest first."""
    treasures = player.world.treasures
    weapons = _each_better(gear, lambda name: treasures[name].damage_bonus)
    armours = _each_better(gear, lambda name: treasures[name].armour)
    both_in_one = [[n] for n in gear if treasures[n].weapon and treasures[n].armour]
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


def each_that_suits(
    player: Player, suits: Callable[[Treasure], bool], among: Iterable[str]
) -> Iterator[str]:
    """Those that are carried come first, lightest first, and then the others in their order."""
    treasure, carried = player.world.treasure, player.here.carried
    at_hand = sorted(carried, key=lambda name: (treasure(name).weight, name))
    for name in chain(at_hand, (name for name in among if name not in carried)):
        if player.can_reach(name) and suits(treasure(name)):
            yield name


def fair_kits(player: Player, monster: Monster, lair: str) -> Iterator[list[str]]:
    """Each weapon, armour or pair that is enough against a monster, and might get to it."""
    treasures, enough = player.world.treasures, list[set[str]]()
    for gear in _selections(player, monster, lair):
        for kit in _kits_from(gear, player):
            if can_carry(player, kit) and not any(fewer.issubset(kit) for fewer in enough):
                creature = armed("", [treasures[name] for name in kit])
                if combat_odds((monster.creature, creature)).second >= LEAST_FAIR_CHANCE:
                    enough.append(set(kit))
                    yield list(kit)


def _selections(player: Player, monster: Monster, lair: str) -> Iterator[list[str]]:
    """Ever more gear to choose from. There may be thousands, and the best few usually do."""
    finds, could_come = player.finds, could_get_to(player, lair)
    carried = [name for name in sorted(player.here.carried) if player.can_reach(name)]
    if _best_of(finds.unbettered_gear, player, monster)[1] < LEAST_FAIR_CHANCE:
        return
    yield list(filter(could_come, (*carried, *finds.unbettered_gear)))
    best = unbettered(player.world, gear := list(filter(could_come, finds.gear)))
    if _best_of(best, player, monster)[1] >= LEAST_FAIR_CHANCE:
        yield from (best, gear)


def _kits_from(gear: list[str], player: Player) -> list[tuple[str, ...]]:
    """Least to fetch comes first."""
    treasures, carried = player.world.treasures, player.here.carried
    weapons = [name for name in gear if treasures[name].damage_bonus > 0]
    armours = [name for name in gear if treasures[name].armour > 0]
    pairs = product([None, *weapons], [None, *armours])
    kits = dict.fromkeys(tuple(dict.fromkeys(filter(None, pair))) for pair in pairs)
    return sorted(kits, key=lambda kit: (len(set(kit) - carried), len(kit)))


def could_get_to(player: Player, room: str) -> Callable[[str], bool]:
    """A test that a treasure fails if some gate on every way there would always turn it back."""
    world, zones, contents = player.world, player.zones, player.contents
    forbidden = {name for link in world.gated_links for name in link.exit.forbids}

    @cache
    def this_side(weight: float, name: str | None) -> set[Zone]:
        def admits(link: Link) -> bool:
            return name not in link.exit.forbids and within(weight, link.exit.max_load)

        # Gates hold both ways, so what lies this side of them can be found by walking outwards.
        return set(zones.reached(zones.of_room[room], admits))

    def could_come(name: str) -> bool:
        near = this_side(world.treasures[name].weight, name if name in forbidden else None)
        here = zones.of_room[player.here.room_id]
        spots = contents.copies(name)
        return any((here if at == BACKPACK else contents.zone_of(at)) in near for at in spots)

    return could_come


def _each_better(lightest_first: Iterable[str], bonus: Callable[[str], int]) -> list[str | None]:
    """Nothing at all, then each treasure that is better than everything lighter."""
    worth_it: list[str | None] = [None]
    best = 0
    for name in lightest_first:
        if bonus(name) > best:
            best = bonus(name)
            worth_it.append(name)
    return worth_it
