"""What an explorer can do. Each action returns the scene afterwards, and what happened."""

from dataclasses import replace
from typing import get_args

from game.dice import Dice
from game.errors import Refusal
from game.exploring import events
from game.exploring.consequences import conclude
from game.exploring.events import Event, Outcome
from game.exploring.explorer import Character, Explorer
from game.exploring.gear import fighter
from game.exploring.routes import gate_in_the_way, waking_room, walkable_rooms
from game.exploring.scene import Scene, Way
from game.fights import combat
from game.fights.combat import Pronoun
from game.fights.odds import combat_odds
from game.words import (
    capitalised,
    if_visible,
    listed,
    one_line,
    pounds,
    quoted,
    titled,
    without_article,
)
from game.world.things import Monster, Person, Treasure

LONGEST_CHARACTER_WORD = 32
PRONOUNS: tuple[str, ...] = get_args(Pronoun)


def swap(scene: Scene, slot: int, place: int) -> Outcome:
    """Trades a backpack slot's contents for a ground place's. Both are numbered from 1."""
    in_pack, on_ground = scene.backpack_menu.index(slot), scene.ground_menu.index(place)
    dropped, grabbed = scene.backpack[in_pack], scene.ground[on_ground]
    if dropped is grabbed:
        return Outcome(scene, (events.LikeForLike(dropped),))
    _check_weight(scene, dropped, grabbed)
    backpack, ground = list(scene.backpack_places), list(scene.ground_places)
    backpack[in_pack], ground[on_ground] = ground[on_ground], backpack[in_pack]
    # Recording the bystanders too keeps their numbers steady whatever the world file does.
    moved = dict(scene.explorer.moved)
    for room, places in ((None, backpack), (scene.room_id, ground)):
        moved |= {piece.key: (room, n) for n, piece in enumerate(places, 1) if piece}
    carrying = tuple(piece.key for piece in backpack if piece)
    explorer = replace(_next_turn(scene), moved=moved, carrying=carrying)

    happened: list[Event] = [events.Swapped(dropped, grabbed)]
    if (piece := backpack[in_pack]) and piece.treasure not in explorer.grabbed:
        explorer = replace(explorer, grabbed=explorer.grabbed | {piece.treasure})
        if grabbed.adds_slots:
            happened.append(events.SlotsAdded(grabbed.adds_slots))
    if (plate := scene.plate) and plate.place == place:
        heavy_enough = dropped.weight >= plate.weight
        if not scene.waiting_plate:
            happened += [] if heavy_enough else [events.PlateReleased(plate)]
        elif heavy_enough:
            happened += [events.PlatePressed(plate)] if scene.live_plate else []
        elif dropped.weight:
            happened.append(events.PlateUnmoved(plate, dropped.weight))
    return conclude(scene.world, explorer, *happened)


def obvious_slot(scene: Scene, place: int) -> int | None:
    """A slot of lint, if the treasure in that ground place can be lifted in exchange for it."""
    wanted = scene.ground[scene.ground_menu.index(place)]
    if not scene.world.can_lift(wanted.weight):
        return 1  # No choice could help, and the refusal says why.
    places = scene.backpack_places
    fits = None in places and scene.world.can_lift(scene.load + wanted.weight)
    return places.index(None) + 1 if fits else None


def go(scene: Scene, number: int) -> Outcome:
    way = scene.ways[scene.exit_menu.index(number)]
    _check_passable(way)
    door = way.link.exit
    explorer = _moved_to(door.to, _next_turn(scene))
    explorer = replace(explorer, exits_taken=explorer.exits_taken | {way.link.key})
    happened: list[Event] = [events.Unlocked(door)] if way.unlocks else []
    if scene.world.rooms[door.to].secret and door.to not in scene.explorer.visited:
        happened.append(events.SecretFound())
    return conclude(scene.world, explorer, *happened)


def travel(scene: Scene, number: int) -> Outcome:
    """Goes in one step to a room already visited, numbered in the order found."""
    rooms = scene.explorer.rooms_in(scene.world)
    room = rooms[number - 1 if 1 <= number <= len(rooms) else scene.travel_menu.index(number)]
    if room == scene.room_id:
        raise Refusal("You are there already. That was quick.")
    if room not in walkable_rooms(scene):
        raise Refusal(_why_no_travel(scene, room))
    return conclude(scene.world, _moved_to(room, _next_turn(scene)))


