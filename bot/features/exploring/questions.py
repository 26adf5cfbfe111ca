"""Cards that ask the player to choose from a list, numbered from 1.

Throughout exploring, a 0 stands for a choice that is still to be asked for.
"""

from collections.abc import Callable, Collection, Sequence

from bot.core.visits import Visit, back, look
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import MOST_OPTIONS, Option, Press, menu
from bot.ui.markup import escape
from bot.ui.paging import page_of
from game.choosing import Menu
from game.exploring import fight_telling
from game.exploring.scene import Scene
from game.world.things import LINT

MOST_LIST_TEXT = 3000


def question(
    visit: Visit,
    heading: str,
    choices: Menu,
    chosen: Callable[[int], Press],
    to_page: Callable[[int], Press] = look,
    index: int = 0,
    markup: Callable[[int], str] | None = None,
    describe: Callable[[int], str] = lambda _: "",
    order: Sequence[int] = (),
) -> Card:
    choices.require_options()
    line = markup or (lambda number: f"[{number}] {escape(choices.options[number - 1].label)}")
    page = page_of(order or choices.numbers, index, MOST_OPTIONS, line, MOST_LIST_TEXT)
    options = (
        Option(choices.line(number), chosen(number), describe(number)) for number in page.items
    )
    return card(
        Colour.LAMP,
        *visit.status,
        lines(heading, *map(line, page.items)),
        row(menu("Choose…", options)),
        page.turner(to_page),
        row(back("Cancel")),
    )


def backpack_menu(
    scene: Scene, prompt: str, press: Callable[[int], Press], tried: Collection[str] = ()
) -> Part:
    """Each kind of treasure once, with any that has a knack first and lint last."""
    slots = {scene.world.id_of(t): slot for slot, t in reversed(list(enumerate(scene.backpack, 1)))}
    offered = [
        (slot, scene.backpack[slot - 1]) for name, slot in slots.items() if name not in tried
    ]
    offered.sort(key=lambda pair: (pair[1] is LINT, not pair[1].knack, pair[0]))
    options = (
        Option(
            t.name, press(slot), "; ".join(fight_telling.knack_in_words(t.knack) if t.knack else ())
        )
        for slot, t in offered[:MOST_OPTIONS]
    )
    return row(menu(prompt, options))
