"""The room panel, from which every other card of exploring is reached."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from discord import ButtonStyle

from bot.core.feature import Feature, front_page, thing_buttons
from bot.core.inbox import today_button
from bot.core.visits import RoomCard, Visit, look, onward
from bot.features.exploring import controls, store
from bot.features.exploring.cards.endings import ending_card
from bot.features.exploring.cards.listings import (
    carried,
    gate_lines,
    grabbable,
    ground_lines,
    question,
    sign_for,
    warning,
)
from bot.features.exploring.controls import examine_button, swap_button
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rows, rule
from bot.ui.controls import MOST_BUTTONS, Control, button
from bot.ui.heights import fits, height, trimmed
from bot.ui.markup import bold, escape, escape_passage, in_small_print, small
from bot.ui.paging import reading
from bot.ui.scenes import heading
from game.exploring import describing
from game.exploring.events import Lit, PlatePressed, PlateReleased, Swapped
from game.exploring.scene import Scene, Way
from game.language.speech import all_of, say, say_count, to_say
from game.words import capitalised
from game.world.things import credited

MOST_COMPANIONS_NAMED = 3
TALLEST_BUTTONS = 260
FEW_GRABS = 3
MOST_NAMED = 2
"""Monsters or people, each on a button of their own."""


async def room_card(visit: Visit, page: int) -> Card:
    """To fit a phone, the text gives way first, then the picture, and last of all it is paged."""
    scene, warned = visit.scene, warning(visit.scene)
    traces = await _traces(visit)  # It records who found the room first.
    if visit.has_just_finished:
        return await ending_card(visit)
    colour = Colour.NIGHT if scene.in_darkness or warned else Colour.LAMP
    news = lines(visit.status.markup, _first_grab(visit), warned)
    described, ground = heading(scene), _ground_text(scene)
    pinned = [pin for each in _features(visit) if each.pinned and (pin := await each.pinned(visit))]
    unfold = [pin.button for pin in pinned]
    foot = _foot(scene)
    for doing in _doings(scene, unfold):
        if height(*doing) <= TALLEST_BUTTONS or fits(described, ground, *doing, *foot):
            break
    below = (*((rule(), news) if news else ()), *doing, *foot)
    head = heading(scene, described=False) if _has_only_swapped(visit) else described
    notes = sum(pin.count for pin in pinned)
    picture = drawings.room(scene, notes) if visit.app.settings.pictures else None
    traces = traces if head is described else ""
    for shown in _layouts(scene, head, traces, picture, ground, news, below):
        if fits(*shown):
            return card(colour, *shown)
    title = heading(scene, described=False)
    description = escape_passage(describing.description(scene))
    text = reading([description, picture, ground], page, [title, *doing, *foot])
    whole = (title, *text.items, text.turner(look), *below)
    if visit.status.markup and not fits(*whole):
        return trimmed(card(colour, title, news, row(onward(say("Continue")))), title)
    return card(colour, *whole)


ROOM_CARD = RoomCard(room_card)


def _layouts(
    scene: Scene,
    head: str,
    traces: str | None,
    picture: Part,
    ground: str,
    news: str,
    below: Sequence[Part],
) -> Iterator[tuple[Part, ...]]:
    """Fullest first. A shut gate gives its rule when it is tapped, and Map has them all.

    More has the region and the backpack.
    """
    yield lines(head, traces), picture, ground, *below
    yield head, picture, ground, *below
    fine_head, fine_ground = in_small_print(head), in_small_print(ground)
    yield fine_head, picture, fine_ground, *below
    gates = _gates(scene)
    brief = [part for part in below if part != gates]
    yield fine_head, picture, fine_ground, *brief
    fine_brief = (in_small_print(news) if part == news else part for part in brief)
    yield (finest := (fine_head, picture, fine_ground, *fine_brief))
    for line in (small(escape(describing.whereabouts(scene))), carried(scene)):
        yield (finest := tuple(_without(line, part) for part in finest))
    yield lines(head, traces), ground, *below
    yield head, ground, *below
    yield fine_head, fine_ground, *below


def _without(line: str, part: Part) -> Part:
    if not isinstance(part, str):
        return part
    return lines(*(each for each in part.split("\n") if each != line))


def exits_card(visit: Visit, page: int) -> Card:
    scene = visit.scene
    heading = lines(f"### {say('Which way?')}", say("From {room}:", room=bold(scene.room.name)))

    def line(number: int) -> str:
        way = scene.ways[number - 1]
        named = f"[{number}] {escape(scene.exit_menu.options[number - 1].label)}"
        if scene.room_id == scene.world.lane and (
            by := scene.world.rooms[way.link.exit.to].creator
        ):
            named += " · " + say("by {author}", author=escape(credited(by)))
        if _leads_somewhere_new(scene, way):
            named += f" {sign_for('untried')}"
        return lines(named, gate_lines([(way, capitalised(way.rules))]) if way.gates else None)

    going = partial(controls.go, scene.stamp)
    return question(visit, heading, scene.exit_menu, going, controls.exits, page, line)


def taken_card(visit: Visit, dark: Scene) -> Card:
    return card(Colour.NIGHT, drawings.room(dark), visit.status.markup, row(onward(say("Get up"))))


async def more_card(visit: Visit) -> Card:
    """Whatever is not wanted in every room."""
    scene = visit.scene
    others = [await each.room_buttons(visit) for each in _features(visit) if each.room_buttons]
    return card(
        Colour.LAMP,
        *visit.status,
        lines(
            heading(scene, described=False), f"🏁 {escape(describing.aim(scene))}", carried(scene)
        ),
        *rows(
            [
                button(say("Backpack"), controls.backpack(0)),
                swap_button(scene),
                button(say("Hints"), controls.journal(0)) if scene.world.questions else None,
                button(say("Share"), controls.share(scene.stamp)),
                *chain(*others),
                button(say("Profile"), controls.profile()),
                button(say("Help"), front_page()),
                *thing_buttons(visit.app, scene.room_id),
            ],
            3,
        ),
        row(onward(say("Back"))),
    )


def _features(visit: Visit) -> Sequence[Feature]:
    return visit.app.features.all(Feature)


def _doings(scene: Scene, unfold: list[Component]) -> Iterator[list[Part]]:
    """Fullest first, for when the buttons would crowd out the room."""
    grabs, deeds, examine = _grab_buttons(scene), [*_deeds(scene), *unfold], examine_button()
    # A gate may want something left behind, which only Swap can do.
    may_shed = scene.ground and any(way.is_blocked for way in scene.ways)
    swap, ways = swap_button(scene) if may_shed else None, (_gates(scene), _exits(scene))
    yield [*_rows(*_at_most(MOST_BUTTONS, grabs), *deeds, swap, examine), *ways]
    if len(grabs) > FEW_GRABS:
        yield [*_rows(*_at_most(FEW_GRABS, grabs), *deeds, swap, examine), *ways]
    exits = button(say("Exits"), controls.exits(0), style=ButtonStyle.primary)
    yield _rows(*_at_most(1, grabs), *deeds, swap_button(scene), examine, exits)


def _foot(scene: Scene) -> list[Part]:
    return [
        lines(_new_ways(scene), carried(scene) if any(scene.backpack_places) else None)
        if _has_moved(scene) or scene.explorer.grabbed
        else small(say("Grab something, or take an exit.")),
        row(
            button(say("Map"), controls.map_page(0)) if _has_moved(scene) else None,
            button(say("More"), controls.more()),
            today_button(),
        ),
    ]


def _has_moved(scene: Scene) -> bool:
    return len(scene.explorer.visited) > 1


def _first_grab(visit: Visit) -> str | None:
    is_first = len(visit.scene.explorer.grabbed) == 1 and any(
        isinstance(event, Swapped) and event.is_first for event in visit.status.events
    )
    if not is_first:
        return None
    return f"💡 {say('To take a thing, you leave one. That is what the lint is for.')}"


def _has_only_swapped(visit: Visit) -> bool:
    """A swap's reply takes the place of what the player has just read, unless that has changed."""
    happened = set(map(type, visit.status.events))
    return (
        Swapped in happened
        and happened.isdisjoint({Lit, PlatePressed, PlateReleased})
        and not visit.is_new
    )


