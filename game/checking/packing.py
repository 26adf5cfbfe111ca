"""What to carry for each kind of obstacle, out of the treasures within reach."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import product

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
        distinct - {LINT_ID} <= player.within_reach
        and len(distinct) <= len(player.scene.backpack_places)
        and player.world.can_lift(sum(player.world.treasure(name).weight for name in distinct))
    )


def lightest(player: Player, suits: Callable[[Treasure], bool]) -> str | None:
    """One that is already carried, if any suits."""
    return next(iter(each_that_suits(player, suits)), None)


def best_gear(
    player: Player, monster: Monster, *, through_gates: bool = False
) -> tuple[list[str], float]:
    """The weapon and armour that give the best chance against a monster, and that chance."""
    gear = _gear_for(player, monster) if through_gates else _liftable(player)
    return _best_of(gear, player, monster)


def _best_of(gear: list[str], player: Player, monster: Monster) -> tuple[list[str], float]:
    treasures = player.world.treasures
    known = sorted(gear, key=lambda name: (treasures[name].weight, name))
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
    gear = _gear_for(player, monster)
    if _best_of(gear, player, monster)[1] < LEAST_FAIR_CHANCE:
        return
    weapons = [name for name in each_that_suits(player, lambda t: _modifier(t) > 0) if name in gear]
    armours = [name for name in each_that_suits(player, lambda t: t.armour > 0) if name in gear]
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


def _gear_for(player: Player, monster: Monster) -> list[str]:
    """Weapons and armour, but for any that some gate on every way to it would always turn back."""
    world, scene = player.world, player.scene
    gear = [name for name in _liftable(player) if _is_gear(world.treasures[name])]
    monster_id = world.id_of(monster)
    lair = next((name for name, room in world.rooms.items() if monster_id in room.monsters), None)
    if not (lair and world.gated_links):
        return gear

    @cache
    def this_side_of(shut: frozenset[str]) -> set[str]:
        # Gates hold both ways, so what lies this side of them can be found by walking outwards.
        rooms = set(open_rooms(world, scene.explorer, lair, lambda link: link.key not in shut))
        lying = {name for room in rooms for name in treasure_ids(scene.belongings.ground(room))}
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


def _is_gear(treasure: Treasure) -> bool:
    return bool(treasure.weapon or treasure.armour)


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
