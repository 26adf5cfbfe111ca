"""What an author may pick from a menu: only places and keys that they have seen for themselves."""

from collections.abc import Sequence

from game.building.contribution import Contribution
from game.exploring.scene import Scene
from game.world import catalogue


def choices_for(key: str, draft: Contribution, scene: Scene) -> dict[str, str]:
    """Labels by answer. The empty answer, where there is one, means the default."""
    world, explorer = scene.world, scene.explorer
    if key == draft.blueprint.place_key:
        rooms = (room for room in explorer.rooms_in(world) if room != draft.thing_id)
        return {room: world.rooms[room].name for room in rooms}
    if key == "entrance.needs":
        seen = {name: t.name for name, t in world.treasures.items() if name in explorer.seen}
        return {"": "No lock", **seen}
    names: Sequence[str]
    if key == "backdrop":
        names = catalogue.backdrop_names()
    elif key == "colour":
        names = catalogue.colour_names()
    else:
        names = catalogue.sprite_names("props" if key == "props" else draft.blueprint.table)
    return {"": "Let the game choose", **{name: name.replace("_", " ") for name in names}}
