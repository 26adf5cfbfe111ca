"""How the treasures in a backpack arm their owner, and which have done their job."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.exploring.scene import Scene
from game.fights.combat import HIGHEST_ARMOR_CLASS, Creature, Weapon
from game.language.nouns import Noun
from game.language.speech import to_say
from game.words import without_article
from game.world.puzzles import Scenery, Trade
from game.world.things import LINT, Treasure

# Translators: beside a treasure, of any gender, that will never be needed again.
SPENT = to_say("has done its job")
DUEL_BONUS_CAP = 2
"""Small bonuses swing the odds hard. The cap leaves a newcomer a chance against anyone."""


def best_weapon(backpack: Sequence[Treasure]) -> Treasure | None:
    """None when bare hands are better than anything carried."""
    weapons = [(t.weapon.damage_modifier, t) for t in backpack if t.weapon and t.weapon.is_of_use]
    return max(weapons, key=lambda pair: pair[0])[1] if weapons else None


def weapon_of(treasure: Treasure) -> Weapon:
    """A name that has forms is left whole, for each sentence to bend."""
    name = treasure.name if isinstance(treasure.name, Noun) else without_article(treasure.name)
    return treasure.weapon.as_weapon(name) if treasure.weapon else Weapon()


def armed(name: str, backpack: Sequence[Treasure], bonus_cap: int | None = None) -> Creature:
    """The default creature, with the best weapon and the best armour in the backpack."""

    def capped(bonus: int) -> int:
        return bonus if bonus_cap is None else min(bonus, bonus_cap)

    weapon = weapon_of(best) if (best := best_weapon(backpack)) else Weapon()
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


def spent_slots(scene: Scene) -> list[int]:
    """Of things that were needed, and now neither are nor could be of any use."""
    jobs = list(_jobs(scene))
    done = {name for names, is_done in jobs if is_done for name in names}
    done -= {name for names, is_done in jobs if not is_done for name in names}
    return [
        slot
        for slot, treasure in enumerate(scene.backpack, 1)
        if treasure is not LINT
        and scene.world.id_of(treasure) in done
        and not _is_gear(treasure, scene.backpack)
    ]


def spent_first(scene: Scene) -> list[int]:
    """Every slot, in the order in which to offer them when one must be emptied."""
    spent = spent_slots(scene)
    return [*spent, *(slot for slot in scene.backpack_menu.numbers if slot not in spent)]


def _jobs(scene: Scene) -> Iterator[tuple[list[str], bool]]:
    """The treasures that each thing in the world calls for, and whether that is over."""
    world, explorer = scene.world, scene.explorer
    yield list(world.slot_bonuses), True
    for links in world.links.values():
        for link in links:
            if needs := link.exit.needs:
                yield needs, not link.exit.each_time and explorer.has_unlocked(link, world)
    for goal, key in ((world.goal, world.ending_key), (world.sequel, world.sequel_key)):
        yield goal.needs if goal else [], key in explorer.finished
    for name, monster in world.monsters.items():
        banes = monster.weakness.to if monster.weakness else []
        # A way past that went untaken is no job done.
        if name not in explorer.beaten or explorer.lore_of(name).fate == "outwitted":
            yield [need for way in monster.ways_past for need in way.needs], name in explorer.beaten
        if name not in explorer.beaten or explorer.lore_of(name).knows_weakness:
            yield banes, name in explorer.beaten
    for name, (_, puzzle, *_) in world.puzzles.items():
        if isinstance(puzzle, Scenery | Trade):
            yield (
                puzzle.wants if isinstance(puzzle, Trade) else puzzle.needs,
                name in explorer.solved,
            )


def _is_gear(treasure: Treasure, backpack: list[Treasure]) -> bool:

    return (
        treasure.light
        or treasure.knack is not None
        or 0 < treasure.damage_bonus == max(each.damage_bonus for each in backpack)
        or 0 < treasure.armour == max(each.armour for each in backpack)
    )
