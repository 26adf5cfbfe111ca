"""What the terminal game prints."""

from collections.abc import Sequence

from game.choosing import Menu
from game.exploring import telling
from game.exploring.actions import chance_against
from game.exploring.bestiary import BestiaryEntry
from game.exploring.events import Event, Fought
from game.exploring.gear import SPENT, fighter, spent_first, spent_slots
from game.exploring.progress import progress
from game.exploring.scene import Scene, Thing
from game.fights.odds import percent
from game.fights.story import introduce_creature, tell_bout
from game.fights.story_parts import Story
from game.pictures.maps.chart import chart, known_gates
from game.pictures.maps.text import text_map
from game.reading.phrasing import name_of
from game.words import capitalised, sentence
from game.world.model import World
from game.world.puzzles import Riddle
from game.world.things import Monster, Treasure

PLAYER_NAME = "Explorer"
_AS_GOOD_AS_WON = 0.99
_MOST_LISTED_IN_A_ROOM = 10
_TRY_SOMETHING = "To try something on it, which is free, answer no and type use."

_HELP = {
    "look": "See the room, and what lies on the ground.",
    "inventory": "See what is in your backpack.",
    "swap": "Leave something and take something. Or at once: swap 2 1",
    "grab": "Swap lint for something. Or at once: grab 1",
    "go": "Take an exit. Or at once: go 2, go back",
    "map": "See the rooms that you have found.",
    "travel": "Go straight to any room that you have found.",
    "examine": "Look closely at a treasure, a person or a monster.",
    "talk": "Talk to somebody. People give clues.",
    "fight": "Fight a monster, once you have seen your chances.",
    "face": "Fight it blow by blow: read its tell, and pick what beats it.",
    "use": "Try something on a monster, in a fight or instead of one.",
    "bestiary": "See what you have learned of the monsters.",
    "practise": "Fight a beaten monster again, for nothing.",
    "give": "Offer somebody something, as in: give mug to cook",
    "answer": "Answer a riddle, as in: answer an egg",
    "journal": "See the questions that are still open.",
    "hint": "Get a nudge, then a stronger one, then the answer.",
    "profile": "See your goal, your progress and your score.",
    "character": "Choose your name, type and pronoun for fights.",
    "restart": "Begin again.",
    "help": "See this list.",
    "quit": "Stop playing.",
}


def actions_in(world: World) -> dict[str, str]:
    """What each does, less those that would have nothing to do in this world."""
    has = dict.fromkeys(("face", "use", "bestiary", "practise"), bool(world.monsters))
    has |= dict.fromkeys(("journal", "hint"), bool(world.questions))
    has["give"] = any(person.trades for person in world.people.values())
    has["answer"] = any(room.riddles for room in world.rooms.values())
    return {name: purpose for name, purpose in _HELP.items() if has.get(name, True)}


def help_for(world: World) -> list[str]:
    return [
        *(f"{name_of(name):10} {purpose}" for name, purpose in actions_in(world).items()),
        "Several actions fit on a line, as in: examine 1. grab it, then go 2. Try grab all, too.",
        "Answer a question with a number or a name. An empty line cancels it.",
    ]


def welcome(world: World) -> list[str]:
    return [f"Welcome to {world.title}!", f"{telling.goal(world)} Try grab and go, or type help."]


def room(scene: Scene) -> list[str]:
    where = telling.whereabouts(scene)
    lines = [
        f"== {scene.room.name} ==" + (f"  ({where})" if where else ""),
        telling.description(scene),
    ]
    if scene.ground:
        lines += _treasures("On the ground:", scene.ground_menu, scene.ground)
    elif not scene.in_darkness:
        lines.append("The ground is bare.")
    if plate := scene.waiting_plate:
        lines.append(f"To put something on {plate.name}, swap it for [{plate.place}].")
    elif plate := scene.live_plate:
        lines.append(f"{capitalised(plate.name)} is under [{plate.place}].")
    can_outwit = any(monster.ways_past for monster in scene.monsters.values())
    for heading, menu, action in (
        ("To talk to:", scene.people_menu, "talk"),
        ("To fight or outwit:" if can_outwit else "To fight:", scene.monster_menu, "fight"),
        ("To answer:", scene.riddle_menu, "answer"),
        ("Exits:", scene.exit_menu, "go"),
    ):
        if (unlisted := len(menu.options) - _MOST_LISTED_IN_A_ROOM) > 1:
            lines += listing(heading, menu)[: _MOST_LISTED_IN_A_ROOM + 1]
            lines.append(f"  There are {unlisted} more. Type {name_of(action)} to list them.")
        elif menu.options:
            lines += listing(heading, menu)
    return [*lines, *filter(None, [telling.warning(scene)])]


