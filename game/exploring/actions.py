"""What an explorer can do. Each action returns the scene afterwards, and what happened."""

from dataclasses import replace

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
from game.fights.combat import Creature
from game.fights.naming import titled
from game.fights.odds import combat_odds
from game.language.catalogues import ENGLISH
from game.language.notation import echoed, pounds
from game.language.speech import all_of, any_of, say, say_as, say_count, spoken, to_say_as
from game.words import if_visible, one_line, without_article
from game.world.puzzles import Question
from game.world.things import Clue, Monster, Person, Treasure

LONGEST_CHARACTER_WORD = 32
_PRONOUNS = {
    # Translators: one of four choices for how a fight speaks of a player, as in "with his sword".
    # It can be typed too, so the four must differ. Any word will do that says which is which.
    "his": to_say_as("pronoun", "his"),
    "her": to_say_as("pronoun", "her"),
    # Translators: for one person, of any gender. It is the default.
    "their": to_say_as("pronoun", "their"),
    "its": to_say_as("pronoun", "its"),
}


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
    way = scene.way_numbered(number)
    _check_passable(way)
    door = way.link.exit
    explorer = moved_to(door.to, next_turn(scene))
    if not way.taken:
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
        raise Refusal(say("You are there already. That was quick."))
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
        return say("No open way leads from here to {room}.", room=goal)
    if not way:
        return None
    near = rooms[way.link.room].name
    if not way.is_blocked:
        return say(
            "The way to {room} has a gate in {other_room}. Walk through it once yourself.",
            room=goal,
            other_room=near,
        )
    if way.link.room == scene.room_id:
        blocked = say("The direct way to {room} is blocked here.", room=goal)
    else:
        blocked = say(
            "The direct way to {room} is blocked in {other_room}.", room=goal, other_room=near
        )
    return f"{blocked} {way.problem}"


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


def pronoun_labels() -> dict[str, str]:
    """The reader's word for each pronoun, by what is stored."""
    return {pronoun: say_as(*label) for pronoun, label in _PRONOUNS.items()}


def _pronoun_meant(typed: str) -> str:
    if not typed or typed in _PRONOUNS:
        return typed
    labels = pronoun_labels()
    for pronoun, label in labels.items():
        if label.casefold() == typed:
            return pronoun
    choices = any_of(list(labels.values()))
    raise Refusal(
        say("The pronoun can be {choices}, not {typed}.", choices=choices, typed=echoed(typed))
    )


def become(scene: Scene, player_name: str, name: str, kind: str, pronoun: str) -> Outcome:
    """Sets the explorer's character. An empty answer restores that part's default."""
    name, kind, longest = if_visible(name), if_visible(kind), LONGEST_CHARACTER_WORD
    kind = without_article(kind) if spoken() == ENGLISH else kind
    if len(name) > longest:
        raise Refusal(
            say_count(
                "A name can have at most {count} character.",
                "A name can have at most {count} characters.",
                longest,
            )
        )
    if len(kind) > longest:
        raise Refusal(
            # Translators: the type is what a player's character is, such as "wizard".
            say_count(
                "A type can have at most {count} character.",
                "A type can have at most {count} characters.",
                longest,
            )
        )
    pronoun = _pronoun_meant(one_line(pronoun).casefold())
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
    if guard.ways_past:
        return say(
            "{monster!c} is in the way. You will have to fight, or think of something.",
            monster=guard.title,
        )
    return say("{monster!c} is in the way. You will have to fight.", monster=guard.title)


def _check_passable(way: Way) -> None:
    if way.guard:
        raise Refusal(barred_by(way.guard))
    if way.awaits:
        raise Refusal(way.link.exit.locked or say("That way is shut, and no key will open it."))
    if way.lacks:
        needed = all_of([treasure.name for treasure in way.lacks])
        raise Refusal(
            way.link.exit.locked
            or say("That way is locked. You need to be carrying {things}.", things=needed)
        )
    if way.is_blocked:
        door = way.link.exit
        raise Refusal(
            f"{door.locked} {way.problem}" if door.locked and not door.lock else way.problem
        )


def _check_weight(scene: Scene, dropped: Treasure, grabbed: Treasure) -> None:
    load = scene.load - dropped.weight + grabbed.weight
    if not scene.world.can_lift(load):
        raise Refusal(
            say(
                "{thing!c} weighs {weight}. That would bring your backpack to {load}, "
                "and you can carry {limit}.",
                thing=grabbed.name,
                weight=pounds(grabbed.weight),
                load=pounds(load),
                limit=pounds(scene.world.weight_limit or 0),
            )
        )
