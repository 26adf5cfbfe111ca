"""The rooms that an explorer has found, and the way back to any of them."""

from bot.core.visits import Visit, back, panel_action, scene_action
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import MOST_OPTIONS, Option, menu
from bot.ui.markup import escape, small
from bot.ui.paging import page_of
from game.exploring import actions
from game.mapping.chart import Stub, loose_ends

SIGNS: dict[Stub, str] = {"untried": "❓", "locked": "🔒", "guarded": "⛔"}
LEGEND = "📍 you · " + " · ".join(f"{sign}\N{NO-BREAK SPACE}{stub}" for stub, sign in SIGNS.items())


@scene_action("travel")
async def travel(visit: Visit, room: int) -> Card:
    if not room:
        return await show_map.step(visit)
    visit.apply(actions.travel(visit.scene, room))
    return await visit.room()


@panel_action("map")
async def show_map(visit: Visit, page: int = 0) -> Card:
    scene = visit.scene
    rooms, ends = scene.travel_menu, loose_ends(scene)

    def name(number: int) -> str:
        return f"[{number}] {escape(rooms.options[number - 1].name)}"

    def signs(number: int) -> str:
        room = rooms.options[number - 1].identity
        stubs = "".join(sign * min(ends[room][stub], 3) for stub, sign in SIGNS.items())
        return f" {'📍' * (room == scene.room_id)}{stubs}".rstrip()

    shown = page_of(rooms.numbers, page, MOST_OPTIONS, name, 2500)
    options = (
        Option(rooms.line(n) + signs(n), travel(scene.stamp, n), rooms.options[n - 1].alias)
        for n in shown.items
    )
    travelling: list[Part] = [
        row(menu("Travel to…", options)),
        small("The menu shows what is lying in each room."),
    ]
    return card(
        Colour.LAMP,
        *visit.news,
        "## 🗺️ Your map",
        drawings.explored_map(scene),
        lines(*(name(number) + signs(number) for number in shown.items), small(LEGEND)),
        *(travelling if len(rooms.options) > 1 else ()),
        shown.turner(show_map),
        row(back()),
    )
