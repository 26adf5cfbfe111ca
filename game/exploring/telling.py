"""What has just happened, in plain sentences that every front end shares."""

from typing import assert_never

from game.exploring import events, fight_telling
from game.exploring.describing import in_full, left_in_brief, with_weight, your_score
from game.exploring.events import Remark
from game.exploring.progress import POINTS, remainder
from game.exploring.scene import Scene, Way
from game.language.notation import in_quotes, pounds
from game.language.speech import all_of, say, say_count, to_say
from game.world.model import Link, World
from game.world.puzzles import Riddle, Solvable
from game.world.rooms import Plate
from game.world.things import Monster, Treasure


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
        Remark("", say("You drop {thing} ({weight}).", **with_weight(swap.dropped)), old),
        Remark("", say("You grab {thing} ({weight}).", **with_weight(swap.grabbed)), new),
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
        got = say("You get {thing} ({weight}).", **with_weight(gift))
        remarks.append(Remark("🎁", got, in_full(world, gift)))
    else:
        put = say(
            "{person!c} puts {thing} ({weight}) on the ground for you.",
            person=who,
            **with_weight(gift),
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
