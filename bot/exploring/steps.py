"""What each exploring action does with a visit. Commands and controls both end up here."""

from bot.exploring import cards
from bot.exploring.visit import Visit
from bot.ui.cards import Card
from game.exploring import actions


def backpack(visit: Visit, page: int = 0) -> Card:
    return cards.backpack_card(visit.scene, visit.notices, page)


def swap(visit: Visit, slot: int, place: int, page: int = 0) -> Card:
    """Swaps, or asks for the first number that is still 0."""
    if not slot:
        return cards.drop_question(visit.scene, visit.notices, place, page)
    if not place:
        return cards.grab_question(visit.scene, visit.notices, slot, page)
    visit.apply(actions.swap(visit.scene, slot, place))
    return visit.room()


def grab(visit: Visit, place: int) -> Card:
    """Nobody needs asking whether they can spare their lint."""
    return swap(visit, visit.scene.first_lint_slot or 0, place)


def exits(visit: Visit, page: int = 0) -> Card:
    return cards.exit_question(visit.scene, visit.notices, page)


def go(visit: Visit, number: int) -> Card:
    visit.apply(actions.go(visit.scene, number))
    return visit.room()


def show_help(visit: Visit) -> Card:
    return cards.help_card(visit.notices)


def goodbye(visit: Visit) -> Card:
    return cards.goodbye_card(visit.notices)
