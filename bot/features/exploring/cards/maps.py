"""The rooms that an explorer has found, and the way back to any of them.

A page of the map goes by the number of any room on it, which holds as more are found. 0 is the
explorer's own.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from bot.core.visits import Visit, back
from bot.features.exploring import controls
from bot.features.exploring.cards.listings import gate_lines, sign_for
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import MOST_OPTIONS, Option, button, menu
from bot.ui.markup import escape, small
from bot.ui.paging import Page, page_of, reading
from game.exploring import describing
from game.exploring.scene import Scene
from game.language.speech import say, say_as, say_count
from game.pictures.maps.atlas import Atlas, MapRoom, MapSheet, Marks, part_label, summed
from game.pictures.maps.chart import known_gates, meaning
from game.pictures.maps.views import overview_with
from game.words import clip

LONGEST_NAME = 40
HERE = "📍"
MOST_REPEATS = 3


def map_card(visit: Visit, page: int, regions_page: int) -> Card:
    atlas = Atlas(visit.scene)
    index = _sheet_with(atlas, page)
    sheet, is_one_of_many = atlas.sheets[index], len(atlas.sheets) > 1
    regions = page_of(atlas.sheets, regions_page or index // MOST_OPTIONS, MOST_OPTIONS)
    return card(
        Colour.LAMP,
        *visit.status,
        f"### 🗺️ {say('Your map: {region}', region=escape(sheet.title))}",
        drawings.map_sheet(atlas, index, partial(_in_words, sheet)),
        _travel_menu(visit.scene, sheet) if is_one_of_many or len(sheet.rooms) > 1 else None,
        _regions_menu(regions) if is_one_of_many else None,
        regions.turner(partial(controls.map_regions, _page(sheet))),
        row(
            back(),
            button(say_as("map", "Overview"), controls.overview(_page(sheet)))
            if is_one_of_many
            else None,
            button(say("Gates"), controls.gates(_page(sheet), 0))
            if _gates(visit.scene, sheet)
            else None,
        ),
    )


def overview_card(visit: Visit, page: int, turns: int) -> Card:
    """The regions around that page of the map, or those so many turns further on."""
    atlas = Atlas(visit.scene)
    pages, around = _overview_pages(atlas), atlas.sheets[_sheet_with(atlas, page)]
    first = next(at for at, sheets in enumerate(pages) if around in sheets)
    index = (first + turns) % len(pages)
    shown = Page(pages[index], index, len(pages))

    def in_words() -> str:
        labels = (small(_sheet_label(sheet, escape)) for sheet in shown.items)
        return lines(*labels, _legend(shown.items))

    return card(
        Colour.LAMP,
        *visit.status,
        f"### 🗺️ {say('Your map: overview')}",
        drawings.map_overview(atlas, atlas.sheets.index(shown.items[0]), in_words),
        _regions_menu(shown),
        shown.turner(partial(controls.turn_overview, _page(atlas.sheets[0]))),
        # Translators: a button, to the page of the map that the explorer is on.
        row(back(), button(say("Where I am"), controls.map_page(0))),
    )


def gates_card(visit: Visit, page: int, turns: int) -> Card:
    atlas = Atlas(visit.scene)
    sheet = atlas.sheets[_sheet_with(atlas, page)]
    title, foot = (
        f"### 🚧 {say('Gates: {region}', region=escape(sheet.title))}",
        row(button(say("Back"), controls.map_page(page))),
    )
    shown = reading([_gates(visit.scene, sheet)], turns, [title, foot])
    turner = shown.turner(partial(controls.gates, page))
    return card(Colour.LAMP, *visit.status, title, *shown.items, turner, foot)


def _in_words(sheet: MapSheet) -> str:
    return lines(*(small(_room_label(room, escape)) for room in sheet.rooms), _legend([sheet]))


def _page(sheet: MapSheet) -> int:
    return sheet.rooms[0].number


def _sheet_with(atlas: Atlas, page: int) -> int:
    holding = (at for at, s in enumerate(atlas.sheets) for room in s.rooms if room.number == page)
    return next(holding, atlas.here)


def _overview_pages(atlas: Atlas) -> list[list[MapSheet]]:
    """The sheets on each of the overview's pictures, a menu's worth at a time."""
    regions = atlas.sheets[-1].region + 1

    def picture(sheet: MapSheet) -> int:
        if regions > 1:
            return overview_with(sheet.region, regions)
        return overview_with(max(sheet.part - 1, 0), len(atlas.sheets))

    pictures = [list(sheets) for _, sheets in groupby(atlas.sheets, picture)]
    return [
        sheets[at : at + MOST_OPTIONS]
        for sheets in pictures
        for at in range(0, len(sheets), MOST_OPTIONS)
    ]


def _gates(scene: Scene, sheet: MapSheet) -> str:
    rooms = {room.room_id for room in sheet.rooms}
    ways = (way for way in known_gates(scene) if rooms & {way.link.room, way.link.exit.to})
    return gate_lines([(way, describing.gate_line(scene, way)) for way in ways])


def _travel_menu(scene: Scene, sheet: MapSheet) -> Part:
    options = (
        Option(
            _room_label(room),
            controls.travel(scene.stamp, room.number),
            ", ".join(scene.lying_in(room.room_id)),
        )
        for room in sheet.rooms
    )
    return row(menu(say("Travel to…"), options))


def _regions_menu(shown: Page[MapSheet]) -> Part:
    options = (
        Option(
            _sheet_label(sheet),
            controls.map_page(_page(sheet)),
            say_count("{count} room", "{count} rooms", len(sheet.rooms)),
        )
        for sheet in shown.items
    )
    if shown.count == 1:
        return row(menu(say("See a region…"), options))
    prompt = say(
        "See a region (list {number} of {lists})…", number=shown.index + 1, lists=shown.count
    )
    return row(menu(prompt, options))


def _room_label(room: MapRoom, written: Callable[[str], str] = str) -> str:
    name = written(clip(room.name, LONGEST_NAME))
    return _marked(f"[{room.number}] {name}", room.marks, here=room.here)


def _sheet_label(sheet: MapSheet, written: Callable[[str], str] = str) -> str:
    name = written(clip(sheet.name, LONGEST_NAME))
    return _marked(name + part_label(sheet.part), sheet.marks, here=sheet.here)


def _marked(name: str, marks: Marks, *, here: bool) -> str:
    signs = "".join(sign_for(end) * min(count, MOST_REPEATS) for end, count in marks)
    return f"{name} {HERE * here}{signs}".rstrip()


def _legend(sheets: Sequence[MapSheet]) -> str:
    """Of the signs that are in use."""
    marks, here = summed([s.marks for s in sheets]), any(s.here for s in sheets)
    signs = [(HERE, "here")] * here + [(sign_for(end), end) for end, _ in marks]
    used = " · ".join(f"{sign}\N{NO-BREAK SPACE}{meaning(kind)}" for sign, kind in signs)
    # Translators: a map's legend.
    return used and small(say("Key: {signs}", signs=used))