async def _traces(visit: Visit) -> str | None:
    """What others in this server have left. Whoever asks first is recorded as the room's finder."""
    guild_id, player, room = visit.request.guild_id, visit.player.id, visit.scene.room_id
    if guild_id is None:
        return None
    finder_id, finder, companions = await store.visit_room(
        visit.transaction, guild_id, player, room, visit.request.arrived, MOST_COMPANIONS_NAMED + 1
    )
    if finder_id is None:
        # Translators: of a room, which nobody else in the server has found.
        found = say("First found by you")
    elif finder and finder_id != player:  # They were told when they found it.
        found = say("First found by {who}", who=escape(finder))
    else:
        found = ""
    names = [escape(name) for name in companions]
    if len(names) > MOST_COMPANIONS_NAMED:
        # Translators: ends a list of players, as in "Ann, Bob, Cy and others".
        names[MOST_COMPANIONS_NAMED:] = [say("others")]
    return lines(
        found and small(f"🚩 {found}"),
        small("👣 " + say("Here now: {players}", players=all_of(names))) if names else None,
    )


def _rows(*buttons: Component | None) -> list[Part]:
    """As few as will hold them, since each starts a new line."""
    return rows(buttons, MOST_BUTTONS)


def _ground_text(scene: Scene) -> str:
    if scene.in_darkness:
        return small(say("You need a light 🔦 to see the ground."))
    return lines(*ground_lines(scene)) or small(say("The ground is bare."))


