"""What the terminal game prints."""

from collections.abc import Sequence

from bot.terminal.fights import fight_lines
from game.checking.proof import Proof
from game.choosing import Menu
from game.exploring import telling
from game.exploring.actions import chance_against
from game.exploring.events import Event, Fought
from game.exploring.gear import fighter
from game.exploring.progress import progress
from game.exploring.scene import Scene, Thing
from game.fights.odds import percent
from game.fights.story import introduce_creature, tell_bout
from game.mapping.chart import chart, known_gates
from game.mapping.text import text_map
from game.words import capitalised, counted, listed, sentence
from game.world.model import World
from game.world.things import Monster, Treasure

PLAYER_NAME = "Somebody"

HELP = """\
look       See the room, and what lies on the ground.
inventory  See what is in your backpack.
swap       Leave something and take something. Or at once: swap 2 1
grab       Swap lint for something. Or at once: grab 1
go         Take an exit. Or at once: go 2, go back
map        See the rooms that you have found.
travel     Go straight to any room that you have found.
examine    Look closely at a treasure, a person or a monster.
talk       Talk to somebody. People give clues.
fight      Fight a monster, once you have seen your chances.
profile    See your goal, your progress and your score.
character  Choose your name, type and pronoun for fights.
restart    Begin again.
help       See this list.
quit       Stop playing.
Answer a question with a number or a name. An empty line cancels it."""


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
        lines.append(f"To put something on the plate, swap it for [{plate.place}].")
    elif plate := scene.live_plate:
        lines.append(f"The plate is under [{plate.place}].")
    for heading, menu in (
        ("To talk to:", scene.people_menu),
        ("To fight:", scene.monster_menu),
        ("Exits:", scene.exit_menu),
    ):
        lines += listing(heading, menu) if menu.options else []
    return lines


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
    return [heading, *(f"  {line}" for line in menu.lines())]


def thing(world: World, examined: Thing) -> list[str]:
    creator = world.credit(examined)
    details = [
        examined.description,
        *telling.figures(examined),
        *([f"made by {creator}"] if creator else []),
    ]
    return [capitalised(telling.name_of(examined)), *(f"  {sentence(line)}" for line in details)]


def sizing_up(scene: Scene, monster: Monster) -> list[str]:
    chance = percent(chance_against(scene, monster))
    you = introduce_creature(fighter(scene, PLAYER_NAME))
    return [
        *thing(scene.world, monster),
        f"You have {you.figures}, and fight with your {you.weapon}.",
        f"{monster.name} strikes first. Your chance of winning: {chance}.",
    ]


def profile(scene: Scene) -> list[str]:
    made = progress(scene)
    return [
        "You have reached the ending." if made.finished else telling.goal(scene.world),
        *(f"  {tally.name}: {tally.done} of {tally.total}" for tally in made.tallies),
        f"Score: {telling.score(scene)}",
    ]


def event(scene: Scene, happened: Event) -> list[str]:
    lines = fight_lines(tell_bout(happened.combat)) if isinstance(happened, Fought) else []
    for remark in telling.tell(scene, happened):
        lines += [remark.headline, f"  {remark.detail}"] if remark.detail else [remark.headline]
    return lines


def proof(proven: Proof) -> list[str]:
    world = proven.world
    contents = [
        counted(len(world.rooms), "room"),
        counted(len(world.treasures), "treasure"),
        f"{len(world.people)} {'person' if len(world.people) == 1 else 'people'}",
        counted(len(world.monsters), "monster"),
    ]
    return [
        f"{world.title}: {listed(contents)}.",
        f"Every room can be reached, and a playthrough took {counted(len(proven.moves), 'move')}.",
        "No move can make the game unwinnable.",
    ]


def _treasures(heading: str, menu: Menu, treasures: Sequence[Treasure]) -> list[str]:
    uses = ("; ".join(telling.uses(treasure)) for treasure in treasures)
    return [
        heading,
        *(
            f"  {line}: {use}" if use else f"  {line}"
            for line, use in zip(menu.lines(), uses, strict=True)
        ),
    ]
