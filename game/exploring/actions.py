"""What an explorer can do. Each action returns the scene afterwards, and what happened."""

from dataclasses import replace
from typing import get_args

from game.dice import Dice
from game.errors import Refusal
from game.exploring import events
from game.exploring.consequences import after_fight, conclude, moved_to, next_turn
from game.exploring.events import Event, Outcome
from game.exploring.exchanges import IT, YOU
from game.exploring.explorer import Character, Explorer
from game.exploring.gear import fighter
from game.exploring.routes import crossed_gates, direct_route, waking_room
from game.exploring.scene import Scene, Way
from game.fights import combat
from game.fights.combat import Creature, Pronoun
from game.fights.naming import titled
from game.fights.odds import combat_odds
from game.language.notation import pounds
from game.words import capitalised, if_visible, listed, one_line, quoted, without_article
from game.world.puzzles import Question
from game.world.things import Clue, Monster, Person, Treasure

LONGEST_CHARACTER_WORD = 32
PRONOUNS: tuple[str, ...] = get_args(Pronoun)


def swap(scene: Scene, slot: int, place: int) -> Outcome:
    """Trades a backpack slot's contents for a ground place's. Both are numbered from 1."""
    in_pack, on_ground = scene.backpack_menu.index(slot), scene.ground_menu.index(place)
    dropped, grabbed = scene.backpack[in_pack], scene.ground[on_ground]
    if dropped is grabbed:
        return Outcome(scene, (events.LikeForLike(dropped),))
    _check_weight(scene, dropped, grabbed)
    explorer = replace(exchanged_places(scene, in_pack, on_ground), turn=scene.explorer.turn + 1)
    piece = scene.ground_places[on_ground]
    is_first = piece is not None and piece.treasure not in explorer.grabbed
    happened: list[Event] = [events.Swapped(dropped, grabbed, is_first)]
    if piece and is_first:
        explorer = replace(explorer, grabbed=explorer.grabbed | {piece.treasure})
        if grabbed.adds_slots:
            happened.append(events.SlotsAdded(grabbed.adds_slots))
    if (plate := scene.plate) and plate.place == place:
        heavy_enough = plate.is_pressed_by(dropped)
        if not scene.waiting_plate:
            happened += [] if heavy_enough else [events.PlateReleased(plate)]
        elif heavy_enough:
            happened += [events.PlatePressed(plate)] if scene.live_plate else []
        elif dropped.weight:
            happened.append(events.PlateUnmoved(plate, dropped.weight))
    return conclude(scene.world, explorer, *happened)


def exchanged_places(scene: Scene, in_pack: int, on_ground: int) -> Explorer:
    """With the contents of a slot and a ground place exchanged. Both are counted from 0."""
    backpack, ground = list(scene.backpack_places), scene.belongings.ground(scene.room_id)
    backpack[in_pack], ground[on_ground] = ground[on_ground], backpack[in_pack]
    # Recording the bystanders too keeps their numbers steady whatever the world file does.
    handled = {
        piece.key: (room, number)
        for room, places in ((None, backpack), (scene.room_id, ground))
        for number, piece in enumerate(places, 1)
        if piece
    }
    return replace(
        scene.explorer,
        moved={**scene.explorer.moved, **handled},
        carrying=tuple(piece.key for piece in backpack if piece),
        given=scene.explorer.given.difference(handled),
    )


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
    explorer = moved_to(door.to, next_turn(scene))
    explorer = replace(explorer, exits_taken=explorer.exits_taken | {way.link.key})
    happened: list[Event] = [events.Unlocked(door)] if way.unlocks else []
    if scene.world.rooms[door.to].secret and door.to not in scene.explorer.visited:
        happened.append(events.SecretFound())
    return conclude(scene.world, _deeper(scene, explorer), *happened)


def travel(scene: Scene, number: int) -> Outcome:
    """Goes in one step to a room already visited, numbered in the order found."""
    rooms = scene.explorer.rooms_in(scene.world)
    room = rooms[number - 1 if 1 <= number <= len(rooms) else scene.travel_menu.index(number)]
    if room == scene.room_id:
        raise Refusal("You are there already. That was quick.")
    if obstacle := obstacle_to_travel(scene, room):
        raise Refusal(obstacle)
    return walk_to(scene, room)


