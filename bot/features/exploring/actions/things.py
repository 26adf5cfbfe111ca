"""Swapping, examining, talking, trading and answering riddles."""

from functools import partial

from bot.core.actions import action
from bot.core.request import Request
from bot.core.visits import Visit, begin_visit, panel_action, scene_action
from bot.features.exploring import controls
from bot.features.exploring.actions.rooms import taken_for_lingering
from bot.features.exploring.cards.listings import question
from bot.features.exploring.cards.things import (
    backpack_card,
    drop_card,
    grab_card,
    ground_card,
    monster_card,
    riddle_card,
    riddle_form,
    riddles_card,
    scenery_card,
    talk_card,
    thing_card,
    things_card,
)
from bot.features.exploring.controls import code_of, named
from bot.features.exploring.typed import mention
from bot.ui.cards import Card
from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import actions, solving
from game.exploring.scene import Scene
from game.language.speech import say, say_as


@panel_action(controls.backpack)
async def backpack(visit: Visit, page: int) -> Card:
    return backpack_card(visit, page)


@scene_action(controls.swap)
async def swap(visit: Visit, slot: int, place: int, page: int = 0) -> Card:
    if not slot and any(visit.scene.backpack_places):
        return drop_card(visit, place, page)
    slot = slot or 1  # One lint is as good as another.
    if not place:
        return grab_card(visit, slot, page)
    visit.apply(actions.swap(visit.scene, slot, place))
    return await visit.room()


@scene_action(controls.drop_chosen)
async def drop_chosen(visit: Visit, place: int, slot: int) -> Card:
    return await swap.step(visit, slot, place, 0)


@scene_action(controls.grab_chosen)
async def grab_chosen(visit: Visit, slot: int, place: int) -> Card:
    return await swap.step(visit, slot, place, 0)


@scene_action(controls.grab)
async def grab(visit: Visit, place: int) -> Card:
    return await swap.step(visit, actions.obvious_slot(visit.scene, place) or 0, place, 0)


@panel_action(controls.ground)
async def ground(visit: Visit, page: int) -> Card:
    return ground_card(visit, page)


@scene_action(controls.load_plate)
async def load_plate(visit: Visit) -> Card:
    plate = visit.scene.plate
    if plate and not any(visit.scene.backpack_places):
        raise Refusal(say("You have only lint, which is too light for {plate}.", plate=plate.name))
    return await swap.step(visit, 0, plate.place if plate else 0, 0)


@panel_action(controls.things)
async def things(visit: Visit, page: int) -> Card:
    return things_card(visit, page)


@scene_action(controls.examine)
async def examine(visit: Visit, number: int) -> Card:
    if not number:
        return things_card(visit, 0)
    mention(visit, visit.scene.examine_menu, number)
    at = visit.scene.examine_menu.index(number) - len(visit.scene.things)
    if taken := taken_for_lingering(visit):
        return taken
    if at < 0:
        return thing_card(visit, number)
    scenery = visit.scene.scenery[at]
    visit.apply(solving.search(visit.scene, scenery))
    return scenery_card(visit, scenery, at, 0)


@scene_action(controls.monster)
async def approach(visit: Visit, number: int) -> Card:
    return monster_card(visit, number)


@scene_action(controls.read_on)
async def read_on(visit: Visit, number: int, page: int) -> Card:
    """Turning a page is not another look, so nothing is found and nothing comes nearer."""
    return scenery_card(visit, visit.scene.scenery[number], number, page)


@scene_action(controls.talk)
async def talk(visit: Visit, person: int) -> Card:
    scene = visit.scene
    if not person and len(scene.people) != 1:
        # Translators: asks which person to talk to.
        heading = f"### {say_as('person', 'Which one?')}"
        return question(visit, heading, scene.people_menu, partial(controls.talk, scene.stamp))
    mention(visit, scene.people_menu, person or 1)
    said = actions.talk(scene, person or 1, SeededDice(visit.app.new_seed()))
    return talk_card(visit, person or 1, said)


@scene_action(controls.offer)
async def offer(visit: Visit, person: int, slot: int) -> Card:
    try:
        visit.apply(solving.offer(visit.scene, person, slot))
    except Refusal as refusal:
        visit.status.refused(refusal)
        return await talk.step(visit, person)
    return await visit.room()


@panel_action(controls.riddles)
async def list_riddles(visit: Visit, page: int) -> Card:
    return riddles_card(visit, page)


@scene_action(controls.riddle)
async def pose(visit: Visit, number: int) -> Card:
    scene = visit.scene
    if not number and len(scene.riddles) != 1:
        return riddles_card(visit, 0)
    return riddle_card(visit, scene.riddles[scene.riddle_menu.index(number or 1)])


@action(controls.riddle_form)
async def open_form(request: Request, riddle: int) -> None:
    async with request.app.store.transaction() as transaction:
        scene = (await begin_visit(request, transaction)).scene
    await request.open_form(riddle_form(scene.riddles[_number(scene, riddle) - 1]))


@panel_action(controls.answer)
async def answer(visit: Visit, riddle: int) -> Card:
    number = _number(visit.scene, riddle)
    try:
        visit.apply(solving.answer(visit.scene, number, visit.request.answers.get("answer", "")))
    except Refusal as refusal:
        visit.status.refused(refusal)
        return await pose.step(visit, number)
    return await visit.room()


def _number(scene: Scene, code: int) -> int:
    ids = [riddle.id for riddle in scene.riddles]
    if code not in map(code_of, ids):
        raise Refusal(say("That riddle is answered already, or is not asked where you are now."))
    return ids.index(named(code, ids)) + 1
