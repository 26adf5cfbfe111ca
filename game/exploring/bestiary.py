"""A monster's tells, habit and trick, and what an explorer has learned of them."""

import zlib
from collections.abc import Iterable
from dataclasses import replace

from msgspec import Struct

from game.choosing import Candidate, Menu
from game.exploring.exchanges import Beat, Edge, Intent, Matchup, Ruse, shown_for
from game.exploring.explorer import Fate, Lore
from game.exploring.scene import Scene
from game.fights.combat import Creature
from game.fights.tactics import STANCES, Stance
from game.fights.tricks import RULES, Tell, acted_on
from game.language.speech import any_of, say, say_as, to_say, to_say_as
from game.world.manners import HabitStep
from game.world.things import Monster, Treasure

BLANK = "blank"

# The game's own tells and habits, for a monster whose author gave none.
_TELLS = {
    "reckless": (
        # Translators: a tell. It must plainly mean reckless.
        to_say("{monster!c} flies into a temper, and comes at you in a rush."),
        # Translators: a tell. It must plainly mean reckless.
        to_say("{monster!c} roars, and winds up for something enormous."),
    ),
    "guarded": (
        # Translators: a tell. It must plainly mean guarded.
        to_say("{monster!c} backs into a corner and covers up."),
        # Translators: a tell. It must plainly mean guarded.
        to_say("{monster!c} hunkers down, and waits for you to do something silly."),
    ),
    "precise": (
        # Translators: a tell. It must plainly mean precise.
        to_say("{monster!c} goes very still, and picks a spot."),
        # Translators: a tell. It must plainly mean precise.
        to_say("{monster!c} measures the distance to your nose."),
    ),
    BLANK: (
        to_say("{monster!c} gives nothing away."),
        # Translators: in place of a tell. It must suggest no stance.
        to_say("{monster!c} appears to be thinking about lunch."),
    ),
}
_HABITS: tuple[list[HabitStep], ...] = (
    ["reckless", "guarded"],
    ["precise", "reckless"],
    ["guarded", "precise"],
    ["reckless", "reckless", "precise"],
    ["guarded", "precise", "reckless"],
    ["copy"],
)
_STEPS = {
    # Translators: a step of a monster's habit, in a list with stances.
    "copy": to_say("copies your last pick"),
    # Translators: a step of a monster's habit, in a list with stances.
    "counter": to_say("takes what beats your last pick"),
}
_STANDINGS = {
    # Translators: this and the next three are said of a monster, which may have any gender.
    None: to_say_as("monster", "not yet beaten"),
    Fate.BEATEN: to_say_as("monster", "beaten"),
    Fate.FIRST_TRY: to_say_as("monster", "beaten at the first try"),
    Fate.OUTWITTED: to_say_as("monster", "outwitted"),
}


def tells_of(monster: Monster, kind: Stance | str) -> list[str]:
    """Those for a stance, or the `BLANK` ones."""
    own: list[str] = getattr(monster.tells, kind) if monster.tells else []
    return own or [say(tell, monster=monster.name) for tell in _TELLS[kind]]


def habit_of(monster_id: str, monster: Monster) -> list[HabitStep]:
    if monster.habit:
        return monster.habit.order
    return _HABITS[zlib.crc32(monster_id.encode()) % len(_HABITS)]


def habit_in_words(monster_id: str, monster: Monster) -> str:
    if monster.habit and monster.habit.text:
        return monster.habit.text
    steps, *later = (
        say(_STEPS[step]) if step in _STEPS else Stance(step).label
        for step in habit_of(monster_id, monster)
    )
    if not later:
        # Translators: a monster's habit of one step, as in "Guarded, always."
        return say("{step!c}, always.", step=steps)
    for step in later:
        # Translators: adds a step to a monster's habit, as in "reckless, then guarded".
        steps = say("{steps}, then {step}", steps=steps, step=step)
    # Translators: a monster's habit, as in "Reckless, then guarded, and round again."
    return say("{steps!c}, and round again.", steps=steps)


def matchup(monster_id: str, monster: Monster, you: Creature, kit: Iterable[Treasure]) -> Matchup:
    return Matchup(
        (you, monster.creature),
        habit_of(monster_id, monster),
        [treasure.knack for treasure in kit if treasure.knack],
        monster.trick.kind if monster.trick else None,
        [len(tells_of(monster, stance)) for stance in STANCES],
    )


