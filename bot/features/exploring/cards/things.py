"""Things seen up close: the backpack, a swap, a treasure, a person, scenery or a riddle."""

from collections.abc import Callable, Sequence
from functools import partial

from discord import ButtonStyle, ui

from bot.core.feature import thing_buttons
from bot.core.visits import Visit, back
from bot.features.exploring import controls
from bot.features.exploring.cards.listings import (
    backpack_menu,
    gear_of,
    grabbable,
    one_of_each,
    plate_note,
    question,
    warning,
)
from bot.features.exploring.controls import code_of, examine_button, swap_button
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.forms import form, text_field
from bot.ui.markup import escape, escape_passage, shorten, small
from bot.ui.paging import reading
from bot.ui.scenes import close_up, treasure_line
from bot.ui.status import remarks
from game.exploring import describing, solving, telling
from game.exploring.events import Said
from game.exploring.gear import DUEL_BONUS_CAP, SPENT, fighter, spent_first, spent_slots
from game.language.notation import pounds
from game.language.speech import say, say_as
from game.words import capitalised, sentence
from game.world.puzzles import Riddle, Scenery
from game.world.things import LINT, LINT_ID, Monster, Treasure

LONGEST_HINT = 100
"""Under a form's label."""


def backpack_card(visit: Visit, page: int) -> Card:
    scene = visit.scene
    entries = [
        lines(
            treasure_line(number, treasure),
            None if treasure is LINT else small(escape(describing.in_full(scene.world, treasure))),
        )
        for number, treasure in enumerate(scene.backpack, 1)
    ]
    at_large, in_duels = fighter(scene, ""), fighter(scene, "", DUEL_BONUS_CAP)
    title = f"## 🎒 {say('Your backpack')}"
    foot = (
        rule(),
        lines(
            f"⚖️ {describing.burden(scene)}",
            f"⚔️ {gear_of(at_large)}",
            small(say("In a duel: {gear}", gear=gear_of(in_duels)))
            if in_duels != at_large
            else None,
        ),
        row(back(), swap_button(scene), examine_button()),
    )
    shown = reading(entries, page, (title, *foot))
    listing = lines(title, *map(str, shown.items))
    return card(Colour.LAMP, *visit.status, listing, shown.turner(controls.backpack), *foot)


def drop_card(visit: Visit, place: int, page: int) -> Card:
    scene, context, is_making_room = visit.scene, None, False
    scene.ground_menu.require_options()
    if (plate := scene.waiting_plate) and plate.place == place:
        context = escape(f"{plate.description} {describing.plate_state(scene)}".rstrip())
    elif place:
        wanted = scene.ground[scene.ground_menu.index(place)]
        is_making_room = True
        context = say(
            "To make room for **{thing} ({weight})**:",
            thing=escape(wanted.name),
            weight=pounds(wanted.weight),
        )
    spent, (line, describe) = spent_slots(scene) if is_making_room else [], _about(scene.backpack)
    return question(
        visit,
        lines(f"### {say('What will you drop?')}", context),
        scene.backpack_menu,
        partial(controls.drop_chosen, scene.stamp, place),
        partial(controls.swap, scene.stamp, 0, place),
        page,
        lambda slot: line(slot) + f" · ✔️ {say(SPENT)}" * (slot in spent),
        lambda slot: capitalised(say(SPENT)) if slot in spent else describe(slot),
        one_of_each(scene.backpack_menu, spent_first(scene) if spent else ()),
    )


def grab_card(visit: Visit, slot: int, page: int) -> Card:
    scene = visit.scene
    offered = scene.backpack[scene.backpack_menu.index(slot)]
    line, describe = _about(scene.ground)
    return question(
        visit,
        lines(
            f"### {say('What will you grab?')}",
            say(
                "In exchange for **{thing} ({weight})**:",
                thing=escape(offered.name),
                weight=pounds(offered.weight),
            ),
        ),
        scene.ground_menu,
        partial(controls.grab_chosen, scene.stamp, slot),
        partial(controls.swap, scene.stamp, slot, 0),
        page,
        lambda place: line(place) + plate_note(scene, place),
        describe,
        scene.ground_menu.distinct,
    )


def ground_card(visit: Visit, page: int) -> Card:
    """For a room with too many treasures for each to have a button."""
    scene = visit.scene
    return question(
        visit,
        f"### {say('What will you grab?')}",
        scene.ground_menu,
        partial(controls.grab, scene.stamp),
        controls.ground,
        page,
        *_about(scene.ground),
        grabbable(scene),
    )


def _about(treasures: Sequence[Treasure]) -> tuple[Callable[[int], str], Callable[[int], str]]:
    return (
        lambda number: treasure_line(number, treasures[number - 1]),
        lambda number: "; ".join(describing.uses(treasures[number - 1])),
    )


