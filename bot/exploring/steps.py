"""What each exploring action does with a visit. Commands and controls both end up here.

Lists are numbered from 1, and a 0 stands for a choice that is still to be asked for.
"""

from bot.exploring import help_card, progress_cards, questions, thing_cards
from bot.exploring.map_card import map_card
from bot.exploring.visit import Visit
from bot.ui.acts import Act
from bot.ui.cards import Card
from bot.ui.forms import Answers
from game.dice import SeededDice
from game.exploring import actions


async def backpack(visit: Visit, page: int = 0) -> Card:
    return thing_cards.backpack_card(visit.scene, visit.notices, page)


async def swap(visit: Visit, slot: int, place: int, page: int = 0) -> Card:
    if not slot:
        return questions.drop_question(visit.scene, visit.notices, place, page)
    if not place:
        return questions.grab_question(visit.scene, visit.notices, slot, page)
    visit.apply(actions.swap(visit.scene, slot, place))
    return await visit.room()


async def grab(visit: Visit, place: int) -> Card:
    return await swap(visit, actions.obvious_slot(visit.scene, place) or 0, place)


async def load_plate(visit: Visit) -> Card:
    plate = visit.scene.waiting_plate
    return await swap(visit, 0, plate.place if plate else 0)


async def exits(visit: Visit, page: int = 0) -> Card:
    return questions.exit_question(visit.scene, visit.notices, page)


async def go(visit: Visit, number: int) -> Card:
    if not number:
        return await exits(visit)
    visit.apply(actions.go(visit.scene, number))
    return await visit.room()


async def show_map(visit: Visit, page: int = 0) -> Card:
    return map_card(visit.scene, visit.notices, page)


async def travel(visit: Visit, number: int) -> Card:
    if not number:
        return await show_map(visit)
    visit.apply(actions.travel(visit.scene, number))
    return await visit.room()


async def things(visit: Visit, page: int = 0) -> Card:
    return questions.thing_question(visit.scene, visit.notices, page)


async def examine(visit: Visit, number: int) -> Card:
    if not number:
        return await things(visit)
    return thing_cards.examine_card(visit.scene, visit.notices, number)


async def talk(visit: Visit, number: int) -> Card:
    scene = visit.scene
    if not number and len(scene.people) != 1:
        return questions.being_question(scene, visit.notices, scene.people_menu, Act.TALK)
    said = actions.talk(scene, number or 1, SeededDice(visit.request.app.new_seed()))
    return thing_cards.talk_card(scene, visit.notices, number or 1, said)


async def size_up(visit: Visit, number: int) -> Card:
    scene = visit.scene
    if not number and len(scene.monsters) != 1:
        return questions.being_question(scene, visit.notices, scene.monster_menu, Act.SIZE_UP)
    return thing_cards.sizing_up_card(scene, visit.notices, number or 1)


async def character(visit: Visit) -> Card:
    return progress_cards.character_card(visit.scene, visit.notices, visit.name)


async def become(visit: Visit, answers: Answers) -> Card:
    """Changes the parts that `answers` has."""
    was = visit.scene.explorer.character
    parts = {"name": was.name or "", "type": was.type, "pronoun": was.pronoun} | answers
    visit.apply(actions.become(visit.scene, visit.name, *parts.values()))
    return await character(visit)


async def ask_restart(visit: Visit) -> Card:
    return progress_cards.restart_card(visit.scene, visit.notices)


async def restart(visit: Visit) -> Card:
    visit.apply(actions.restart(visit.scene))
    return await visit.room()


async def show_help(visit: Visit) -> Card:
    return help_card.help_card(visit.scene.world, visit.notices)


async def goodbye(visit: Visit) -> Card:
    return help_card.goodbye_card(visit.notices)