def key_of(monster: Monster, tell: Tell) -> tuple[Stance, int]:
    return tell.stance, tell.number % len(tells_of(monster, tell.stance))


def sign_of(monster: Monster, ruse: Ruse | None) -> int | None:
    """The place of the sign on show, if it is one of a bluff."""
    signs = monster.trick.signs if monster.trick else []
    is_bluff = signs and ruse and ruse.trick == "bluffs" and ruse.cue.is_tricky
    return ruse.cue.flourish % len(signs) if ruse and is_bluff else None


def learned(lore: Lore, monster: Monster, intent: Intent, beat: Beat) -> Lore:
    """After one exchange, for which that was what could be seen."""
    seen = () if intent.is_blank else acted_on(intent.cue)
    sign = sign_of(monster, beat.ruse)
    return replace(
        lore,
        tells=lore.tells | {key_of(monster, tell) for tell in seen},
        knows_weakness=lore.knows_weakness or beat.found_weakness,
        knows_trick=lore.knows_trick or bool(beat.twist and beat.edge is not Edge.YOURS),
        bluffs=lore.bluffs if sign is None else lore.bluffs | {sign},
    )


class BestiaryEntry(Struct, frozen=True):
    id: str
    monster: Monster
    fate: Fate | None
    can_practise: bool
    tells: tuple[tuple[Stance, str], ...]
    """Those that have been seen, each with the stance that followed."""
    unseen_tells: int
    habit: str | None
    trick: str | None
    bluffs: tuple[str, ...]
    """The signs that have been seen to mean one."""
    weakness: str | None
    """The names of the treasures."""

    @property
    def standing(self) -> str:
        return say_as(*_STANDINGS[self.fate])


def entries(scene: Scene) -> list[BestiaryEntry]:
    """In the order met. What was learned before a restart is still known."""
    world, explorer = scene.world, scene.explorer
    met = [name for room in explorer.rooms_in(world) for name in world.rooms[room].monsters]
    known = dict.fromkeys([*met, *explorer.bestiary])
    return [entry(scene, name) for name in known if name in world.monsters]


def entry(scene: Scene, monster_id: str) -> BestiaryEntry:
    world, explorer = scene.world, scene.explorer
    monster, lore = world.monsters[monster_id], explorer.bestiary.get(monster_id, Lore())
    is_gone = monster_id in explorer.beaten
    every = [(s, at, tell) for s in STANCES for at, tell in enumerate(tells_of(monster, s))]
    seen = tuple((stance, tell) for stance, at, tell in every if (stance, at) in lore.tells)
    knows_habit = lore.watched >= shown_for(habit_of(monster_id, monster))
    banes = monster.weakness.to if monster.weakness and lore.knows_weakness else []
    trick = monster.trick if lore.knows_trick or knows_habit else None
    return BestiaryEntry(
        monster_id,
        monster,
        lore.fate or (Fate.BEATEN if is_gone else None),
        is_gone,
        seen,
        len(every) - len(seen),
        habit_in_words(monster_id, monster) if knows_habit else None,
        say(RULES[trick.kind]) if trick else None,
        tuple(sign for at, sign in enumerate(trick.signs if trick else []) if at in lore.bluffs),
        any_of([world.treasure(name).name for name in banes]) or None,
    )


def can_surprise(scene: Scene, monster_id: str) -> bool:
    """Whether it has a trick that the explorer has neither learned nor brought a knack against."""
    monster = scene.world.monsters[monster_id]
    is_foiled = matchup(monster_id, monster, Creature(""), scene.backpack).is_foiled
    return bool(monster.trick) and not (is_foiled or entry(scene, monster_id).trick)


def menu_of(known: list[BestiaryEntry]) -> Menu:
    options = tuple(Candidate(each.monster.title, each.id, each.standing) for each in known)
    # Translators: {wanted} is what was typed, in quotation marks, or is like "number 7".
    absent = to_say("There is no {wanted} in your bestiary.")
    return Menu(options, absent, say("Your bestiary is empty: you have met no monsters."))
