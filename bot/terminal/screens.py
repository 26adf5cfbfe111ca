"""What the terminal game prints."""

from collections.abc import Sequence

from game.choosing import Menu
from game.exploring import describing, telling
from game.exploring.actions import chance_against
from game.exploring.bestiary import BestiaryEntry, can_surprise
from game.exploring.events import Event, Fought
from game.exploring.gear import SPENT, fighter, spent_first, spent_slots
from game.exploring.progress import progress
from game.exploring.scene import Scene, Thing
from game.fights.odds import percent
from game.fights.story import introduce_creature, tell_bout
from game.fights.story_parts import Story
from game.language.speech import say, say_as, say_count, to_say
from game.pictures.maps.chart import chart, known_gates
from game.pictures.maps.text import text_map
from game.reading.phrasing import name_of
from game.words import capitalised, sentence
from game.world.model import World
from game.world.puzzles import Riddle
from game.world.things import Monster, Treasure

_AS_GOOD_AS_WON = 0.99
_MOST_LISTED_IN_A_ROOM = 10
_NARROWEST_ACTION = 10

_HELP = {
    # Translators: the help follows each action's name. Here and throughout the terminal, an example
    # of what to type must use the words of your "typed" lists.
    "look": to_say("See the room, and what lies on the ground."),
    "inventory": to_say("See what is in your backpack."),
    "swap": to_say("Leave something and take something. Or at once: swap 2 1"),
    "grab": to_say("Swap lint for something. Or at once: grab 1"),
    "go": to_say("Take an exit. Or at once: go 2, go back"),
    "map": to_say("See the rooms that you have found."),
    "travel": to_say("Go straight to any room that you have found."),
    "examine": to_say("Look closely at a treasure, a person or a monster."),
    "talk": to_say("Talk to somebody. People give clues."),
    "fight": to_say("Fight a monster, once you have seen your chances."),
    "face": to_say("Fight it blow by blow: read its tell, and pick what beats it."),
    "use": to_say("Try something on a monster, in a fight or instead of one."),
    "bestiary": to_say("See what you have learned of the monsters."),
    "practise": to_say("Fight a beaten monster again, for nothing."),
    "give": to_say("Offer somebody something, as in: give mug to cook"),
    "answer": to_say("Answer a riddle, as in: answer an egg"),
    "journal": to_say("See the questions that are still open."),
    "hint": to_say("Get a nudge, then a stronger one, then the answer."),
    "profile": to_say("See your goal, your progress and your score."),
    "character": to_say("Choose your name, type and pronoun for fights."),
    "restart": to_say("Begin again."),
    "help": to_say("See this list."),
    "quit": to_say("Stop playing."),
}


def player_name() -> str:
    # Translators: what the terminal's player is called in fights, until they choose a name.
    return say_as("player", "Explorer")


def actions_in(world: World) -> dict[str, str]:
    """What each does, less those that would have nothing to do in this world."""
    has = dict.fromkeys(("face", "use", "bestiary", "practise"), bool(world.monsters))
    has |= dict.fromkeys(("journal", "hint"), bool(world.questions))
    has["give"] = any(person.trades for person in world.people.values())
    has["answer"] = any(room.riddles for room in world.rooms.values())
    return {name: say(purpose) for name, purpose in _HELP.items() if has.get(name, True)}


def help_for(world: World) -> list[str]:
    purposes = {name_of(action): purpose for action, purpose in actions_in(world).items()}
    width = max(_NARROWEST_ACTION, *map(len, purposes))
    return [
        *(f"{name:{width}} {purpose}" for name, purpose in purposes.items()),
        say(
            "Several actions fit on a line, as in: examine 1. grab it, then go 2. "
            "Try grab all, too."
        ),
        say("Answer a question with a number or a name. An empty line cancels it."),
    ]


def welcome(world: World) -> list[str]:
    # Translators: what it tells the player to type must be in your "typed" lists.
    advice = say("Try grab and go, or type help.")
    return [say("Welcome to {title}!", title=world.title), f"{describing.goal(world)} {advice}"]


def room(scene: Scene) -> list[str]:
    where = describing.whereabouts(scene)
    lines = [
        f"== {scene.room.name} ==" + (f"  ({where})" if where else ""),
        describing.description(scene),
    ]
    if scene.ground:
        lines += _treasures(say("On the ground:"), scene.ground_menu, scene.ground)
    elif not scene.in_darkness:
        lines.append(say("The ground is bare."))
    if plate := scene.waiting_plate:
        advice = to_say("To put something on {plate}, swap it for [{number}].")
        lines.append(say(advice, plate=plate.name, number=plate.place))
    elif plate := scene.live_plate:
        lines.append(say("{plate!c} is under [{number}].", plate=plate.name, number=plate.place))
    can_outwit = any(monster.ways_past for monster in scene.monsters.values())
    for heading, menu, action in (
        (say("To talk to:"), scene.people_menu, "talk"),
        (
            say("To fight or outwit:") if can_outwit else say("To fight:"),
            scene.monster_menu,
            "fight",
        ),
        (say("To answer:"), scene.riddle_menu, "answer"),
        (say("Exits:"), scene.exit_menu, "go"),
    ):
        if (unlisted := len(menu.options) - _MOST_LISTED_IN_A_ROOM) > 1:
            lines += listing(heading, menu)[: _MOST_LISTED_IN_A_ROOM + 1]
            more = say_count(
                "There is {count} more. Type {action} to list them.",
                "There are {count} more. Type {action} to list them.",
                unlisted,
                action=name_of(action),
            )
            lines.append(f"  {more}")
        elif menu.options:
            lines += listing(heading, menu)
    return [*lines, *filter(None, [describing.warning(scene)])]


