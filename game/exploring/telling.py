"""The plain sentences of exploring, which every front end shares."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from game.exploring import events
from game.exploring.progress import POINTS, progress
from game.exploring.scene import Scene, Thing, Way
from game.fights.story import introduce_creature
from game.words import (
    capitalised,
    counted,
    in_quotes,
    listed,
    pounds,
    sentence,
    short_names,
    wielded,
)
from game.world.model import World
from game.world.things import Monster, Treasure

GOODBYE = "Goodbye. Your explorer will wait right here, with everything as you left it."
RESTART_WARNING = (
    "You would go back to the start with a backpack of lint, and lose your rooms, treasures and "
    "score. Your character and your duel records would stay."
)


class Remark(NamedTuple):
    icon: str
    headline: str
    detail: str = ""


def weighed(treasure: Treasure) -> str:
    return f"{treasure.name} ({pounds(treasure.weight)})"


def button_names(treasures: Sequence[Treasure]) -> list[str]:
    """What follows "Grab" for each of the treasures that lie together."""
    return short_names([t.name for t in treasures], [t.short_name for t in treasures])


def name_of(thing: Thing) -> str:
    return thing.title if isinstance(thing, Monster) else thing.name


def uses(treasure: Treasure) -> list[str]:
    """What a treasure does for whoever carries it."""
    found = []
    if treasure.weapon:
        unused = "" if treasure.weapon.is_of_use else ", worse than bare hands"
        found.append(f"weapon, {treasure.weapon.damage_modifier:+} damage{unused}")
    if treasure.armour:
        found.append(f"armour, {treasure.armour:+} armor class")
    if treasure.light:
        found.append("lights dark rooms")
    if treasure.adds_slots:
        found.append(f"adds {counted(treasure.adds_slots, 'backpack slot')} when first grabbed")
    return found


def figures(thing: Thing) -> list[str]:
    if isinstance(thing, Treasure):
        return [f"weighs {pounds(thing.weight)}", *uses(thing)]
    if isinstance(thing, Monster):
        fighter = introduce_creature(thing.creature)
        return [fighter.figures, f"fights with {wielded(thing.pronoun, fighter.weapon)}"]
    return []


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


def description(scene: Scene) -> str:
    """The room as it can be made out now."""
    room = scene.room
    if scene.in_darkness:
        return f"{room.dark}" if scene.monsters else f"{room.dark} {scene.world.lurking}"
    won = room.monsters[0] in scene.explorer.beaten if room.monsters else not scene.waiting_plate
    text = room.cleared if room.cleared and won else room.description
    plate = scene.plate.description if scene.plate else ""
    return " ".join(filter(None, (text, plate, plate_state(scene))))


def plate_state(scene: Scene) -> str:
    """Whether the room's plate is holding its gate open. Empty if it has none to hold."""
    if not (plate := scene.live_plate):
        return ""
    if scene.waiting_plate:
        return f"The plate is up: it takes {pounds(plate.weight)} to hold it down."
    lying = scene.ground[plate.place - 1]
    return f"The plate is held down by {lying.name}: it takes {pounds(plate.weight)}."


def gate_line(scene: Scene, way: Way) -> str:
    """For a list of gates, as in "Yard to Tower: at most 2.0 lbs"."""
    near, far = (scene.world.rooms[room].name for room in (way.link.room, way.link.exit.to))
    return (
        f"{near} to {far}: {way.rules}" if way.name == far else f"{near}, {way.name}: {way.rules}"
    )


def whereabouts(scene: Scene) -> str:
    """The region and the room's maker, as far as either is named."""
    room, world = scene.room, scene.world
    creator = world.credit(room)
    parts = (room.region and world.regions[room.region].name, creator and f"by {creator}")
    return ", ".join(filter(None, parts))


def goal(world: World) -> str:
    return world.goal.description if world.goal else "Find every room."


def score(scene: Scene) -> str:
    made = progress(scene)
    return f"{made.score} of {made.best_score} points"


def tell(scene: Scene, event: events.Event) -> list[Remark]:
    """`scene` is the one that the event led to."""
    world = scene.world
    match event:
        case events.Swapped(dropped, grabbed):
            return [
                Remark("", f"You drop {weighed(dropped)}.", in_full(world, dropped)),
                Remark("", f"You grab {weighed(grabbed)}.", in_full(world, grabbed)),
            ]
        case events.LikeForLike(treasure):
            swap = f"{treasure.name} for {treasure.name}"
            return [Remark("", f"Swapping {swap} leaves everything as it was.")]
        case events.SlotsAdded(count):
            return [Remark("🎒", f"Your backpack grows by {counted(count, 'slot')}, for good.")]
        case events.Unlocked(door):
            keys = listed([world.treasure(need).name for need in door.needs])
            if door.opened:
                return [Remark("🔓", door.opened, f"Opened for good, with {keys}.")]
            return [Remark("🔓", f"You get through with {keys}.", "That way will stay open.")]
        case events.Lit():
            return [
                Remark(
                    "🔦",
                    "The light shows you the room.",
                    "You will remember it, light or no light.",
                )
            ]
        case events.PlatePressed(plate):
            held = "It holds a way open while the weight is on it." if scene.live_plate else ""
            return [Remark("⚙️", plate.pressed, held)]
        case events.PlateReleased(plate):
            takes = f"It takes {pounds(plate.weight)} to hold it down."
            return [Remark("⚙️", "The plate rises, and the way that it held open shuts.", takes)]
        case events.PlateUnmoved(plate, weight):
            return [
                Remark(
                    "⚙️",
                    f"The plate takes {pounds(plate.weight)}, not {pounds(weight)}.",
                )
            ]
        case events.SecretFound():
            return [Remark("✨", f"A secret! That is worth {POINTS['Secrets found']} points.")]
        case events.Said():
            return [Remark("", f"{capitalised(event.person.name)} says:"), *quotes(event)]
        case events.Fought():
            return _after_fight(scene, event)
        case events.Finished():
            ending = world.goal.ending if world.goal else "You have found every room."
            return [
                Remark("🏁", ending),
                Remark("🏆", f"The end! You have {score(scene)}.", "You can go on exploring."),
            ]
        case events.WorldShifted():
            return [
                Remark(
                    "🌀",
                    "The world has changed while you were away.",
                    "What you could no longer reach or carry is back where it started, "
                    "unless it has left the world.",
                )
            ]
        case events.Restarted():
            return [Remark("🌅", "You start again, with a backpack of lint.")]
        case events.Became(title):
            return [Remark("🎭", f"You are now {title}.")]
        case _:
            assert_never(event)


def quotes(said: events.Said) -> list[Remark]:
    spoken = (("💬", said.phrase), ("💡", said.clue))
    return [Remark(icon, in_quotes(words)) for icon, words in spoken if words]


def _after_fight(scene: Scene, fought: events.Fought) -> list[Remark]:
    world, monster = scene.world, fought.monster
    if fought.combat.winner is None:
        return [Remark("", "You both back away. Better gear might settle it.")]
    if fought.combat.winner == 1:
        woke_in = scene.room.name if world.gated_links else world.rooms[world.start].name
        return [
            Remark(
                "🩹",
                f"You get better, and wake up in {woke_in}.",
                "You still have everything you were carrying.",
            )
        ]
    remarks = [Remark("", monster.defeat)] if monster.defeat else []
    if loot := listed([world.treasure(name).name for name in monster.loot]):
        remarks.append(Remark("🎁", f"{capitalised(monster.name)} leaves {loot} on the ground."))
    return remarks