def things_card(visit: Visit, page: int) -> Card:
    chosen = partial(controls.examine, visit.scene.stamp)
    heading = f"### {say('What will you examine?')}"
    return question(visit, heading, visit.scene.examine_menu, chosen, controls.things, page)


def thing_card(visit: Visit, number: int) -> Card:
    scene, grabbing = visit.scene, None
    thing = scene.things[number - 1]
    if isinstance(thing, Monster):
        return monster_card(visit, list(scene.monsters).index(scene.world.id_of(thing)) + 1)
    if number <= len(scene.ground) and thing is not LINT:
        grabbing = button(
            say("Grab"), controls.grab(scene.stamp, number), style=ButtonStyle.success
        )
    return card(
        Colour.LAMP,
        *visit.status,
        close_up(scene, thing),
        lines(*(escape(sentence(figure)) for figure in describing.figures(thing)), warning(scene)),
        row(
            back(), grabbing, examine_button(), *thing_buttons(visit.app, scene.world.id_of(thing))
        ),
    )


def monster_card(visit: Visit, number: int) -> Card:
    """A close look, which commits nobody to a fight."""
    scene = visit.scene
    name, monster = list(scene.monsters.items())[scene.monster_menu.index(number)]
    trying = partial(controls.try_on, scene.stamp, number)
    if any(scene.backpack_places):
        advice = say("The right thing would get you past. A wrong one costs nothing.")
    else:
        advice = say("The right thing would get you past, but you have only lint.")
    fight = button(
        say_as("verb", "Fight"),
        controls.size_up(scene.stamp, number),
        emoji="⚔️",
        style=ButtonStyle.danger,
    )
    below = (
        lines(
            *(f"🔎 {escape(hint)}" for hint in describing.hints_at(monster)),
            small(escape(" ".join(map(sentence, describing.figures(monster))))),
        ),
        rule(),
        lines(
            visit.status.markup or (f"🧠 {advice}" if monster.ways_past else None), warning(scene)
        ),
        # Translators: over a menu of treasures. "It" is a monster, of any gender.
        backpack_menu(scene, say("Try something on it…"), trying, {LINT_ID})
        if monster.ways_past or monster.weakness
        else None,
        row(back(), fight, examine_button(), *thing_buttons(visit.app, name)),
    )
    return card(Colour.LAMP, close_up(scene, monster, *below), *below)


def scenery_card(visit: Visit, scenery: Scenery, number: int, page: int) -> Card:
    text = lines(f"### {escape(capitalised(scenery.name))}", escape_passage(scenery.description))
    foot = (lines(visit.status.markup, warning(visit.scene)), row(back(), examine_button()))
    shown = reading([text], page, foot)
    turner = shown.turner(partial(controls.read_on, visit.scene.stamp, number))
    return card(Colour.LAMP, *shown.items, turner, *foot)


def talk_card(visit: Visit, person: int, said: Said) -> Card:
    scene = visit.scene
    below = (
        rule(),
        remarks(telling.quotes(said)),
        # Translators: a verb, over a menu of treasures.
        backpack_menu(scene, say("Offer…"), partial(controls.offer, scene.stamp, person))
        if said.offers
        else None,
        row(
            back(),
            button(say("Talk some more"), controls.talk(scene.stamp, person), emoji="💬"),
            *thing_buttons(visit.app, scene.world.id_of(said.person)),
        ),
    )
    return card(
        Colour.LAMP, *visit.status, close_up(scene, said.person, *visit.status, *below), *below
    )


def riddles_card(visit: Visit, page: int) -> Card:
    chosen = partial(controls.riddle, visit.scene.stamp)
    return question(
        visit,
        f"### {say('Which riddle?')}",
        visit.scene.riddle_menu,
        chosen,
        controls.riddles,
        page,
    )


def riddle_card(visit: Visit, riddle: Riddle) -> Card:
    return card(
        Colour.LAMP,
        lines(f"### ❔ {escape(capitalised(riddle.name))}", escape(riddle.question)),
        visit.status.markup
        or small(say("A wrong answer costs nothing, and spelling is forgiven.")),
        row(
            button(
                say_as("verb", "Answer"),
                controls.riddle_form(code_of(riddle.id)),
                emoji="✏️",
                style=ButtonStyle.primary,
            ),
            back(),
            *thing_buttons(visit.app, riddle.id),
        ),
    )


def riddle_form(riddle: Riddle) -> ui.Modal:
    asked = shorten(riddle.question, LONGEST_HINT)
    field = text_field(
        "answer", say("Your answer"), "", solving.LONGEST_ANSWER, hint=asked, required=True
    )
    return form(say("A riddle"), [field], controls.answer(code_of(riddle.id)))
