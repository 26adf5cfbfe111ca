"""Searching scenery, answering riddles and trading. A wrong try costs nothing."""

from dataclasses import replace

from game.choosing import Candidate
from game.errors import Refusal
from game.exploring import events
from game.exploring.actions import exchanged_places
from game.exploring.consequences import conclude, next_turn
from game.exploring.events import Outcome
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.language.notation import echoed, in_quotes
from game.language.speech import say, speaking
from game.words import if_visible
from game.world.answers import closest
from game.world.puzzles import Riddle, Scenery, Trade
from game.world.things import LINT, Person
from game.world.translating import as_written

LONGEST_ANSWER = 100


def search(scene: Scene, scenery: Scenery) -> Outcome:
    """Examining it. That changes nothing unless it matters, and its time has come."""
    if scenery.id and scene.is_waiting(scenery) and scene.carried.issuperset(scenery.needs):
        return conclude(scene.world, _solved(scene, scenery.id), events.Solved(scenery))
    return Outcome(scene)


def answer(scene: Scene, number: int, typed: str) -> Outcome:
    riddle = scene.riddles[scene.riddle_menu.index(number)]
    if not if_visible(typed):
        raise Refusal(say("That answer was blank."))
    meant = answer_meant(scene, riddle, typed)
    if meant in riddle.answers:
        return conclude(scene.world, _solved(scene, riddle.id), events.Solved(riddle))
    reply = riddle.near[meant] if meant else riddle.wrong
    # Translators: a wrong answer to a riddle.
    verdict = say("{typed} is not it.", typed=echoed(typed))
    raise Refusal(f"{verdict} {reply or ''}".rstrip())


def answer_meant(scene: Scene, riddle: Riddle, typed: str) -> str | None:
    """One of the riddle's answers, right or near, in the reader's language or the world's."""
    source = as_written(scene.world)
    if (meant := _heard(scene, riddle, typed)) or source is scene.world:
        return meant
    as_asked = next(each for each in source.rooms[scene.room_id].riddles if each.id == riddle.id)
    with speaking(source.language):
        return _heard(Scene(source, scene.explorer), as_asked, typed)


def _heard(scene: Scene, riddle: Riddle, typed: str) -> str | None:
    in_sight = [text for option in scene.examine_menu.options for text in option.spellings]
    return closest(
        typed[:LONGEST_ANSWER],
        [*riddle.answers, *riddle.near],
        setting=" ".join([*Candidate(riddle.name, "").spellings, riddle.question, *in_sight]),
        prose=scene.world.as_json,
    )


def offer(scene: Scene, person_number: int, slot: int) -> Outcome:
    """What they give takes that slot, unless it is too heavy, when it lies on the ground."""
    world = scene.world
    person = list(scene.people.values())[scene.people_menu.index(person_number)]
    handed = scene.backpack[in_pack := scene.backpack_menu.index(slot)]
    trade = _trade_for(scene, person, world.id_of(handed), handed.name)
    if scene.in_darkness:
        raise Refusal(say("It is too dark to trade. Come back with a light."))
    explorer = _solved(scene, trade.id)
    stocked = Scene(world, explorer)
    gift, given = (
        world.stock[scene.room_id, world.puzzles[trade.id].source][0],
        scene.backpack_places[in_pack],
    )
    ground = stocked.belongings.ground(scene.room_id)
    can_lift = world.can_lift(scene.load - handed.weight + world.treasure(trade.gives).weight)
    is_kept = bool(given) and world.id_of(handed) in world.expendable
    if is_handed := bool(gift) and gift in ground and can_lift:
        explorer = exchanged_places(stocked, in_pack, ground.index(gift))
        explorer = replace(explorer, grabbed=explorer.grabbed | {trade.gives})
    elif given and is_kept:
        explorer = replace(
            explorer, moved={**explorer.moved, given.key: (scene.room_id, len(ground))}
        )
    if given and is_kept:
        explorer = replace(explorer, given=explorer.given | {given.key})
    explorer = replace(explorer, seen=explorer.seen | {trade.gives})
    is_left = is_handed and not is_kept and handed is not LINT
    happened: list[events.Event] = [events.Traded(person, trade, handed, is_handed, is_left)]
    if is_handed and trade.gives not in scene.explorer.grabbed:
        slots = world.treasure(trade.gives).adds_slots
        happened += [events.SlotsAdded(slots)] if slots else []
    return conclude(world, explorer, *happened)


def _trade_for(scene: Scene, person: Person, treasure: str, its_name: str) -> Trade:
    who = person.name
    if not (trades := scene.trades_of(person)):
        raise Refusal(say("{who!c} has nothing to trade just now.", who=who))
    for trade in trades:
        if treasure in trade.wants:
            return trade
    replies = [*(trade.near.get(treasure) for trade in trades), trades[0].refusal]
    if reply := next(filter(None, replies), None):
        raise Refusal(say("{who!c} says: {words}", who=who, words=in_quotes(reply)))
    raise Refusal(say("{who!c} does not want {thing}.", who=who, thing=its_name))


def _solved(scene: Scene, puzzle_id: str) -> Explorer:
    return replace(next_turn(scene), solved=(*scene.explorer.solved, puzzle_id))