def obstacle_to_travel(scene: Scene, room: str) -> str | None:
    """Travel solves nothing: it opens no gate for the first time, and goes round none."""
    rooms, route, crossed = scene.world.rooms, direct_route(scene, room), crossed_gates(scene)
    goal = rooms[room].name
    gated = (scene.way(link) for link in route or () if link.exit.gating)
    way = next((way for way in gated if way.is_blocked or way.link.gate not in crossed), None)
    if route is None or (way and way.link.room not in scene.explorer.visited):
        return f"No open way leads from here to {goal}."
    if not way:
        return None
    near = rooms[way.link.room].name
    if not way.is_blocked:
        return f"The way to {goal} has a gate in {near}. Walk through it once yourself."
    if way.link.room == scene.room_id:
        return f"The direct way to {goal} is blocked here. {way.problem}"
    return f"The direct way to {goal} is blocked in {near}. {way.problem}"


def walk_to(scene: Scene, room: str) -> Outcome:
    """Travel, for a caller that has made sure that the room is known and the way is open."""
    return conclude(scene.world, _deeper(scene, moved_to(room, next_turn(scene))))


def linger(scene: Scene) -> Outcome:
    """Looking about, examining something, or waiting. Where nothing lurks, it changes nothing.

    A move only ever brings a warning, and it is lingering that brings the blow. That ends as a lost
    fight does. So no proof of a world need know of it.
    """
    if not (lurker := scene.lurker):
        return Outcome(scene)
    explorer = next_turn(scene)
    if explorer.dread < len(lurker.warnings):
        return conclude(scene.world, replace(explorer, dread=explorer.dread + 1))
    explorer = moved_to(waking_room(scene), replace(explorer, dread=0))
    return conclude(scene.world, explorer, events.Taken(lurker))


def talk(scene: Scene, number: int, dice: Dice) -> events.Said:
    """Changes nothing, so there is no new scene."""
    person = list(scene.people.values())[scene.people_menu.index(number)]
    phrase = person.phrases[dice.roll(0, len(person.phrases) - 1)]
    offers = tuple(trade.offer for trade in scene.trades_of(person))
    return events.Said(person, phrase, clue_from(person, scene), offers)


def clue_from(person: Person, scene: Scene) -> str | None:
    """The first clue whose time has come and not yet gone."""
    explorer, world = scene.explorer, scene.world
    for clue in person.clues:
        spans: list[Clue | Question] = (
            [clue, world.questions[clue.question]] if clue.question else [clue]
        )
        if all(explorer.is_between(span.after, span.until, world) for span in spans):
            return clue.text
    return None


def chance_against(scene: Scene, monster: Monster) -> float:
    return combat_odds(_as_they_stand(scene, monster, ""), opener=1).first


def fight(scene: Scene, number: int, player_name: str, dice: Dice) -> Outcome:
    """Fights it out, from any wounds that a fight taken blow by blow has left."""
    monster_id, monster = list(scene.monsters.items())[scene.monster_menu.index(number)]
    fought = combat.fight(_as_they_stand(scene, monster, player_name), dice, opener=1)
    explorer = after_fight(scene, monster_id, fought.winner)
    return conclude(scene.world, explorer, events.Fought(monster, fought))


def _as_they_stand(scene: Scene, monster: Monster, player_name: str) -> tuple[Creature, Creature]:
    you, it = fighter(scene, player_name), monster.creature
    if not (fray := scene.explorer.frays.get(scene.world.id_of(monster))):
        return you, it
    return (
        replace(you, hit_points=fray.left(YOU, you)),
        replace(it, hit_points=fray.left(IT, it)),
    )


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
    """Back to the start with a backpack of lint. The character and the bestiary stay."""
    fresh = next_turn(scene).without(scene.world)
    return conclude(scene.world, moved_to(scene.world.start, fresh), events.Restarted())


def _deeper(scene: Scene, explorer: Explorer) -> Explorer:
    """Going on in the dark brings the next warning, but never what it warns of."""
    if lurker := scene.lurker:
        return replace(explorer, dread=min(explorer.dread + 1, len(lurker.warnings)))
    return explorer


def barred_by(guard: Monster) -> str:
    who = capitalised(guard.title)
    if guard.ways_past:
        return f"{who} is in the way. You will have to fight, or think of something."
    return f"{who} is in the way. You will have to fight."


def _check_passable(way: Way) -> None:
    if way.guard:
        raise Refusal(barred_by(way.guard))
    if way.awaits:
        raise Refusal(way.link.exit.locked or "That way is shut, and no key will open it.")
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


def _check_weight(scene: Scene, dropped: Treasure, grabbed: Treasure) -> None:
    load = scene.load - dropped.weight + grabbed.weight
    if not scene.world.can_lift(load):
        limit = pounds(scene.world.weight_limit or 0)
        raise Refusal(
            f"{capitalised(grabbed.name)} weighs {pounds(grabbed.weight)}. That would bring your "
            f"backpack to {pounds(load)}, and you can carry {limit}."
        )
