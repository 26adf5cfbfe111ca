"""What an explorer has learned of the monsters that they have met."""

from dataclasses import dataclass

from game.choosing import Candidate, Menu
from game.exploring.exchanges import shown_for
from game.exploring.explorer import Fate, Lore
from game.exploring.scene import Scene
from game.exploring.temperament import habit_in_words, habit_of, tells_of
from game.fights.tactics import STANCES, Stance
from game.words import listed
from game.world.things import Monster

STANDINGS = {
    None: "not yet beaten",
    Fate.BEATEN: "beaten",
    Fate.FIRST_TRY: "beaten at the first try",
    Fate.OUTWITTED: "outwitted",
}


@dataclass(frozen=True)
class Entry:
    id: str
    monster: Monster
    fate: Fate | None
    can_practise: bool
    tells: tuple[tuple[Stance, str], ...]
    """Those that have been seen, each with the stance that followed."""
    unseen_tells: int
    habit: str | None
    weakness: str | None
    """The names of the treasures."""

    @property
    def standing(self) -> str:
        return STANDINGS[self.fate]


def entries(scene: Scene) -> list[Entry]:
    """In the order met. What was learned before a restart is still known."""
    world, explorer = scene.world, scene.explorer
    met = [name for room in explorer.rooms_in(world) for name in world.rooms[room].monsters]
    known = dict.fromkeys([*met, *explorer.bestiary])
    return [entry(scene, name) for name in known if name in world.monsters]


def entry(scene: Scene, monster_id: str) -> Entry:
    world, explorer = scene.world, scene.explorer
    monster, lore = world.monsters[monster_id], explorer.bestiary.get(monster_id, Lore())
    is_gone = monster_id in explorer.beaten
    every = [(s, at, tell) for s in STANCES for at, tell in enumerate(tells_of(monster, s))]
    seen = tuple((stance, tell) for stance, at, tell in every if (stance, at) in lore.tells)
    knows_habit = lore.watched >= shown_for(habit_of(monster_id, monster))
    banes = monster.weakness.to if monster.weakness and lore.knows_weakness else []
    return Entry(
        monster_id,
        monster,
        lore.fate or (Fate.BEATEN if is_gone else None),
        is_gone,
        seen,
        len(every) - len(seen),
        habit_in_words(monster_id, monster) if knows_habit else None,
        listed([world.treasure(name).name for name in banes], "or") or None,
    )


def menu_of(known: list[Entry]) -> Menu:
    options = tuple(Candidate(each.monster.title, each.id, each.standing) for each in known)
    return Menu(options, "in your bestiary", "Your bestiary is empty: you have met no monsters.")
