"""The plain sentences of exploring, which every front end shares."""

from collections.abc import Sequence
from typing import assert_never

from game.exploring import events, fight_telling
from game.exploring.events import Remark
from game.exploring.progress import POINTS, LeftInRegion, Remainder, progress, remainder
from game.exploring.scene import Scene, Thing, Way
from game.fights.naming import fights_with
from game.fights.story import introduce_creature
from game.language.notation import in_quotes, pounds, pounds_out_of
from game.language.nouns import Noun
from game.language.speech import all_of, say, say_count, to_say
from game.words import sentence, short_names
from game.world.model import Link, World
from game.world.puzzles import Riddle, Solvable
from game.world.rooms import Plate
from game.world.things import Monster, Treasure

MOST_REGIONS_NAMED = 3
GOODBYE = to_say("Goodbye. Your explorer will wait right here, with everything as you left it.")
RESTART_WARNING = to_say(
    "You would go back to the start with a backpack of lint, and lose your rooms, treasures and "
    "score. Your character and your duel records would stay."
)


def _with_weight(treasure: Treasure) -> dict[str, str]:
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


def tell(scene: Scene, event: events.Event) -> list[Remark]:
    """`scene` is the one that the event led to."""
    world = scene.world
    match event:
        case events.Swapped():
            return _swapped(scene, event)
        case events.LikeForLike(treasure):
            same = say(
                "Swapping {thing} for {thing} leaves everything as it was.", thing=treasure.name
            )
            return [Remark("", same)]
        case events.SlotsAdded(count):
            grows = say_count(
                "Your backpack grows by {count} slot, for good.",
                "Your backpack grows by {count} slots, for good.",
                count,
            )
            return [Remark("🎒", grows)]
        case events.Unlocked(door):
            keys = all_of([world.treasure(need).name for need in door.needs])
            if door.opened:
                # Translators: said of an exit. {things} is always one treasure, or a list of them.
                how = say("Opened for good, with {things}.", things=keys)
                return [Remark("🔓", door.opened, how)]
            through = say("You get through with {things}.", things=keys)
            return [Remark("🔓", through, say("That way will stay open."))]
        case events.Lit():
            lit = say("The light shows you the room.")
            return [Remark("🔦", lit, say("You will remember it, light or no light."))]
        case events.PlatePressed(plate):
            # Translators: "it" is a plate, of any gender.
            held = say("It holds a way open while the weight is on it.") if scene.live_plate else ""
            return [Remark("⚙️", plate.pressed, held)]
        case events.PlateReleased(plate):
            rises = say("{plate!c} rises, and the way that it held open shuts.", plate=plate.name)
            # Translators: what is held down is a plate, of any gender.
            takes = say("It takes {weight} to hold it down.", weight=pounds(plate.weight))
            return [Remark("⚙️", rises, takes)]
        case events.PlateUnmoved(plate, weight):
            return [_unmoved(plate, weight)]
        case events.SecretFound():
            worth = say_count(
                "A secret! That is worth {count} point.",
                "A secret! That is worth {count} points.",
                POINTS["Secrets found"],
            )
            return [Remark("✨", worth)]
        case events.Said(person):
            return [Remark("", say("{person!c} says:", person=person.name)), *quotes(event)]
        case events.Fought(monster, combat):
            return _after_fight(scene, monster, combat.winner)
        case events.Exchanged():
            return fight_telling.exchange(event)
        case events.FrayEnded():
            return _after_fray(scene, event)
        case events.Fled(monster, was_practice):
            if was_practice:
                return [Remark("", say("That is enough practice."))]
            away = say("You get away from {monster}.", monster=monster.name)
            return [Remark("🏃", away, say("The fight will be as you left it, wounds and all."))]
        case events.Outwitted(monster, way):
            told = say("You have outwitted {monster}, and lost nothing.", monster=monster.name)
            return [Remark("🧠", way.text, told), *_loot(scene, monster)]
        case events.Taken(lurker):
            waking = _waking(scene, to_say("You come round in {room}."))
            return [Remark("👁️", lurker.strikes), waking]
        case events.Solved(puzzle):
            return _solved(world, puzzle)
        case events.Traded():
            return _traded(world, event)
        case events.Opened():
            return [_opened(scene, event.link)]
        case events.Finished():
            return _ending(scene, event)
        case events.Continued(sequel):
            # Translators: {title} is the title of the second act.
            more = say("And yet there is more: {title}.", title=sequel.title)
            return [Remark("📖", more, sequel.description)]
        case events.WorldShifted():
            put_back = say(
                "What you could no longer reach or carry is back where it started, "
                "unless it has left the world."
            )
            return [Remark("🌀", say("The world has changed while you were away."), put_back)]
        case events.Returned(treasure, room):
            return [Remark("🌀", _returned(world, treasure, room))]
        case events.Restarted():
            return [Remark("🌅", say("You start again, with a backpack of lint."))]
        case events.Became(title):
            # Translators: {character} is like "Maud the wizard", in the player's own words.
            return [Remark("🎭", say("You are now {character}.", character=title))]
        case _:
            assert_never(event)


def _swapped(scene: Scene, swap: events.Swapped) -> list[Remark]:
    world, is_brief = scene.world, _is_in_the_sequel(scene)
    old = "" if is_brief else in_full(world, swap.dropped)
    new = "" if is_brief and not swap.is_first else in_full(world, swap.grabbed)
    return [
        Remark("", say("You drop {thing} ({weight}).", **_with_weight(swap.dropped)), old),
        Remark("", say("You grab {thing} ({weight}).", **_with_weight(swap.grabbed)), new),
    ]


