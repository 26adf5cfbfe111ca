"""A fighter is stored in the words of the world's own files, and told in the reader's.

Words are found through the thing that has them, so whatever a player wrote stays as written.
"""

from dataclasses import replace

from msgspec import structs

from game.exploring.gear import weapon_of
from game.fights.combat import Combat, Creature, Weapon
from game.world.model import World
from game.world.translating import as_written, in_language


def explorer_as_told(explorer: Creature, world: World) -> Creature:
    return _explorer(explorer, as_written(world), in_language(world))


def bout_as_told(bout: Combat, world: World) -> Combat:
    """The explorer is its first creature, and the monster its second."""
    return _bout(bout, as_written(world), in_language(world))


def bout_as_stored(bout: Combat, world: World) -> Combat:
    return _bout(bout, in_language(world), as_written(world))


def _bout(bout: Combat, old: World, new: World) -> Combat:
    explorer, monster = bout.creatures
    return structs.replace(
        bout, creatures=(_explorer(explorer, old, new), _monster(monster, old, new))
    )


def _explorer(explorer: Creature, old: World, new: World) -> Creature:
    for key, treasure in () if old is new else old.treasures.items():
        if treasure.weapon and _holding(explorer, weapon_of(treasure)) == explorer:
            return _holding(explorer, weapon_of(new.treasures[key]))
    return explorer


def _monster(creature: Creature, old: World, new: World) -> Creature:
    for key, monster in () if old is new else old.monsters.items():
        if (monster.name, monster.type) == (creature.name, creature.type):
            words = new.monsters[key].creature
            return replace(_holding(creature, words.weapon), name=words.name, type=words.type)
    return creature


def _holding(creature: Creature, words: Weapon) -> Creature:
    """Its figures stay as they were."""
    return replace(creature, weapon=replace(words, damage_modifier=creature.weapon.damage_modifier))