def riddle(asked: Riddle) -> list[str]:
    return [
        capitalised(asked.name),
        f"  {asked.question}",
        say("Reply on one line, as in: answer an egg"),
    ]


def spares(scene: Scene) -> list[str]:
    """The backpack, with whatever has done its job first."""
    spent, line = spent_slots(scene), scene.backpack_menu.line
    offered = filter(scene.backpack_menu.distinct.__contains__, spent_first(scene))
    slots = (f"  {line(n)}" + f": {say(SPENT)}" * (n in spent) for n in offered)
    return [say("In your backpack:"), *slots]


def bestiary_entry(entry: BestiaryEntry) -> list[str]:
    monster, seen = entry.monster, len(entry.tells)
    unknown = say("Habit: not known. Face it, and watch.")
    facts = [say("Habit: {habit}", habit=entry.habit) if entry.habit else unknown]
    if entry.trick:
        facts.append(say("Trick: {trick}", trick=entry.trick))
    elif monster.trick:
        facts.append(say("Trick: not known."))
    facts += ("  " + say("A bluff: {sign}", sign=sign) for sign in entry.bluffs)
    if entry.weakness:
        facts.append(say("Weakness: {things}.", things=entry.weakness))
    elif monster.weakness:
        facts.append(say("Weakness: not found."))
    facts.append(say("Tells seen: {seen} of {total}.", seen=seen, total=seen + entry.unseen_tells))
    facts += (f"  {capitalised(stance.label)}: {tell}" for stance, tell in entry.tells)
    return [f"{capitalised(monster.title)}: {entry.standing}", *(f"  {fact}" for fact in facts)]


def backpack(scene: Scene) -> list[str]:
    return _treasures(
        say("In your backpack ({load}):", load=describing.burden(scene)),
        scene.backpack_menu,
        scene.backpack,
    )


def explored_map(scene: Scene) -> list[str]:
    gates = [
        f"  {'x' if way.is_blocked else 'o'} {describing.gate_line(scene, way)}"
        for way in known_gates(scene)
    ]
    return [
        *text_map(chart(scene)),
        *scene.travel_menu.lines(),
        *(gates and [say("Gates:"), *gates]),
    ]


def listing(heading: str, menu: Menu) -> list[str]:
    return [heading, *(f"  {menu.line(number)}" for number in menu.distinct)]


def thing(world: World, examined: Thing) -> list[str]:
    details = [
        examined.description,
        *describing.hints_at(examined),
        *describing.figures(examined),
        *describing.made_by(world, examined),
    ]
    return [capitalised(describing.name_of(examined)), *(f"  {sentence(line)}" for line in details)]


def sizing_up(scene: Scene, monster: Monster) -> list[str]:
    chance = chance_against(scene, monster)
    you = introduce_creature(fighter(scene, player_name()))
    lines = thing(scene.world, monster)
    if monster.ways_past:
        # Translators: what it tells the player to type must be in your "typed" lists.
        lines.append(say("To try something on it, which is free, answer no and type use."))
    # Translators: {figures} is like "30 hit points, strength 4, skill 2, armor class 10".
    armed = to_say("You have {figures}, and fight with your {weapon:bare}.")
    odds = to_say("{monster} strikes first. Your chance of winning: {chance}.")
    lines.append(say(armed, figures=you.figures, weapon=you.weapon))
    lines.append(say(odds, monster=monster.name, chance=percent(chance)))
    is_readable = not can_surprise(scene, scene.world.id_of(monster))
    if monster.tells and is_readable and chance < _AS_GOOD_AS_WON:
        # Translators: here and in the next, "face" is the first word of your "typed verb: face".
        lines.append(say("Or answer face, to fight blow by blow and do better."))
    elif monster.tells:
        lines.append(say("Or answer face, to fight blow by blow."))
    return lines


def profile(scene: Scene) -> list[str]:
    made = progress(scene)
    return [
        describing.aim(scene),
        *(f"  {tally.label}: {_so_many(tally.done, tally.total)}" for tally in made.tallies),
        say("Score: {score}", score=describing.score(scene)),
        *describing.what_is_left(scene),
    ]


def _so_many(done: int, total: int) -> str:
    return say("{done} of {total}", done=done, total=total)


def event(scene: Scene, happened: Event) -> list[str]:
    lines = fight_lines(tell_bout(happened.combat)) if isinstance(happened, Fought) else []
    for remark in telling.tell(scene, happened):
        lines += [remark.headline, f"  {remark.detail}"] if remark.detail else [remark.headline]
    return lines


def _treasures(heading: str, menu: Menu, treasures: Sequence[Treasure]) -> list[str]:
    uses = ("; ".join(describing.uses(treasure)) for treasure in treasures)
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
        lines += ["", story.heading(told.number)]
        for line in told.lines:
            lines.append(f"  {line.text}")
            if line.damage is not None:
                lines[-1] += " " + say_count("({count} damage)", "({count} damage)", line.damage)
        left = (f"{f.name} {n}" for f, n in zip(story.fighters, told.reserves, strict=True))
        lines.append(f"  {story.reserve.label}: {', '.join(left)}")
    return [*lines, "", story.ending] if lines else [story.ending]
