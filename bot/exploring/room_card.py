"""The room panel, and its public twin."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.exploring.notices import above
from bot.ui.cards import Card, Colour, Part, beside, card, gap, lines, row, rule
from bot.ui.controls import MOST_BUTTONS, Act, Control, button
from bot.ui.markup import bold, escape, escape_passage, small
from bot.ui.paging import Page, page_of
from game.exploring.scene import Scene
from game.words import clip, pounds, short_names
from game.world.model import LINT, Treasure

MOST_CARRIED_NAMED = 6


def room_card(scene: Scene, notices: Sequence[str], page: int = 0) -> Card:
    return card(
        Colour.LAMP,
        *above(notices),
        _heading(scene),
        gap(),
        *_ground(scene, page),
        gap(),
        _exits(scene),
        rule(),
        small(f"🎒 {_carried(scene)}"),
        row(
            button("Swap", Act.SWAP, scene.stamp, 0, 0, 0, disabled=not scene.ground),
            button("Backpack", Act.BACKPACK, 0),
            button("Duel", Act.RIVALS),
            button("Share", Act.SHARE, scene.stamp),
            button("Help", Act.HELP),
        ),
    )


def shared_card(scene: Scene, explorer_name: str) -> Card:
    page = _ground_page(scene, 0)
    unlisted = len(scene.ground) - len(page.items)
    return card(
        Colour.LAMP,
        small(f"🧭 {bold(explorer_name)} is exploring {escape(scene.world.title)}"),
        _heading(scene),
        lines(*page.items, small(f"and {unlisted} more") if unlisted else None),
        rule(),
        beside(
            small(f"🎒 {_carried(scene)}"), button("Explore", Act.JOIN, style=ButtonStyle.primary)
        ),
    )


def treasure_line(number: int, treasure: Treasure) -> str:
    badges = " ⚔️" * bool(treasure.weapon) + " 🛡️" * bool(treasure.armour)
    return f"[{number}] {escape(treasure.name)} ({pounds(treasure.weight)}){badges}"


def exit_button(scene: Scene, number: int) -> Control:
    way = scene.ways[number - 1]
    return button(
        f"[{number}] {way.name}",
        Act.GO,
        scene.stamp,
        number,
        emoji="🔒" if way.lacks else "🚪",
        style=ButtonStyle.secondary if way.lacks else ButtonStyle.primary,
    )


def back_button(label: str = "Back") -> Control:
    return button(label, Act.LOOK, 0)


def _heading(scene: Scene) -> str:
    creator = scene.world.credit(scene.room)
    return lines(
        f"## {escape(scene.room.name)}",
        escape_passage(scene.room.description),
        creator and small(f"by {escape(creator)}"),
    )


def _ground_page(scene: Scene, index: int) -> Page[str]:
    listed = [treasure_line(n, treasure) for n, treasure in enumerate(scene.ground, 1)]
    return page_of(listed, index, 10, str, 900)


def _ground(scene: Scene, index: int) -> list[Part]:
    if not scene.ground:
        return [small("The ground is bare.")]
    page = _ground_page(scene, index)
    return [lines(*page.items), page.turner(Act.LOOK), _grab_buttons(scene)]


def _grab_buttons(scene: Scene) -> Part:
    """One for each kind of treasure, while they fit in a row. Beyond that there is Swap."""
    first_of_each: dict[str, int] = {}
    for number, piece in enumerate(scene.ground_places, 1):
        if piece:
            first_of_each.setdefault(piece.treasure, number)
    if len(first_of_each) > MOST_BUTTONS:
        return None
    names = short_names([scene.ground[number - 1].name for number in first_of_each.values()])
    return row(
        *(
            button(f"Grab {name}", Act.GRAB, scene.stamp, number, style=ButtonStyle.success)
            for name, number in zip(names, first_of_each.values(), strict=True)
        )
    )


def _exits(scene: Scene) -> Part:
    numbers = scene.exit_menu.numbers
    if len(numbers) <= MOST_BUTTONS:
        return row(*(exit_button(scene, number) for number in numbers))
    return row(
        *(exit_button(scene, number) for number in numbers[: MOST_BUTTONS - 1]),
        button(f"All {len(numbers)} exits", Act.EXITS, 0),
    )


def _carried(scene: Scene) -> str:
    carried = scene.backpack
    if len(carried) > MOST_CARRIED_NAMED:
        carried = sorted(carried, key=lambda treasure: treasure is LINT)
    names = [escape(clip(treasure.name, 40)) for treasure in carried[:MOST_CARRIED_NAMED]]
    if unnamed := len(carried) - len(names):
        names.append(f"{unnamed} more")
    return " · ".join(names)
