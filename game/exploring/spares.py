"""Which treasures in a backpack have done their job."""

from collections.abc import Iterator

from game.exploring.scene import Scene
from game.world.puzzles import Scenery, Trade
from game.world.things import LINT, Treasure

SPENT = "has done its job"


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
    for goal, key in ((world.goal, world.title), (world.sequel, world.sequel_key)):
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
    def bonus(each: Treasure) -> int:
        return each.weapon.damage_modifier if each.weapon else 0

    return (
        treasure.light
        or treasure.knack is not None
        or 0 < bonus(treasure) == max(map(bonus, backpack))
        or 0 < treasure.armour == max(each.armour for each in backpack)
    )
