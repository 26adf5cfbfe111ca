"""How the treasures in a backpack arm their owner."""

from collections.abc import Sequence
from dataclasses import replace

from game.exploring.scene import Scene
from game.fights.combat import HIGHEST_ARMOR_CLASS, Creature, Weapon
from game.words import without_article
from game.world.things import Treasure

DUEL_BONUS_CAP = 2
"""Small bonuses swing the odds hard. The cap leaves a newcomer a chance against anyone."""


def best_weapon(backpack: Sequence[Treasure]) -> Treasure | None:
    """None when bare hands are better than anything carried."""
    weapons = [(t.weapon.damage_modifier, t) for t in backpack if t.weapon and t.weapon.is_of_use]
    return max(weapons, key=lambda pair: pair[0])[1] if weapons else None


def armed(name: str, backpack: Sequence[Treasure], bonus_cap: int | None = None) -> Creature:
    """The default creature, with the best weapon and the best armour in the backpack."""

    def capped(bonus: int) -> int:
        return bonus if bonus_cap is None else min(bonus, bonus_cap)

    weapon = Weapon()
    if (best := best_weapon(backpack)) and best.weapon:
        weapon = best.weapon.as_weapon(without_article(best.name))
    armour = capped(max((treasure.armour for treasure in backpack), default=0))
    return Creature(
        name,
        armor_class=min(Creature.armor_class + armour, HIGHEST_ARMOR_CLASS),
        weapon=replace(weapon, damage_modifier=capped(weapon.damage_modifier)),
    )


def fighter(scene: Scene, player_name: str, bonus_cap: int | None = None) -> Creature:
    """The explorer as they would fight now."""
    character = scene.explorer.character
    creature = armed(character.name or player_name, scene.backpack, bonus_cap)
    return replace(creature, type=character.type, pronoun=character.pronoun)
