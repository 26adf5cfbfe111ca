"""The plain sentences of exploring, which every front end shares."""

from game.exploring.actions import Event, Swapped, Unlocked
from game.exploring.scene import Scene
from game.words import pounds, sentence
from game.world.model import Treasure, World

GOODBYE = "Goodbye. Your explorer will wait right here, with everything as you left it."


def weighed(treasure: Treasure) -> str:
    return f"{treasure.name} ({pounds(treasure.weight)})"


def uses(treasure: Treasure) -> list[str]:
    """What a treasure does for whoever carries it."""
    found = []
    if treasure.weapon:
        found.append(f"weapon, {treasure.weapon.damage_modifier:+} damage")
    if treasure.armour:
        found.append(f"armour, {treasure.armour:+} armor class")
    return found


def in_full(world: World, treasure: Treasure) -> str:
    """The long description, with the treasure's uses and its maker."""
    parts = [treasure.description, *uses(treasure)]
    if creator := world.credit(treasure):
        parts.append(f"made by {creator}")
    return " ".join(map(sentence, parts))


def burden(scene: Scene) -> str:
    limit = scene.world.weight_limit
    carried = pounds(scene.load)
    return carried if limit is None else f"{carried.removesuffix(' lbs')} of {pounds(limit)}"


def tell(world: World, event: Event) -> list[tuple[str, str]]:
    """What happened, as pairs of a headline and its detail, which may be empty."""
    match event:
        case Swapped(dropped, grabbed):
            return [
                (f"You drop {weighed(dropped)}.", in_full(world, dropped)),
                (f"You grab {weighed(grabbed)}.", in_full(world, grabbed)),
            ]
        case Unlocked(key):
            return [(f"You get through with {key.name}.", "That way will stay open.")]
