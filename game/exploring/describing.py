"""How things stand, in plain sentences that every front end shares."""

from collections.abc import Sequence

from game.exploring import fight_telling
from game.exploring.progress import LeftInRegion, Remainder, progress, remainder
from game.exploring.scene import Scene, Thing, Way
from game.fights.naming import fights_with
from game.fights.story import introduce_creature
from game.language.notation import pounds, pounds_out_of
from game.language.nouns import Noun
from game.language.speech import all_of, say, say_count, to_say
from game.words import sentence, short_names
from game.world.model import World
from game.world.things import Monster, Treasure

MOST_REGIONS_NAMED = 3
GOODBYE = to_say("Goodbye. Your explorer will wait right here, with everything as you left it.")
RESTART_WARNING = to_say(
    "You would go back to the start with a backpack of lint, and lose your rooms, treasures and "
    "score. Your character and your duel records would stay."
)


def with_weight(treasure: Treasure) -> dict[str, str]:
    return {"thing": treasure.name, "weight": pounds(treasure.weight)}


def button_names(treasures: Sequence[Treasure]) -> list[str]:
    """Short ones that tell apart the treasures that lie together."""
    return short_names([t.name for t in treasures], [t.short_name for t in treasures])


def grab_labels(treasures: Sequence[Treasure]) -> list[str]:
    return [
        # Translators: a button, of which several share a row.
        say("Grab {thing:short}", thing=Noun(name, {**getattr(name, "forms", {}), "short": short}))
        for name, short in zip((t.name for t in treasures), button_names(treasures), strict=True)
    ]


def name_of(thing: Thing) -> str:
    return thing.title if isinstance(thing, Monster) else thing.name


def uses(treasure: Treasure) -> list[str]:
    """What a treasure does for whoever carries it."""
    found = []
    if (weapon := treasure.weapon) and weapon.is_of_use:
        # Translators: what a treasure is good for. These stand alone, or with ";" between them.
        found.append(say("weapon, {bonus:+} damage", bonus=weapon.damage_modifier))
    elif weapon:
        found.append(
            say("weapon, {bonus:+} damage, worse than bare hands", bonus=weapon.damage_modifier)
        )
    if treasure.armour:
        found.append(say("armour, {bonus:+} armor class", bonus=treasure.armour))
    if treasure.light:
        # Translators: what a treasure does.
        found.append(say("lights dark rooms"))
    if treasure.adds_slots:
        found.append(
            # Translators: what a treasure does.
            say_count(
                "adds {count} backpack slot when first grabbed",
                "adds {count} backpack slots when first grabbed",
                treasure.adds_slots,
            )
        )
    if treasure.knack:
        found += fight_telling.knack_in_words(treasure.knack)
    return found


def figures(thing: Thing) -> list[str]:
    if isinstance(thing, Treasure):
        # Translators: said of a treasure. Here and everywhere, a {weight} is like "2.5 lbs".
        return [say("weighs {weight}", weight=pounds(thing.weight)), *uses(thing)]
    if isinstance(thing, Monster):
        return [introduce_creature(thing.creature).figures, fights_with(thing.creature)]
    return []


def hints_at(thing: Thing) -> list[str]:
    """What a close look suggests of a monster's trick and weakness, and of any way past it."""
    if not isinstance(thing, Monster):
        return []
    weakness = thing.weakness.hint if thing.weakness else None
    trick = thing.trick.hint if thing.trick else None
    return list(filter(None, [trick, weakness, *(way.hint for way in thing.ways_past)]))


def in_full(world: World, treasure: Treasure) -> str:
    """The long description, with the treasure's uses and its maker."""
    parts = [treasure.description, *uses(treasure), *made_by(world, treasure)]
    return " ".join(map(sentence, parts))


def made_by(world: World, thing: Thing) -> list[str]:
    creator = world.credit(thing)
    # Translators: said of a thing, person or monster of any gender, which a player has built.
    return [say("made by {author}", author=creator)] if creator else []


def burden(scene: Scene) -> str:
    limit = scene.world.weight_limit
    return pounds(scene.load) if limit is None else pounds_out_of(scene.load, limit)


def description(scene: Scene) -> str:
    """The room as it can be made out now."""
    room = scene.room
    if scene.in_darkness:
        return (
            f"{room.dark}"
            if scene.monsters or scene.lurker
            else f"{room.dark} {scene.world.lurking}"
        )
    own = [name for name in room.monsters if not scene.world.monsters[name].built]
    won = own[0] in scene.explorer.beaten if own else not scene.waiting_plate
    text = room.cleared if room.cleared and won else room.description
    text = later.description if (later := scene.later) else text
    plate = scene.plate.description if scene.plate else ""
    return " ".join(filter(None, (text, plate, plate_state(scene))))