def _grab_buttons(scene: Scene) -> list[Component]:
    """One for each kind of treasure."""
    if not (places := grabbable(scene)):
        return []
    labels = describing.grab_labels([scene.ground[place - 1] for place in places])
    return [
        button(label, controls.grab(scene.stamp, place), style=ButtonStyle.success)
        for label, place in zip(labels, places, strict=True)
    ]


def _at_most(most: int, grabs: list[Component]) -> list[Component]:
    """If there are too many, the last button asks which."""
    if len(grabs) <= most:
        return grabs
    return [*grabs[: most - 1], button(say("Grab…"), controls.ground(0), style=ButtonStyle.success)]


def _deeds(scene: Scene) -> list[Component | None]:
    """Whatever else can be done here."""
    each = partial(_one_each, scene)
    # Translators: a button.
    talks = [say("Talk to {person}", person=person.name) for person in scene.people.values()]
    # Translators: a button.
    fights = [say("Fight {monster}", monster=monster.name) for monster in scene.monsters.values()]
    # With only lint there is nothing to try.
    has_something = any(scene.backpack_places)
    gullible = [(n, m) for n, m in enumerate(scene.monsters.values(), 1) if m.ways_past]
    answer = to_say("Answer the riddle") if len(scene.riddles) == 1 else to_say("Answer a riddle")
    return [
        *each(fights, to_say("Fight somebody"), controls.size_up, "⚔️", ButtonStyle.danger),
        *(
            button(
                say("Outwit {monster}", monster=monster.name),
                controls.monster(scene.stamp, number),
                emoji="🧠",
            )
            for number, monster in gullible[:MOST_NAMED]
            if has_something
        ),
        *each(talks, to_say("Talk to somebody"), controls.talk, "💬", ButtonStyle.secondary),
        button(
            say("Put something on {plate}", plate=scene.waiting_plate.name),
            controls.load_plate(scene.stamp),
            emoji="⚙️",
        )
        if scene.waiting_plate
        else None,
        button(say(answer), controls.riddle(scene.stamp, 0), emoji="❔") if scene.riddles else None,
        button(say("Keep very still"), controls.linger(scene.stamp), emoji="👂")
        if scene.lurker
        else None,
    ]


def _one_each(
    scene: Scene,
    labels: list[str],
    crowd: str,
    control: Control[[int, int]],
    emoji: str,
    style: ButtonStyle,
) -> list[Component]:
    """A crowd gets one button that asks which."""
    numbered = enumerate(labels, 1) if len(labels) <= MOST_NAMED else [(0, say(crowd))]
    return [
        button(label, control(scene.stamp, number), emoji=emoji, style=style)
        for number, label in numbered
    ]


def _gates(scene: Scene) -> str:
    ways = enumerate(scene.ways, 1)
    return gate_lines([(way, f"[{n}] {capitalised(way.rules)}") for n, way in ways if way.gates])


def _new_ways(scene: Scene) -> str | None:
    """Of those that have a button. A sign on the button itself would make its row wrap."""
    new = [f"[{n}]" for n in _with_buttons(scene) if _leads_somewhere_new(scene, scene.ways[n - 1])]
    # Translators: {exits} is like "[1] [3]": those that lead to a room not yet found.
    return small(say("Somewhere new: {exits}", exits=" ".join(new))) if new else None


def _leads_somewhere_new(scene: Scene, way: Way) -> bool:
    """The lane does not count, so that nobody is steered away from the adventure."""
    beyond = way.link.exit.to
    return beyond not in scene.explorer.visited and beyond != scene.world.lane and not way.obstacle


def _exits(scene: Scene) -> Part:
    count = len(scene.ways)
    return row(
        *(_exit_button(scene, number) for number in _with_buttons(scene)),
        button(say_count("All {count} exit", "All {count} exits", count), controls.exits(0))
        if count > MOST_BUTTONS
        else None,
    )


def _with_buttons(scene: Scene) -> list[int]:
    """Of too many exits: the first, any just unlocked, and then those to somewhere new.

    The lane waits until the first move, to keep a newcomer's card short.
    """
    later = None if _has_moved(scene) else scene.world.lane
    ways = {n: way for n, way in enumerate(scene.ways, 1) if way.link.exit.to != later}
    if len(scene.ways) <= MOST_BUTTONS:
        return list(ways)

    def claim(number: int) -> tuple[bool, bool, bool]:
        is_new = _leads_somewhere_new(scene, way := ways[number])
        return number == 1, is_new and not way.link.exit.is_free, is_new

    return sorted(sorted(ways, key=claim, reverse=True)[: MOST_BUTTONS - 1])


def _exit_button(scene: Scene, number: int) -> Component:
    way = scene.ways[number - 1]
    return button(
        f"[{number}] {way.name}",
        controls.go(scene.stamp, number),
        emoji=sign_for(way.obstacle) if way.obstacle else "🔑" if way.unlocks else None,
        style=ButtonStyle.primary if _leads_somewhere_new(scene, way) else ButtonStyle.secondary,
    )
