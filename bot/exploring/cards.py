"""The panel's other faces: the backpack, the questions of a swap, the exits, help and goodbye."""

from collections.abc import Sequence

from bot.exploring.notices import above, explore_row
from bot.exploring.room_card import back_button, treasure_line
from bot.ui.cards import Card, Colour, Part, card, lines, row, rule
from bot.ui.controls import MOST_OPTIONS, Act, button, menu, option
from bot.ui.markup import bold, escape, small
from bot.ui.paging import Page, page_of
from game.choosing import Menu
from game.exploring import telling
from game.exploring.gear import DUEL_BONUS_CAP, armed
from game.exploring.scene import Scene
from game.fights.story import introduce_creature
from game.world.model import LINT, Treasure

MOST_LIST_TEXT = 3000

HELP = f"""\
## How to play
Your backpack is always full, so to take something you leave something. Tap the buttons, or type:
`/look` · see the room
`/go` · take an exit
`/swap` · drop one thing and grab another
`/inventory` · see your backpack
`/help` · see this list
`/quit` · say goodbye; your progress stays
### With friends
`/duel @friend` · fight with the best weapon ⚔️ and armour 🛡️ that you carry
`/joust @friend` · pick a lance in secret, and ride
-# In a duel, a weapon and armour each count for at most +{DUEL_BONUS_CAP}, so anybody can win."""


def backpack_card(scene: Scene, notices: Sequence[str], index: int) -> Card:
    entries = [
        lines(
            treasure_line(number, treasure),
            None if treasure is LINT else small(escape(telling.in_full(scene.world, treasure))),
        )
        for number, treasure in enumerate(scene.backpack, 1)
    ]
    page = page_of(entries, index, 10, str, MOST_LIST_TEXT)
    fighter = armed("", scene.backpack, DUEL_BONUS_CAP)
    weapon = introduce_creature(fighter).weapon
    return card(
        Colour.LAMP,
        *above(notices),
        lines("## 🎒 Your backpack", *page.items),
        page.turner(Act.BACKPACK),
        rule(),
        lines(
            f"⚖️ {telling.burden(scene)}",
            f"⚔️ In a duel: {escape(weapon)}, armor class {fighter.armor_class}",
        ),
        row(
            back_button(),
            button("Swap", Act.SWAP, scene.stamp, 0, 0, 0, disabled=not scene.ground),
        ),
    )


def drop_question(scene: Scene, notices: Sequence[str], place: int, index: int) -> Card:
    """`place` is what will be grabbed, or 0 if that is still to be asked."""
    scene.ground_menu.require_options()
    wanted = scene.ground[scene.ground_menu.index(place)] if place else None
    page, listing = _list_treasures(scene.backpack, index)
    return _question(
        notices,
        "What will you drop?",
        f"To make room for {bold(telling.weighed(wanted))}:" if wanted else None,
        listing,
        _treasure_menu(
            "Drop…", scene.backpack_menu, scene.backpack, page, Act.DROP_CHOSEN, scene.stamp, place
        ),
        page.turner(Act.SWAP, scene.stamp, 0, place),
    )


def grab_question(scene: Scene, notices: Sequence[str], slot: int, index: int) -> Card:
    scene.ground_menu.require_options()
    offered = scene.backpack[scene.backpack_menu.index(slot)]
    page, listing = _list_treasures(scene.ground, index)
    return _question(
        notices,
        "What will you grab?",
        f"In exchange for {bold(telling.weighed(offered))}:",
        listing,
        _treasure_menu(
            "Grab…", scene.ground_menu, scene.ground, page, Act.GRAB_CHOSEN, scene.stamp, slot
        ),
        page.turner(Act.SWAP, scene.stamp, slot, 0),
    )


def exit_question(scene: Scene, notices: Sequence[str], index: int) -> Card:
    exits = scene.exit_menu
    exits.require_options()

    def line(number: int) -> str:
        return f"[{number}] {escape(exits.options[number - 1].label)}"

    page = page_of(exits.numbers, index, MOST_OPTIONS, line, MOST_LIST_TEXT)
    options = (option(number, exits.line(number)) for number in page.items)
    return _question(
        notices,
        "Which way?",
        f"From {bold(scene.room.name)}:",
        lines(*map(line, page.items)),
        row(menu("Go…", options, Act.GO, scene.stamp)),
        page.turner(Act.EXITS),
    )


def help_card(notices: Sequence[str]) -> Card:
    return card(Colour.LAMP, *above(notices), HELP, explore_row())


def goodbye_card(notices: Sequence[str]) -> Card:
    return card(Colour.QUIET, *above(notices), f"🕯️ {telling.GOODBYE}", explore_row("Play on"))


def _question(
    notices: Sequence[str], question: str, context: str | None, listing: str, *controls: Part
) -> Card:
    return card(
        Colour.LAMP,
        *above(notices),
        lines(f"### {question}", context, listing),
        *controls,
        row(back_button("Cancel")),
    )


def _list_treasures(treasures: Sequence[Treasure], index: int) -> tuple[Page[int], str]:
    def line(number: int) -> str:
        return treasure_line(number, treasures[number - 1])

    page = page_of(range(1, len(treasures) + 1), index, MOST_OPTIONS, line, MOST_LIST_TEXT)
    return page, lines(*map(line, page.items))


def _treasure_menu(
    prompt: str,
    choices: Menu,
    treasures: Sequence[Treasure],
    page: Page[int],
    act: Act,
    *numbers: int,
) -> Part:
    options = (
        option(number, choices.line(number), "; ".join(telling.uses(treasures[number - 1])))
        for number in page.items
    )
    return row(menu(prompt, options, act, *numbers))
