"""What to carry for each kind of obstacle, out of the treasures within reach."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, product

from game.checking._finds import modifier
from game.checking.player import Player
from game.exploring.belongings import treasure_ids
from game.exploring.gear import armed
from game.exploring.routes import open_rooms
from game.fights.odds import combat_odds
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


def lightest(player: Player, suits: Callable[[Treasure], bool]) -> str | None:
    """One that is already carried, if any suits."""
    return next(each_that_suits(player, suits, player.finds.liftable), None)


def best_gear(
    player: Player, monster: Monster, *, through_gates: bool = False
) -> tuple[list[str], float]:
    """The weapon and armour that give the best chance against a monster, and that chance."""
    gear = _gear_for(player, monster) if through_gates else player.finds.unbettered_gear
    return _best_of(gear, player, monster)


def _best_of(gear: list[str], player: Player, monster: Monster) -> tuple[list[str], float]:
    """The gear comes lightest first."""
    treasures = player.world.treasures
    weapons = _each_better(gear, lambda name: modifier(treasures[name]))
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


def fair_kits(player: Player, monster: Monster) -> Iterator[list[str]]:
    """Each weapon, armour or pair that is enough against a monster. Least to fetch comes first."""
    gear = _gear_for(player, monster)
    if _best_of(gear, player, monster)[1] < LEAST_FAIR_CHANCE:
        return
    treasures, carried = player.world.treasures, player.here.carried
    gear = sorted(gear, key=lambda name: name not in carried)
    weapons = [name for name in gear if modifier(treasures[name]) > 0]
    armours = [name for name in gear if treasures[name].armour > 0]
    pairs = product([None, *weapons], [None, *armours])
    kits = dict.fromkeys(tuple(dict.fromkeys(filter(None, pair))) for pair in pairs)
    enough: list[set[str]] = []
    for kit in sorted(kits, key=lambda kit: (len(set(kit) - carried), len(kit))):
        if can_carry(player, kit) and not any(fewer.issubset(kit) for fewer in enough):
            creature = armed("", [treasures[name] for name in kit])
            if combat_odds((monster.creature, creature)).second >= LEAST_FAIR_CHANCE:
                enough.append(set(kit))
                yield list(kit)


def _gear_for(player: Player, monster: Monster) -> list[str]:
    """Weapons and armour, but for any that some gate on every way to it would always turn back."""
    if not player.world.gated_links:
        return player.finds.unbettered_gear
    world, scene, gear = player.world, player.scene, player.finds.gear
    monster_id = world.id_of(monster)
    lair = next((name for name, room in world.rooms.items() if monster_id in room.monsters), None)
    if not lair:
        return gear

    @cache
    def this_side_of(shut: frozenset[str]) -> set[str]:
        # Gates hold both ways, so what lies this side of them can be found by walking outwards.
        rooms = set(open_rooms(world, scene.explorer, lair, lambda link: link.key not in shut))
        grounds = scene.belongings.grounds(rooms).values()
        lying = {name for ground in grounds for name in treasure_ids(ground)}
        return lying | scene.carried if scene.room_id in rooms else lying

    def can_come(name: str) -> bool:
        weight = world.treasures[name].weight
        shut = frozenset(
            link.key
            for link in world.gated_links
            if name in link.exit.forbids or not within(weight, link.exit.max_load)
        )
        return not shut or name in this_side_of(shut)

    return list(filter(can_come, gear))


def _each_better(lightest_first: Iterable[str], bonus: Callable[[str], int]) -> list[str | None]:
    """Nothing at all, then each treasure that is better than everything lighter."""
    worth_it: list[str | None] = [None]
    best = 0
    for name in lightest_first:
        if bonus(name) > best:
            best = bonus(name)
            worth_it.append(name)
    return worth_it
