"""The rooms that an explorer has found, and the way back to any of them."""

from collections.abc import Sequence

from bot.exploring import buttons
from bot.exploring.notices import above
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import MOST_OPTIONS, Act, menu, option
from bot.ui.markup import escape, small
from bot.ui.paging import page_of
from game.exploring.scene import Scene


def travel_card(scene: Scene, notices: Sequence[str], index: int) -> Card:
    rooms = scene.travel_menu

    def line(number: int) -> str:
        room = rooms.options[number - 1]
        return f"[{number}] {escape(room.name)}" + (" 📍" if room.identity == scene.room_id else "")

    page = page_of(rooms.numbers, index, MOST_OPTIONS, line, 2500)
    options = (option(n, rooms.line(n), rooms.options[n - 1].alias) for n in page.items)
    return card(
        Colour.LAMP,
        *above(notices),
        lines("### Where to?", *map(line, page.items)),
        small("The menu shows what is lying in each room."),
        row(menu("Travel to…", options, Act.TRAVEL, scene.stamp)),
        page.turner(Act.DESTINATIONS),
        row(buttons.back("Cancel")),
    )
