"""The plain sentences of exploring, which every front end shares."""

from collections.abc import Sequence
from typing import assert_never

from game.exploring import events, fight_telling
from game.exploring.events import Remark
from game.exploring.progress import POINTS, LeftInRegion, Remainder, progress, remainder
from game.exploring.scene import Scene, Thing, Way
from game.fights.naming import fights_with
from game.fights.story import introduce_creature
from game.language.notation import in_quotes, pounds
from game.words import capitalised, counted, listed, sentence, short_names
from game.world.model import Link, World
from game.world.puzzles import Riddle, Solvable
from game.world.things import Monster, Treasure

MOST_REGIONS_NAMED = 3
GOODBYE = "Goodbye. Your explorer will wait right here, with everything as you left it."
RESTART_WARNING = (
    "You would go back to the start with a backpack of lint, and lose your rooms, treasures and "
    "score. Your character and your duel records would stay."
)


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
    if treasure.knack:
        found += fight_telling.knack_in_words(treasure.knack)
    return found


def figures(thing: Thing) -> list[str]:
    if isinstance(thing, Treasure):
        return [f"weighs {pounds(thing.weight)}", *uses(thing)]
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
    return [f"made by {creator}"] if creator else []


def burden(scene: Scene) -> str:
    limit = scene.world.weight_limit
    carried = pounds(scene.load)
    return carried if limit is None else f"{carried.removesuffix(' lbs')} of {pounds(limit)}"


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
    it = capitalised(plate.name)
    if scene.waiting_plate:
        return f"{it} is up: it takes {pounds(plate.weight)} to hold it down."
    lying = scene.ground[plate.place - 1]
    return f"{it} is held down by {lying.name}: it takes {pounds(plate.weight)}."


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


