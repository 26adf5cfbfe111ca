"""The room panel, from which every other card of exploring is reached."""

from discord import ButtonStyle

from bot.core.feature import front_page, thing_buttons
from bot.core.visits import RoomCard, SceneAction, Visit, look, onward
from bot.features.exploring.darkness import linger, warning
from bot.features.exploring.journal import show_journal
from bot.features.exploring.listings import carried, gate_lines, ground_page
from bot.features.exploring.maps import show_map
from bot.features.exploring.monsters import size_up
from bot.features.exploring.moving import exits, go
from bot.features.exploring.profile import tallies
from bot.features.exploring.riddles import pose
from bot.features.exploring.sharing import share
from bot.features.exploring.signs import sign_for
from bot.features.exploring.swapping import grab, load_plate, swap_button
from bot.features.exploring.things import backpack, examine_button, talk
from bot.features.exploring.traces import traces
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rows, rule
from bot.ui.controls import MOST_BUTTONS, button
from bot.ui.markup import small
from bot.ui.paging import Page
from bot.ui.scenes import heading
from game.exploring.events import Lit, PlatePressed, PlateReleased, Swapped
from game.exploring.scene import Scene, Way
from game.exploring.telling import button_names
from game.words import capitalised


async def room_card(visit: Visit, page: int) -> Card:
    """A phone shows the foot of a tall card, so the news goes just above the buttons."""
    scene, warned = visit.scene, warning(visit.scene)
    news = lines(visit.status.markup, warned)
    if visit.has_just_finished:
        await traces(visit)  # It records who found the last room first.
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
        row(swap_button(scene), button("Backpack", backpack(0)), examine_button()),
        *_foot(visit),
    )


def _foot(visit: Visit) -> list[Part]:
    """A phone holds these four abreast, but not a longer one among them."""
    scene, extras = visit.scene, list(filter(None, thing_buttons(visit.app, visit.scene.room_id)))
    usual = (
        button("Map", show_map(0)),
        button("Hints", show_journal(0)) if scene.world.questions else None,
        button("Share", share(scene.stamp)),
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
    return lines(heading(visit.scene), await traces(visit))


def _rows(*controls: Component | None) -> list[Part]:
    """As few as will hold them, since each starts a new line."""
    return rows(controls, MOST_BUTTONS)


def _ending_card(visit: Visit) -> Card:
    return card(
        Colour.VICTORY,
        drawings.room(visit.scene),
        *visit.status,
        tallies(visit.scene),
        row(onward("Keep exploring"), button("Share", share(visit.scene.stamp))),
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
        button(f"Grab {name}", grab(scene.stamp, number), style=ButtonStyle.success)
        for name, number in zip(names, first_of_each.values(), strict=True)
    ]


def _deeds(scene: Scene) -> list[Component | None]:
    """Whatever else can be done here. A crowd gets one button that asks which."""

    def each(
        verb: str, action: SceneAction[int], names: list[str], emoji: str, style: ButtonStyle
    ) -> list[Component]:
        labels = dict(enumerate(names, 1)) if len(names) <= 2 else {0: "somebody"}
        return [
            button(f"{verb} {name}", action(scene.stamp, number), emoji=emoji, style=style)
            for number, name in labels.items()
        ]

    people = [person.name for person in scene.people.values()]
    monsters = [monster.name for monster in scene.monsters.values()]
    asker = scene.riddles[0].name if len(scene.riddles) == 1 else "a riddle"
    return [
        *each("Fight", size_up, monsters, "⚔️", ButtonStyle.danger),
        *each("Talk to", talk, people, "💬", ButtonStyle.secondary),
        button(f"Put something on {scene.waiting_plate.name}", load_plate(scene.stamp), emoji="⚙️")
        if scene.waiting_plate
        else None,
        button(f"Answer {asker}", pose(scene.stamp, 0), emoji="❔") if scene.riddles else None,
        button("Keep very still", linger(scene.stamp), emoji="👂") if scene.lurker else None,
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
        button(f"All {len(numbers)} exits", exits(0)),
    )


def _exit_button(scene: Scene, number: int) -> Component:
    way = scene.ways[number - 1]
    return button(
        f"[{number}] {way.name}",
        go(scene.stamp, number),
        emoji=sign_for(way.obstacle) if way.obstacle else "🔑" if way.unlocks else None,
        style=ButtonStyle.primary if _leads_somewhere_new(scene, way) else ButtonStyle.secondary,
    )


ROOM_CARD = RoomCard(room_card)