def warning(scene: Scene) -> str:
    """What the dark has to say, if anything is closing in."""
    lurker = scene.lurker
    return lurker.warnings[: scene.explorer.dread or 1][-1] if lurker else ""


def plate_state(scene: Scene) -> str:
    """Whether the room's plate is holding its gate open. Empty if it has none to hold."""
    if not (plate := scene.live_plate):
        return ""
    weight = pounds(plate.weight)
    if scene.waiting_plate:
        # Translators: a {plate} is whatever a weight presses down, such as "the brass scale".
        return say(
            "{plate!c} is up: it takes {weight} to hold it down.", plate=plate.name, weight=weight
        )
    return say(
        "{plate!c} is held down by {thing}: it takes {weight}.",
        plate=plate.name,
        thing=scene.ground[plate.place - 1].name,
        weight=weight,
    )


def gate_line(scene: Scene, way: Way) -> str:
    near, far = (scene.world.rooms[room].name for room in (way.link.room, way.link.exit.to))
    if way.name != far:
        return f"{near}, {way.name}: {way.rules}"
    # Translators: in a list of gates, as in "Yard to Tower: at most 2.0 lbs".
    return say("{room} to {other_room}: {rules}", room=near, other_room=far, rules=way.rules)


def whereabouts(scene: Scene) -> str:
    """The region and the room's maker, as far as either is named."""
    room, world = scene.room, scene.world
    creator = world.credit(room)
    region = room.region and world.regions[room.region].name
    return ", ".join(filter(None, (region, creator and say("by {author}", author=creator))))


def goal(world: World) -> str:
    return world.goal.description if world.goal else say("Find every room.")


def aim(scene: Scene) -> str:
    """The goal that this explorer is on, or that none is left."""
    if progress(scene).is_over:
        return (
            say("You have reached both endings.")
            if scene.world.sequel
            else say("You have reached the ending.")
        )
    return scene.goal.description if scene.goal else goal(scene.world)


def what_is_left(scene: Scene) -> list[str]:
    """A line for each region that still holds something. It is told only after an ending."""
    if not progress(scene).finished:
        return []
    left = remainder(scene)
    held = (f"{region_name(scene.world, each.region)}: {holding(each)}" for each in left.regions)
    return [left_in_brief(scene.world, left), *(f"  {line}" for line in held), *unplaced(left)]


def left_in_brief(world: World, left: Remainder) -> str:
    names = [world.regions[each.region].name for each in left.regions if each.region]
    if len(names) > MOST_REGIONS_NAMED:
        return say_count(
            "There is more to find in {count} region that you know.",
            "There is more to find in {count} regions that you know.",
            len(left.regions),
        )
    if left.regions:
        # Translators: {regions} is one region or a list of them, or else the world's title.
        return say("There is more to find in {regions}.", regions=all_of(names) or world.title)
    if left.unfound_regions:
        return say("There is more to find, where you have not yet been.")
    if left.secrets:
        return say("Only secrets are left.")
    return say("You have found all that there is.")


def region_name(world: World, region: str | None) -> str:
    if region:
        return world.regions[region].name
    # Translators: in a list of regions, for the rooms that are in none.
    return say("Elsewhere") if world.regions else world.title


def holding(left: LeftInRegion) -> str:
    """As in "1 room, 2 puzzles"."""
    rooms, treasures, monsters, puzzles = left.rooms, left.treasures, left.monsters, left.puzzles
    counts = (
        rooms and say_count("{count} room", "{count} rooms", rooms),
        treasures and say_count("{count} treasure", "{count} treasures", treasures),
        monsters and say_count("{count} monster", "{count} monsters", monsters),
        puzzles and say_count("{count} puzzle", "{count} puzzles", puzzles),
    )
    return ", ".join(count for count in counts if isinstance(count, str))


def unplaced(left: Remainder) -> list[str]:
    """What is left, and has no place that can be told."""
    regions = say_count(
        "You have yet to set foot in {count} region.",
        "You have yet to set foot in {count} regions.",
        left.unfound_regions,
    )
    secrets = say_count(
        "You have missed {count} secret, and nobody is saying where.",
        "You have missed {count} secrets, and nobody is saying where.",
        left.secrets,
    )
    return [regions] * bool(left.unfound_regions) + [secrets] * bool(left.secrets)


def score(scene: Scene) -> str:
    """To stand alone."""
    made = progress(scene)
    return say_count(
        "{score} of {count} point", "{score} of {count} points", made.best_score, score=made.score
    )


def your_score(scene: Scene) -> str:
    made = progress(scene)
    return say_count(
        "You have {score} of {count} point.",
        "You have {score} of {count} points.",
        made.best_score,
        score=made.score,
    )
