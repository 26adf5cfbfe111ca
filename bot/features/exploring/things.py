"""Things seen up close: the backpack, and one treasure, person or monster."""

from functools import partial

from discord import ButtonStyle

from bot.core.feature import thing_buttons
from bot.core.visits import Visit, back, panel_action, scene_action
from bot.features.exploring.darkness import taken_for_lingering, warning
from bot.features.exploring.questions import backpack_menu, question
from bot.features.exploring.swapping import grab, swap_button
from bot.ui.cards import Card, Colour, Component, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import escape, escape_passage, small
from bot.ui.paging import page_of
from bot.ui.scenes import close_up, treasure_line
from bot.ui.status import remarks
from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import actions, solving, telling
from game.exploring.gear import DUEL_BONUS_CAP, fighter
from game.fights.combat import Creature
from game.fights.story import introduce_creature
from game.words import capitalised, sentence
from game.world.puzzles import Scenery
from game.world.things import LINT


@panel_action("backpack")
async def backpack(visit: Visit, page: int = 0) -> Card:
    scene = visit.scene
    entries = [
        lines(
            treasure_line(number, treasure),
            None if treasure is LINT else small(escape(telling.in_full(scene.world, treasure))),
        )
        for number, treasure in enumerate(scene.backpack, 1)
    ]
    shown = page_of(entries, page, 10, str, 3000)
    at_large, in_duels = fighter(scene, ""), fighter(scene, "", DUEL_BONUS_CAP)
    return card(
        Colour.LAMP,
        *visit.status,
        lines("## 🎒 Your backpack", *shown.items),
        shown.turner(backpack),
        rule(),
        lines(
            f"⚖️ {telling.burden(scene)}",
            f"⚔️ {gear_of(at_large)}",
            small(f"In a duel: {gear_of(in_duels)}") if in_duels != at_large else None,
        ),
        row(back(), swap_button(scene), examine_button()),
    )


@panel_action("things")
async def things(visit: Visit, page: int = 0) -> Card:
    chosen = partial(examine, visit.scene.stamp)
    heading = "### What will you examine?"
    return question(visit, heading, visit.scene.examine_menu, chosen, things, page)


@scene_action("examine")
async def examine(visit: Visit, number: int) -> Card:
    if not number:
        return await things.step(visit)
    at = visit.scene.examine_menu.index(number) - len(visit.scene.things)
    if taken := taken_for_lingering(visit):
        return taken
    scene, grabbing = visit.scene, None
    if at >= 0:
        return await _scenery_card(visit, scene.scenery[at])
    thing = scene.things[number - 1]
    if number <= len(scene.ground) and thing is not LINT:
        grabbing = button("Grab", grab(scene.stamp, number), style=ButtonStyle.success)
    return card(
        Colour.LAMP,
        *visit.status,
        close_up(scene, thing),
        lines(
            *(f"🔎 {escape(hint)}" for hint in telling.hints_at(thing)),
            *(escape(sentence(figure)) for figure in telling.figures(thing)),
            warning(scene),
        ),
        row(
            back(), grabbing, examine_button(), *thing_buttons(visit.app, scene.world.id_of(thing))
        ),
    )


async def _scenery_card(visit: Visit, scenery: Scenery) -> Card:
    visit.apply(solving.search(visit.scene, scenery))
    return card(
        Colour.LAMP,
        lines(f"### {escape(capitalised(scenery.name))}", escape_passage(scenery.description)),
        lines(visit.status.markup, warning(visit.scene)),
        row(back(), examine_button()),
    )


@scene_action("talk")
async def talk(visit: Visit, person: int) -> Card:
    scene = visit.scene
    if not person and len(scene.people) != 1:
        return question(visit, "### Which one?", scene.people_menu, partial(talk, scene.stamp))
    said = actions.talk(scene, person or 1, SeededDice(visit.app.new_seed()))
    return card(
        Colour.LAMP,
        *visit.status,
        close_up(scene, said.person),
        rule(),
        remarks(telling.quotes(said)),
        backpack_menu(scene, "Offer…", partial(offer, scene.stamp, person or 1))
        if said.offers
        else None,
        row(
            back(),
            button("Talk some more", talk(scene.stamp, person or 1), emoji="💬"),
            *thing_buttons(visit.app, scene.world.id_of(said.person)),
        ),
    )


@scene_action("offer")
async def offer(visit: Visit, person: int, slot: int) -> Card:
    try:
        visit.apply(solving.offer(visit.scene, person, slot))
    except Refusal as refusal:
        visit.status.refused(refusal)
        return await talk.step(visit, person)
    return await visit.room()


def examine_button() -> Component:
    return button("Examine", things(0))


def gear_of(creature: Creature) -> str:
    return f"{escape(introduce_creature(creature).weapon)}, armor class {creature.armor_class}"
