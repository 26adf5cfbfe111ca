"""The rooms that an explorer has found, and the way back to any of them."""

from collections.abc import Sequence

from bot.exploring import buttons
from bot.exploring.notices import Notice, above
from bot.ui import drawings
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import MOST_OPTIONS, menu, option
from bot.ui.markup import escape, small
from bot.ui.paging import page_of
from game.exploring.scene import Scene
from game.mapping.chart import Stub, loose_ends

SIGNS: dict[Stub, str] = {"untried": "❓", "locked": "🔒", "guarded": "⛔"}
LEGEND = "📍 you · " + " · ".join(f"{sign} {stub}" for stub, sign in SIGNS.items())


def map_card(scene: Scene, notices: Sequence[Notice], index: int) -> Card:
    rooms, ends = scene.travel_menu, loose_ends(scene)

    def name(number: int) -> str:
        return f"[{number}] {escape(rooms.options[number - 1].name)}"

    def signs(number: int) -> str:
        room = rooms.options[number - 1].identity
        stubs = "".join(sign * min(ends[room][stub], 3) for stub, sign in SIGNS.items())
        return f" {'📍' * (room == scene.room_id)}{stubs}".rstrip()

    page = page_of(rooms.numbers, index, MOST_OPTIONS, name, 2500)
    options = (option(n, rooms.line(n) + signs(n), rooms.options[n - 1].alias) for n in page.items)
    return card(
        Colour.LAMP,
        *above(notices),
        "## 🗺️ Your map",
        drawings.explored_map(scene),
        lines(*(name(number) + signs(number) for number in page.items), small(LEGEND)),
        row(menu("Travel to…", options, Act.TRAVEL, scene.stamp)),
        small("The menu shows what is lying in each room."),
        page.turner(Act.MAP),
        row(buttons.back()),
    )
