"""How the treasures in a backpack arm their owner."""

from collections.abc import Sequence

from game.fights.combat import HIGHEST_ARMOR_CLASS, Creature, Weapon
from game.words import without_article
from game.world.model import Treasure

DUEL_BONUS_CAP = 2
"""Small bonuses swing the odds hard. The cap leaves a newcomer a chance against anyone."""


def armed(name: str, backpack: Sequence[Treasure], bonus_cap: int | None = None) -> Creature:
    """The default creature, with the best weapon and the best armour in the backpack."""

    def capped(bonus: int) -> int:
        return bonus if bonus_cap is None else min(bonus, bonus_cap)

    weapon = Weapon()
    weapons = [(treasure, treasure.weapon) for treasure in backpack if treasure.weapon]
    if weapons:
        treasure, figures = max(weapons, key=lambda pair: pair[1].damage_modifier)
        weapon = Weapon(
            figures.name or without_article(treasure.name),
            capped(figures.damage_modifier),
            figures.hit_verb,
            figures.miss_verb,
        )
    armour = capped(max((treasure.armour for treasure in backpack), default=0))
    armor_class = min(Creature.armor_class + armour, HIGHEST_ARMOR_CLASS)
    return Creature(name, armor_class=armor_class, weapon=weapon)