def riddle(asked: Riddle) -> list[str]:
    return [
        capitalised(asked.name),
        f"  {asked.question}",
        "Reply on one line, as in: answer an egg",
    ]


def spares(scene: Scene) -> list[str]:
    """The backpack, with whatever has done its job first."""
    spent, line = spent_slots(scene), scene.backpack_menu.line
    offered = filter(scene.backpack_menu.distinct.__contains__, spent_first(scene))
    slots = (f"  {line(n)}" + f": {SPENT}" * (n in spent) for n in offered)
    return ["In your backpack:", *slots]


def bestiary_entry(entry: BestiaryEntry) -> list[str]:
    weakness = [f"  Weakness: {entry.weakness or 'not found'}."] * bool(entry.monster.weakness)
    return [
        f"{capitalised(entry.monster.title)}: {entry.standing}",
        f"  Habit: {entry.habit or 'not known. Face it, and watch.'}",
        *([f"  Trick: {entry.trick or 'not known.'}"] if entry.monster.trick else []),
        *(f"    A bluff: {sign}" for sign in entry.bluffs),
        *weakness,
        f"  Tells seen: {len(entry.tells)} of {len(entry.tells) + entry.unseen_tells}.",
        *(f"    {stance.capitalize()}: {tell}" for stance, tell in entry.tells),
    ]


def backpack(scene: Scene) -> list[str]:
    return _treasures(
        f"In your backpack ({telling.burden(scene)}):", scene.backpack_menu, scene.backpack
    )


def explored_map(scene: Scene) -> list[str]:
    gates = [
        f"  {'x' if way.is_blocked else 'o'} {telling.gate_line(scene, way)}"
        for way in known_gates(scene)
    ]
    return [*text_map(chart(scene)), *scene.travel_menu.lines(), *(gates and ["Gates:", *gates])]


def listing(heading: str, menu: Menu) -> list[str]:
    return [heading, *(f"  {menu.line(number)}" for number in menu.distinct)]


def thing(world: World, examined: Thing) -> list[str]:
    details = [
        examined.description,
        *telling.hints_at(examined),
        *telling.figures(examined),
        *telling.made_by(world, examined),
    ]
    return [capitalised(telling.name_of(examined)), *(f"  {sentence(line)}" for line in details)]


def sizing_up(scene: Scene, monster: Monster) -> list[str]:
    chance = chance_against(scene, monster)
    gain = " and do better" if chance < _AS_GOOD_AS_WON else ""
    you = introduce_creature(fighter(scene, PLAYER_NAME))
    return [
        *thing(scene.world, monster),
        *([_TRY_SOMETHING] if monster.ways_past else []),
        f"You have {you.figures}, and fight with your {you.weapon}.",
        f"{monster.name} strikes first. Your chance of winning: {percent(chance)}.",
        *([f"Or answer face, to fight blow by blow{gain}."] if monster.tells else []),
    ]


def profile(scene: Scene) -> list[str]:
    made = progress(scene)
    return [
        telling.aim(scene),
        *(f"  {tally.name}: {tally.done} of {tally.total}" for tally in made.tallies),
        f"Score: {telling.score(scene)}",
        *telling.what_is_left(scene),
    ]


def event(scene: Scene, happened: Event) -> list[str]:
    lines = fight_lines(tell_bout(happened.combat)) if isinstance(happened, Fought) else []
    for remark in telling.tell(scene, happened):
        lines += [remark.headline, f"  {remark.detail}"] if remark.detail else [remark.headline]
    return lines


def _treasures(heading: str, menu: Menu, treasures: Sequence[Treasure]) -> list[str]:
    uses = ("; ".join(telling.uses(treasure)) for treasure in treasures)
    return [
        heading,
        *(
            f"  {line}: {use}" if use else f"  {line}"
            for line, use in zip(menu.lines(), uses, strict=True)
        ),
    ]


def fight_lines(story: Story) -> list[str]:
    lines = [story.opening] if story.rounds else []
    for told in story.rounds:
        lines += ["", f"Round {told.number}"]
        lines += [
            f"  {line.text}" + ("" if line.damage is None else f" ({line.damage} damage)")
            for line in told.lines
        ]
        left = (f"{f.name} {n}" for f, n in zip(story.fighters, told.reserves, strict=True))
        lines.append(f"  {story.reserve.label}: {', '.join(left)}")
    return [*lines, "", story.ending] if lines else [story.ending]
