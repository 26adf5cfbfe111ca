"""The room panel, from which every other card of exploring is reached."""

from functools import partial

from discord import ButtonStyle

from bot.core.feature import front_page, thing_buttons
from bot.core.visits import RoomCard, Visit, look, onward
from bot.features.exploring import controls, store
from bot.features.exploring.cards.explorer import tallies
from bot.features.exploring.cards.listings import (
    carried,
    gate_lines,
    ground_page,
    question,
    sign_for,
    warning,
)
from bot.features.exploring.controls import examine_button, swap_button
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rows, rule
from bot.ui.controls import MOST_BUTTONS, Control, button
from bot.ui.markup import bold, escape, small
from bot.ui.paging import Page
from bot.ui.scenes import heading
from game.exploring.events import Lit, PlatePressed, PlateReleased, Swapped
from game.exploring.scene import Scene, Way
from game.exploring.telling import button_names
from game.words import capitalised, listed

MOST_COMPANIONS_NAMED = 3


async def room_card(visit: Visit, page: int) -> Card:
    """A phone shows the foot of a tall card, so the news goes just above the buttons."""
    scene, warned = visit.scene, warning(visit.scene)
    news = lines(visit.status.markup, warned)
    if visit.has_just_finished:
        await _traces(visit)  # It records who found the last room first.
        return _ending_card(visit)
    ground = ground_page(scene, page)
    turner = ground.turner(look)
    return card(
        Colour.NIGHT if scene.in_darkness or warned else Colour.LAMP,
        await _heading(visit),
        drawings.room(scene),
        _ground_text(scene, ground),
        turner,
        *((rule(), news) if news else ()),
        *_rows(*([] if turner else _grab_buttons(scene)), *_deeds(scene)),
        _gates(scene),
        _exits(scene),
        lines(_new_ways(scene), carried(scene)),
        row(swap_button(scene), button("Backpack", controls.backpack(0)), examine_button()),
        *_foot(visit),
    )


ROOM_CARD = RoomCard(room_card)


def exits_card(visit: Visit, page: int) -> Card:
    scene = visit.scene
    heading = lines("### Which way?", f"From {bold(scene.room.name)}:")
    return question(
        visit, heading, scene.exit_menu, partial(controls.go, scene.stamp), controls.exits, page
    )


def taken_card(visit: Visit, dark: Scene) -> Card:
    return card(Colour.NIGHT, drawings.room(dark), visit.status.markup, row(onward("Get up")))


def _foot(visit: Visit) -> list[Part]:
    """A phone holds these four abreast, but not a longer one among them."""
    scene, extras = visit.scene, list(filter(None, thing_buttons(visit.app, visit.scene.room_id)))
    usual = (
        button("Map", controls.map_page(0)),
        button("Hints", controls.journal(0)) if scene.world.questions else None,
        button("Share", controls.share(scene.stamp)),
        button("More", front_page()),
    )
    return rows([*usual, *extras], 3 if extras and scene.world.questions else MOST_BUTTONS)


async def _heading(visit: Visit) -> str:
    """A swap's reply takes the place of what the player has just read, unless that has changed."""
    happened = set(map(type, visit.status.events))
    if (
        Swapped in happened
        and happened.isdisjoint({Lit, PlatePressed, PlateReleased})
        and not visit.is_new
    ):
        return heading(visit.scene, described=False)
    return lines(heading(visit.scene), await _traces(visit))


async def _traces(visit: Visit) -> str | None:
    """What others in this server have left. Whoever asks first is recorded as the room's finder."""
    guild_id, player, room = visit.request.guild_id, visit.player.id, visit.scene.room_id
    if guild_id is None:
        return None
    finder_id, finder, companions = await store.visit_room(
        visit.transaction, guild_id, player, room, visit.request.arrived, MOST_COMPANIONS_NAMED + 1
    )
    if finder_id is None:
        finder = "you"
    elif finder_id == player:
        finder = None  # They were told when they found it.
    names = [escape(name) for name in companions]
    names[MOST_COMPANIONS_NAMED:] = ["others"] * (len(names) > MOST_COMPANIONS_NAMED)
    return lines(
        finder and small(f"🚩 First found by {escape(finder)}"),
        small(f"👣 Here now: {listed(names)}") if names else None,
    )


