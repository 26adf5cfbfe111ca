"""Cards that ask the player to choose from a list."""

from collections.abc import Callable, Sequence

from bot.exploring import buttons
from bot.exploring.notices import Notice, above
from bot.exploring.room_card import treasure_line
from bot.ui.acts import Act, Target
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import MOST_OPTIONS, menu, option
from bot.ui.markup import bold, escape
from bot.ui.paging import page_of
from game.choosing import Menu
from game.exploring import telling
from game.exploring.scene import Scene
from game.world.things import Treasure

MOST_LIST_TEXT = 3000


def drop_question(scene: Scene, notices: Sequence[Notice], place: int, index: int) -> Card:
    """`place` is what will be grabbed, or 0 if that is still to be asked."""
    scene.ground_menu.require_options()
    context = None
    if (plate := scene.waiting_plate) and plate.place == place:
        context = escape(plate.description)
    elif place:
        wanted = scene.ground[scene.ground_menu.index(place)]
        context = f"To make room for {bold(telling.weighed(wanted))}:"
    return _question(
        notices,
        lines("### What will you drop?", context),
        scene.backpack_menu,
        index,
        (Act.DROP_CHOSEN, scene.stamp, place),
        (Act.SWAP, scene.stamp, 0, place),
        *_about_treasures(scene.backpack),
    )


def grab_question(scene: Scene, notices: Sequence[Notice], slot: int, index: int) -> Card:
    offered = scene.backpack[scene.backpack_menu.index(slot)]
    return _question(
        notices,
        lines("### What will you grab?", f"In exchange for {bold(telling.weighed(offered))}:"),
        scene.ground_menu,
        index,
        (Act.GRAB_CHOSEN, scene.stamp, slot),
        (Act.SWAP, scene.stamp, slot, 0),
        *_about_treasures(scene.ground),
    )


def exit_question(scene: Scene, notices: Sequence[Notice], index: int) -> Card:
    heading = lines("### Which way?", f"From {bold(scene.room.name)}:")
    return _question(notices, heading, scene.exit_menu, index, (Act.GO, scene.stamp), (Act.EXITS,))


def thing_question(scene: Scene, notices: Sequence[Notice], index: int) -> Card:
    chosen = (Act.EXAMINE, scene.stamp)
    heading = "### What will you examine?"
    return _question(notices, heading, scene.thing_menu, index, chosen, (Act.THINGS,))


def being_question(scene: Scene, notices: Sequence[Notice], beings: Menu, act: Act) -> Card:
    """A room's people, or its monsters, always fit on one page."""
    return _question(notices, "### Which one?", beings, 0, (act, scene.stamp), (Act.LOOK,))


def _about_treasures(
    treasures: Sequence[Treasure],
) -> tuple[Callable[[int], str], Callable[[int], str]]:
    return (
        lambda number: treasure_line(number, treasures[number - 1]),
        lambda number: "; ".join(telling.uses(treasures[number - 1])),
    )


def _question(
    notices: Sequence[Notice],
    heading: str,
    choices: Menu,
    index: int,
    chosen: Target,
    turned: Target,
    markup: Callable[[int], str] | None = None,
    describe: Callable[[int], str] = lambda _: "",
) -> Card:
    choices.require_options()
    line = markup or (lambda number: f"[{number}] {escape(choices.options[number - 1].label)}")
    page = page_of(choices.numbers, index, MOST_OPTIONS, line, MOST_LIST_TEXT)
    options = (option(number, choices.line(number), describe(number)) for number in page.items)
    return card(
        Colour.LAMP,
        *above(notices),
        lines(heading, *map(line, page.items)),
        row(menu("Choose…", options, *chosen)),
        page.turner(*turned),
        row(buttons.back("Cancel")),
    )