def talk(scene: Scene, number: int, dice: Dice) -> events.Said:
    """Changes nothing, so there is no new scene."""
    person = list(scene.people.values())[scene.people_menu.index(number)]
    phrase = person.phrases[dice.roll(0, len(person.phrases) - 1)]
    return events.Said(person, phrase, clue_from(person, scene))


def clue_from(person: Person, scene: Scene) -> str | None:
    """The first clue whose time has come and not yet gone."""
    explorer, world = scene.explorer, scene.world
    for clue in person.clues:
        due = clue.after is None or explorer.has_passed(clue.after, world)
        if due and not (clue.until and explorer.has_passed(clue.until, world)):
            return clue.text
    return None


def chance_against(scene: Scene, monster: Monster) -> float:
    return combat_odds((fighter(scene, ""), monster.creature), opener=1).first


def fight(scene: Scene, number: int, player_name: str, dice: Dice) -> Outcome:
    monster_id, monster = list(scene.monsters.items())[scene.monster_menu.index(number)]
    fought = combat.fight((fighter(scene, player_name), monster.creature), dice, opener=1)
    explorer = _next_turn(scene)
    if fought.winner == 0:
        explorer = replace(explorer, beaten=(*explorer.beaten, monster_id))
    elif fought.winner == 1:
        explorer = _moved_to(waking_room(scene), explorer)
    return conclude(scene.world, explorer, events.Fought(monster, fought))


def become(scene: Scene, player_name: str, name: str, kind: str, pronoun: str) -> Outcome:
    """Sets the explorer's character. An empty answer restores that part's default."""
    name, kind, pronoun = (
        if_visible(name),
        without_article(if_visible(kind)),
        one_line(pronoun).casefold(),
    )
    for part, text in (("name", name), ("type", kind)):
        if len(text) > LONGEST_CHARACTER_WORD:
            raise Refusal(f"A {part} can have at most {LONGEST_CHARACTER_WORD} characters.")
    if pronoun and pronoun not in PRONOUNS:
        raise Refusal(f"The pronoun can be {listed(PRONOUNS, 'or')}, not {quoted(pronoun)}.")
    character = Character(name or None, kind or Character.type, pronoun or Character.pronoun)
    title = titled(character.name or player_name, character.type)
    explorer = replace(scene.explorer, character=character)
    return Outcome(Scene(scene.world, explorer), (events.Became(title),))


def restart(scene: Scene) -> Outcome:
    """Back to the start with a backpack of lint. The character stays."""
    before = _next_turn(scene)
    fresh = Explorer(before.turn, before.edition, before.character)
    return conclude(scene.world, _moved_to(scene.world.start, fresh), events.Restarted())


def _next_turn(scene: Scene) -> Explorer:
    return replace(scene.explorer, turn=scene.explorer.turn + 1)


def _moved_to(room: str, explorer: Explorer) -> Explorer:
    return replace(explorer, visited={**explorer.visited, room: explorer.turn})


def _check_passable(way: Way) -> None:
    if way.guard:
        raise Refusal(f"{capitalised(way.guard.title)} is in the way. You will have to fight.")
    if way.lacks:
        needed = listed([treasure.name for treasure in way.lacks])
        raise Refusal(
            way.link.exit.locked or f"That way is locked. You need to be carrying {needed}."
        )
    if way.is_blocked:
        door = way.link.exit
        raise Refusal(
            f"{door.locked} {way.problem}" if door.locked and not door.lock else way.problem
        )


def _why_no_travel(scene: Scene, room: str) -> str:
    rooms = scene.world.rooms
    if not (way := gate_in_the_way(scene, room)):
        return f"No open way leads from here to {rooms[room].name}."
    where = "here" if way.link.room == scene.room_id else f"in {rooms[way.link.room].name}"
    return f"The way to {rooms[room].name} is blocked {where}. {way.problem}"


def _check_weight(scene: Scene, dropped: Treasure, grabbed: Treasure) -> None:
    load = scene.load - dropped.weight + grabbed.weight
    if not scene.world.can_lift(load):
        limit = pounds(scene.world.weight_limit or 0)
        raise Refusal(
            f"{capitalised(grabbed.name)} weighs {pounds(grabbed.weight)}. That would bring your "
            f"backpack to {pounds(load)}, and you can carry {limit}."
        )