def aim(scene: Scene) -> str:
    """The goal that this explorer is on, or that none is left."""
    if progress(scene).is_over:
        return (
            "You have reached both endings."
            if scene.world.sequel
            else "You have reached the ending."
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
        return f"There is more to find in {len(left.regions)} regions that you know."
    if left.regions:
        return f"There is more to find in {listed(names) or world.title}."
    if left.unfound_regions:
        return "There is more to find, where you have not yet been."
    return "Only secrets are left." if left.secrets else "You have found all that there is."


def region_name(world: World, region: str | None) -> str:
    return world.regions[region].name if region else "Elsewhere" if world.regions else world.title


def holding(left: LeftInRegion) -> str:
    """As in "1 room, 2 puzzles"."""
    counts = {
        "room": left.rooms,
        "treasure": left.treasures,
        "monster": left.monsters,
        "puzzle": left.puzzles,
    }
    return ", ".join(counted(count, kind) for kind, count in counts.items() if count)


def unplaced(left: Remainder) -> list[str]:
    """What is left, and has no place that can be told."""
    regions = f"You have yet to set foot in {counted(left.unfound_regions, 'region')}."
    secrets = f"You have missed {counted(left.secrets, 'secret')}, and nobody is saying where."
    return [regions] * bool(left.unfound_regions) + [secrets] * bool(left.secrets)


def score(scene: Scene) -> str:
    made = progress(scene)
    return f"{made.score} of {made.best_score} points"


def tell(scene: Scene, event: events.Event) -> list[Remark]:
    """`scene` is the one that the event led to."""
    world = scene.world
    match event:
        case events.Swapped(dropped, grabbed, is_first) if _is_in_the_sequel(scene):
            news = in_full(world, grabbed) if is_first else ""
            return [
                Remark("", f"You drop {weighed(dropped)}."),
                Remark("", f"You grab {weighed(grabbed)}.", news),
            ]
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
            rises = f"{capitalised(plate.name)} rises, and the way that it held open shuts."
            return [Remark("⚙️", rises, takes)]
        case events.PlateUnmoved(plate, weight) if weight >= plate.weight:
            snub = f"{capitalised(plate.name)} knows a home-made thing when it feels one."
            return [Remark("⚙️", snub, "Nothing that a player has built will move it.")]
        case events.PlateUnmoved(plate, weight):
            return [
                Remark(
                    "⚙️",
                    f"{capitalised(plate.name)} takes {pounds(plate.weight)}, "
                    f"not {pounds(weight)}.",
                )
            ]
        case events.SecretFound():
            return [Remark("✨", f"A secret! That is worth {POINTS['Secrets found']} points.")]
        case events.Said():
            return [Remark("", f"{capitalised(event.person.name)} says:"), *quotes(event)]
        case events.Fought(monster, combat):
            return _after_fight(scene, monster, combat.winner)
        case events.Exchanged():
            return fight_telling.exchange(event)
        case events.FrayEnded():
            return _after_fray(scene, event)
        case events.Fled(monster, was_practice):
            if was_practice:
                return [Remark("", "That is enough practice.")]
            waits = "The fight will be as you left it, wounds and all."
            return [Remark("🏃", f"You get away from {monster.name}.", waits)]
        case events.Outwitted(monster, way):
            told = Remark("🧠", way.text, f"You have outwitted {monster.name}, and lost nothing.")
            return [told, *_loot(scene, monster)]
        case events.Taken(lurker):
            return [Remark("👁️", lurker.strikes), _waking(scene, "You come round")]
        case events.Solved(puzzle):
            return _solved(world, puzzle)
        case events.Traded():
            return _traded(world, event)
        case events.Opened():
            return [_opened(scene, event.link)]
        case events.Finished():
            return _ending(scene, event)
        case events.Continued(sequel):
            return [Remark("📖", f"And yet there is more: {sequel.title}.", sequel.description)]
        case events.WorldShifted():
            return [
                Remark(
                    "🌀",
                    "The world has changed while you were away.",
                    "What you could no longer reach or carry is back where it started, "
                    "unless it has left the world.",
                )
            ]
        case events.Returned(treasure, room):
            it = capitalised(treasure.name)
            if room is None:
                return [Remark("🌀", f"{it} is in the world again, and in your backpack.")]
            return [Remark("🌀", f"{it} is back where you left it, in {world.rooms[room].name}.")]
        case events.Restarted():
            return [Remark("🌅", "You start again, with a backpack of lint.")]
        case events.Became(title):
            return [Remark("🎭", f"You are now {title}.")]
        case _:
            assert_never(event)


def _is_in_the_sequel(scene: Scene) -> bool:
    """By then a player has read about lint often enough."""
    return scene.world.sequel_key in scene.explorer.opened


def quotes(said: events.Said) -> list[Remark]:
    spoken = (("💬", said.phrase), ("💡", said.clue), *(("🤝", offer) for offer in said.offers))
    return [Remark(icon, in_quotes(words)) for icon, words in spoken if words]


def _after_fight(scene: Scene, monster: Monster, winner: int | None) -> list[Remark]:
    if winner is None:
        return [Remark("", "You both back away. Better gear might settle it.")]
    if winner == 1:
        return [_waking(scene, "You get better, and wake up")]
    return [*([Remark("", monster.defeat)] if monster.defeat else []), *_loot(scene, monster)]


def _after_fray(scene: Scene, ended: events.FrayEnded) -> list[Remark]:
    name, has_won = ended.monster.name, ended.winner == 0
    verdict = f"You beat {name}!" if has_won else f"{capitalised(name)} beats you."
    if ended.was_practice:
        return [Remark("🏆" if has_won else "💀", verdict, "It was only practice.")]
    tries = scene.explorer.lore_of(scene.world.id_of(ended.monster)).tries
    detail = "At the first try, too." if has_won and tries == 1 else ""
    return [
        Remark("🏆" if has_won else "💀", verdict, detail),
        *_after_fight(scene, ended.monster, ended.winner),
    ]


def _waking(scene: Scene, opening: str) -> Remark:
    world = scene.world
    woke_in = scene.room.name if world.gated_links else world.rooms[world.start].name
    return Remark("🩹", f"{opening} in {woke_in}.", "You still have everything you were carrying.")


def _loot(scene: Scene, monster: Monster) -> list[Remark]:
    loot = listed([scene.world.treasure(name).name for name in monster.loot])
    return [Remark("🎁", f"{capitalised(monster.name)} leaves {loot} on the ground.")] * bool(loot)


def _solved(world: World, puzzle: Solvable) -> list[Remark]:
    usual = "That is the answer." if isinstance(puzzle, Riddle) else "That was worth a look."
    remarks = [Remark("✨", puzzle.text or usual)]
    if puzzle.gives:
        gift = capitalised(world.treasure(puzzle.gives).name)
        remarks.append(Remark("🎁", f"{gift} can now be found on the ground."))
    return remarks


def _traded(world: World, traded: events.Traded) -> list[Remark]:
    who, gift = capitalised(traded.person.name), world.treasure(traded.trade.gives)
    remarks = [Remark("🤝", traded.trade.text or f"{who} is glad of {traded.offered.name}.")]
    if traded.is_handed:
        remarks.append(Remark("🎁", f"You get {weighed(gift)}.", in_full(world, gift)))
    else:
        remarks.append(Remark("🎁", f"{who} puts {weighed(gift)} on the ground for you."))
    if traded.is_left:
        left = f"{who} does not keep {traded.offered.name}. Look on the ground."
        remarks.append(Remark("", left))
    return remarks


def _opened(scene: Scene, link: Link) -> Remark:
    """What it awaited may be only one of the things that shut it."""
    way, room = scene.way(link), scene.world.rooms[link.room].name
    is_here = link.room == scene.room_id
    # An exit that is also locked keeps its own words for when the key turns.
    own = None if link.exit.lock else link.exit.opened
    if rest := _still_shut(way):
        gives = "Something gives here." if is_here else f"Something gives in {room}."
        return Remark("⚙️", own, f"{gives} {rest}") if own else Remark("⚙️", gives, rest)
    usual = "A way has opened here." if is_here else f"A way has opened in {room}."
    return Remark("🔓", own, usual) if own else Remark("🔓", usual)


def _still_shut(way: Way) -> str:
    if way.guard:
        return "The way is still guarded."
    if way.lacks:
        return "The way is still locked."
    if way.is_blocked:
        return f"The way still has a gate. {way.problem}"
    return "The way is still locked, but you have what opens it." if way.unlocks else ""


def _ending(scene: Scene, finished: events.Finished) -> list[Remark]:
    world = scene.world
    reached = world.sequel if finished.sequel else world.goal
    ending = Remark("🏁", reached.ending if reached else "You have found every room.")
    onward = left_in_brief(world, remainder(scene))
    return [ending, Remark("🏆", f"The end! You have {score(scene)}.", onward)]