def _unmoved(plate: Plate, weight: float) -> Remark:
    if weight >= plate.weight:
        snub = say("{plate!c} knows a home-made thing when it feels one.", plate=plate.name)
        # Translators: "it" is a plate, of any gender.
        return Remark("⚙️", snub, say("Nothing that a player has built will move it."))
    takes = say(
        "{plate!c} takes {weight}, not {too_little}.",
        plate=plate.name,
        weight=pounds(plate.weight),
        too_little=pounds(weight),
    )
    return Remark("⚙️", takes)


def _returned(world: World, treasure: Treasure, room: str | None) -> str:
    if room is None:
        return say("{thing!c} is in the world again, and in your backpack.", thing=treasure.name)
    return say(
        "{thing!c} is back where you left it, in {room}.",
        thing=treasure.name,
        room=world.rooms[room].name,
    )


def _is_in_the_sequel(scene: Scene) -> bool:
    """By then a player has read about lint often enough."""
    return scene.world.sequel_key in scene.explorer.opened


def quotes(said: events.Said) -> list[Remark]:
    spoken = (("💬", said.phrase), ("💡", said.clue), *(("🤝", offer) for offer in said.offers))
    return [Remark(icon, in_quotes(words)) for icon, words in spoken if words]


def _after_fight(scene: Scene, monster: Monster, winner: int | None) -> list[Remark]:
    if winner is None:
        return [Remark("", say("You both back away. Better gear might settle it."))]
    if winner == 1:
        return [_waking(scene, to_say("You get better, and wake up in {room}."))]
    return [*([Remark("", monster.defeat)] if monster.defeat else []), *_loot(scene, monster)]


def _after_fray(scene: Scene, ended: events.FrayEnded) -> list[Remark]:
    name, has_won = ended.monster.name, ended.winner == 0
    if has_won:
        verdict = say("You beat {monster}!", monster=name)
    else:
        verdict = say("{monster!c} beats you.", monster=name)
    if ended.was_practice:
        return [Remark("🏆" if has_won else "💀", verdict, say("It was only practice."))]
    tries = scene.explorer.lore_of(scene.world.id_of(ended.monster)).tries
    detail = say("At the first try, too.") if has_won and tries == 1 else ""
    return [
        Remark("🏆" if has_won else "💀", verdict, detail),
        *_after_fight(scene, ended.monster, ended.winner),
    ]


def _waking(scene: Scene, message: str) -> Remark:
    world = scene.world
    woke_in = scene.room.name if world.gated_links else world.rooms[world.start].name
    kept = say("You still have everything you were carrying.")
    return Remark("🩹", say(message, room=woke_in), kept)


def _loot(scene: Scene, monster: Monster) -> list[Remark]:
    loot = all_of([scene.world.treasure(name).name for name in monster.loot])
    left = say("{monster!c} leaves {things} on the ground.", monster=monster.name, things=loot)
    return [Remark("🎁", left)] * bool(loot)


def _solved(world: World, puzzle: Solvable) -> list[Remark]:
    is_riddle = isinstance(puzzle, Riddle)
    usual = say("That is the answer.") if is_riddle else say("That was worth a look.")
    remarks = [Remark("✨", puzzle.text or usual)]
    if puzzle.gives:
        gift = world.treasure(puzzle.gives).name
        remarks.append(Remark("🎁", say("{thing!c} can now be found on the ground.", thing=gift)))
    return remarks


def _traded(world: World, traded: events.Traded) -> list[Remark]:
    who, offered, gift = traded.person.name, traded.offered.name, world.treasure(traded.trade.gives)
    glad = traded.trade.text or say("{person!c} is glad of {thing}.", person=who, thing=offered)
    remarks = [Remark("🤝", glad)]
    if traded.is_handed:
        got = say("You get {thing} ({weight}).", **_with_weight(gift))
        remarks.append(Remark("🎁", got, in_full(world, gift)))
    else:
        put = say(
            "{person!c} puts {thing} ({weight}) on the ground for you.",
            person=who,
            **_with_weight(gift),
        )
        remarks.append(Remark("🎁", put))
    if traded.is_left:
        left = say(
            "{person!c} does not keep {thing}. Look on the ground.", person=who, thing=offered
        )
        remarks.append(Remark("", left))
    return remarks


def _opened(scene: Scene, link: Link) -> Remark:
    """What it awaited may be only one of the things that shut it."""
    way, room = scene.way(link), scene.world.rooms[link.room].name
    is_here = link.room == scene.room_id
    # An exit that is also locked keeps its own words for when the key turns.
    own = None if link.exit.lock else link.exit.opened
    if rest := _still_shut(way):
        # Translators: gives way, as a bolt does.
        gives = (
            say("Something gives here.")
            if is_here
            else say("Something gives in {room}.", room=room)
        )
        return Remark("⚙️", own, f"{gives} {rest}") if own else Remark("⚙️", gives, rest)
    usual = (
        say("A way has opened here.") if is_here else say("A way has opened in {room}.", room=room)
    )
    return Remark("🔓", own, usual) if own else Remark("🔓", usual)


def _still_shut(way: Way) -> str:
    if way.guard:
        return say("The way is still guarded.")
    if way.lacks:
        return say("The way is still locked.")
    if way.is_blocked:
        return f"{say('The way still has a gate.')} {way.problem}"
    return say("The way is still locked, but you have what opens it.") if way.unlocks else ""


def _ending(scene: Scene, finished: events.Finished) -> list[Remark]:
    world = scene.world
    reached = world.sequel if finished.sequel else world.goal
    ending = Remark("🏁", reached.ending if reached else say("You have found every room."))
    onward = left_in_brief(world, remainder(scene))
    return [ending, Remark("🏆", f"{say('The end!')} {your_score(scene)}", onward)]