def _rows(*buttons: Component | None) -> list[Part]:
    """As few as will hold them, since each starts a new line."""
    return rows(buttons, MOST_BUTTONS)


def _ending_card(visit: Visit) -> Card:
    return card(
        Colour.VICTORY,
        drawings.room(visit.scene),
        *visit.status,
        tallies(visit.scene),
        row(onward("Keep exploring"), button("Share", controls.share(visit.scene.stamp))),
    )


def _ground_text(scene: Scene, page: Page[str]) -> str:
    if scene.in_darkness:
        return small("You need a light 🔦 to see the ground.")
    return lines(*page.items) or small("The ground is bare.")


def _grab_buttons(scene: Scene) -> list[Component]:
    """One for each kind of treasure, while they fit in a row. Beyond that there is Swap."""
    first_of_each: dict[str, int] = {}
    for number, piece in enumerate(scene.ground_places, 1):
        if piece:
            first_of_each.setdefault(piece.treasure, number)
    if len(first_of_each) > MOST_BUTTONS:
        return []
    names = button_names([scene.ground[number - 1] for number in first_of_each.values()])
    return [
        button(f"Grab {name}", controls.grab(scene.stamp, number), style=ButtonStyle.success)
        for name, number in zip(names, first_of_each.values(), strict=True)
    ]


def _deeds(scene: Scene) -> list[Component | None]:
    """Whatever else can be done here. A crowd gets one button that asks which."""

    def each(
        verb: str, control: Control[[int, int]], names: list[str], emoji: str, style: ButtonStyle
    ) -> list[Component]:
        labels = dict(enumerate(names, 1)) if len(names) <= 2 else {0: "somebody"}
        return [
            button(f"{verb} {name}", control(scene.stamp, number), emoji=emoji, style=style)
            for number, name in labels.items()
        ]

    people = [person.name for person in scene.people.values()]
    monsters = [monster.name for monster in scene.monsters.values()]
    asker = scene.riddles[0].name if len(scene.riddles) == 1 else "a riddle"
    return [
        *each("Fight", controls.size_up, monsters, "⚔️", ButtonStyle.danger),
        *each("Talk to", controls.talk, people, "💬", ButtonStyle.secondary),
        button(
            f"Put something on {scene.waiting_plate.name}",
            controls.load_plate(scene.stamp),
            emoji="⚙️",
        )
        if scene.waiting_plate
        else None,
        button(f"Answer {asker}", controls.riddle(scene.stamp, 0), emoji="❔")
        if scene.riddles
        else None,
        button("Keep very still", controls.linger(scene.stamp), emoji="👂")
        if scene.lurker
        else None,
    ]


def _gates(scene: Scene) -> str:
    ways = enumerate(scene.ways, 1)
    return gate_lines([(way, f"[{n}] {capitalised(way.rules)}") for n, way in ways if way.gates])


def _new_ways(scene: Scene) -> str | None:
    """Of those that have a button. A sign on the button itself would make its row wrap."""
    shown = scene.ways[: MOST_BUTTONS - (len(scene.ways) > MOST_BUTTONS)]
    new = [f"[{n}]" for n, way in enumerate(shown, 1) if _leads_somewhere_new(scene, way)]
    return small(f"Somewhere new: {' '.join(new)}") if new else None


def _leads_somewhere_new(scene: Scene, way: Way) -> bool:
    return not way.obstacle and way.link.exit.to not in scene.explorer.visited


def _exits(scene: Scene) -> Part:
    numbers = range(1, len(scene.ways) + 1)
    if len(numbers) <= MOST_BUTTONS:
        return row(*(_exit_button(scene, number) for number in numbers))
    return row(
        *(_exit_button(scene, number) for number in numbers[: MOST_BUTTONS - 1]),
        button(f"All {len(numbers)} exits", controls.exits(0)),
    )


def _exit_button(scene: Scene, number: int) -> Component:
    way = scene.ways[number - 1]
    return button(
        f"[{number}] {way.name}",
        controls.go(scene.stamp, number),
        emoji=sign_for(way.obstacle) if way.obstacle else "🔑" if way.unlocks else None,
        style=ButtonStyle.primary if _leads_somewhere_new(scene, way) else ButtonStyle.secondary,
    )
