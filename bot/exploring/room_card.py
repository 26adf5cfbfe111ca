"""The room panel, and its public twin."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.exploring import buttons
from bot.exploring.notices import Notice, above
from bot.store.explorers import MOST_COMPANIONS_NAMED, Traces
from bot.ui import drawings
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rule
from bot.ui.controls import MOST_BUTTONS, button
from bot.ui.markup import bold, escape, escape_passage, small
from bot.ui.paging import Page, page_of
from game.exploring import telling
from game.exploring.scene import Scene
from game.words import clip, listed, pounds, short_names, without_article
from game.world.things import Treasure

MOST_CARRIED_NAMED = 6
_EXIT_ICONS = {"": "🚪", "locked": "🔒", "guarded": "⛔"}


def room_card(
    scene: Scene, notices: Sequence[Notice], traces: Traces, page: int, *, arriving: bool
) -> Card:
    ground = _ground_page(scene, page)
    # A phone shows the foot of a tall card, so news of this room goes near the buttons.
    news = above(notices)
    return card(
        Colour.NIGHT if scene.in_darkness else Colour.LAMP,
        *(news if arriving else ()),
        lines(heading(scene), _traces(traces)),
        drawings.room(scene),
        *(() if arriving else news),
        _ground_text(scene, ground),
        ground.turner(Act.LOOK) or _grab_buttons(scene),
        _deeds(scene),
        _exits(scene),
        rule(),
        small(f"🎒 {_carried(scene)}"),
        row(buttons.swap(scene), button("Backpack", Act.BACKPACK, 0), buttons.examine()),
        row(
            button("Map", Act.MAP, 0),
            button("Share", Act.SHARE, scene.stamp),
            button("More", Act.HELP),
        ),
    )


def shared_card(scene: Scene, explorer_name: str) -> Card:
    page = _ground_page(scene, 0)
    unlisted = len(scene.ground) - len(page.items)
    return card(
        Colour.LAMP,
        small(f"🧭 {bold(explorer_name)} is exploring {escape(scene.world.title)}"),
        heading(scene),
        drawings.room(scene),
        lines(*page.items, small(f"and {unlisted} more") if unlisted else None),
        rule(),
        small(f"🎒 {_carried(scene)}"),
        row(button("Explore", Act.JOIN, style=ButtonStyle.primary)),
    )


def treasure_line(number: int, treasure: Treasure) -> str:
    badges = (
        " ⚔️" * bool(treasure.weapon)
        + " 🛡️" * bool(treasure.armour)
        + " 🔦" * treasure.light
        + " 🎒" * bool(treasure.adds_slots)
    )
    return f"[{number}] {escape(treasure.name)} ({pounds(treasure.weight)}){badges}"


def heading(scene: Scene) -> str:
    where = telling.whereabouts(scene)
    return lines(
        f"## {escape(scene.room.name)}",
        escape_passage(telling.description(scene)),
        where and small(escape(where)),
    )


def _traces(traces: Traces) -> str | None:
    names = [escape(name) for name in traces.companions[:MOST_COMPANIONS_NAMED]]
    if len(traces.companions) > len(names):
        names.append("others")
    return lines(
        traces.finder and small(f"🚩 First found by {escape(traces.finder)}"),
        small(f"👣 Here now: {listed(names)}") if names else None,
    )


def _ground_page(scene: Scene, index: int) -> Page[str]:
    plate = scene.waiting_plate
    listing = [
        treasure_line(number, treasure)
        + (" · on the plate" if plate and plate.place == number else "")
        for number, treasure in enumerate(scene.ground, 1)
    ]
    return page_of(listing, index, 10, str, 900)


def _ground_text(scene: Scene, page: Page[str]) -> str:
    if scene.in_darkness:
        return small("You need a light 🔦 to see the ground.")
    return lines(*page.items) or small("The ground is bare.")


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


def _deeds(scene: Scene) -> Part:
    """Whatever else can be done here. A crowd gets one button that asks which."""

    def each(
        verb: str, act: Act, names: list[str], emoji: str, style: ButtonStyle
    ) -> list[Component]:
        labels = dict(enumerate(names, 1)) if len(names) <= 2 else {0: "somebody"}
        return [
            button(f"{verb} {name}", act, scene.stamp, number, emoji=emoji, style=style)
            for number, name in labels.items()
        ]

    people = [person.name for person in scene.people.values()]
    monsters = [monster.title for monster in scene.monsters.values()]
    return row(
        *each("Fight", Act.SIZE_UP, monsters, "⚔️", ButtonStyle.danger),
        *each("Talk to", Act.TALK, people, "💬", ButtonStyle.secondary),
        button("Put something on the plate", Act.PLATE, scene.stamp, emoji="⚙️")
        if scene.waiting_plate
        else None,
    )


def _exits(scene: Scene) -> Part:
    numbers = scene.exit_menu.numbers
    if len(numbers) <= MOST_BUTTONS:
        return row(*(_exit_button(scene, number) for number in numbers))
    return row(
        *(_exit_button(scene, number) for number in numbers[: MOST_BUTTONS - 1]),
        button(f"All {len(numbers)} exits", Act.EXITS, 0),
    )


def _exit_button(scene: Scene, number: int) -> Component:
    way = scene.ways[number - 1]
    somewhere_new = not way.obstacle and way.link.exit.to not in scene.explorer.visited
    return button(
        f"[{number}] {way.name}",
        Act.GO,
        scene.stamp,
        number,
        emoji="🔑" if way.unlocks and not way.obstacle else _EXIT_ICONS[way.obstacle],
        style=ButtonStyle.primary if somewhere_new else ButtonStyle.secondary,
    )


def _carried(scene: Scene) -> str:
    names = [treasure.name for treasure in scene.backpack]
    if len(names) > MOST_CARRIED_NAMED:
        names.sort(key=lambda name: name == "lint")
    shown = [escape(clip(without_article(name), 40)) for name in names[:MOST_CARRIED_NAMED]]
    if unnamed := len(names) - len(shown):
        shown.append(f"{unnamed} more")
    return " · ".join(shown)
