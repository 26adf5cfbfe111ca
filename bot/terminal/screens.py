"""What the terminal game prints."""

from game.choosing import Menu
from game.exploring import telling
from game.exploring.actions import Event
from game.exploring.scene import Scene
from game.world.model import World

HELP = """\
look       See the room, and what lies on the ground.
inventory  See what is in your backpack.
swap       Leave something and take something. Or at once: swap 2 1
go         Take an exit. Or at once: go 2
help       See this list.
quit       Stop playing.
Answer a question with a number or a name. An empty line cancels it."""


def welcome(world: World) -> list[str]:
    return [
        f"Welcome to {world.title}!",
        "Wander the rooms, and swap your lint for treasures. Type help to see how.",
    ]


def room(scene: Scene) -> list[str]:
    creator = scene.world.credit(scene.room)
    return [
        f"== {scene.room.name} ==" + (f"  (by {creator})" if creator else ""),
        scene.room.description,
        *(
            listing("On the ground:", scene.ground_menu)
            if scene.ground
            else ["The ground is bare."]
        ),
        *(listing("Exits:", scene.exit_menu) if scene.ways else []),
    ]


def backpack(scene: Scene) -> list[str]:
    return listing(f"In your backpack ({telling.burden(scene)}):", scene.backpack_menu)


def listing(heading: str, menu: Menu) -> list[str]:
    return [heading, *(f"  {line}" for line in menu.lines())]


def event(world: World, happened: Event) -> list[str]:
    lines = []
    for headline, detail in telling.tell(world, happened):
        lines += [headline, f"  {detail}"] if detail else [headline]
    return lines
