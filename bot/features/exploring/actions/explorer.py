"""An explorer's own pages: character, profile, journal and bestiary, and starting again."""

from msgspec.structs import replace

from bot.core.actions import action
from bot.core.people import User
from bot.core.request import Request
from bot.core.visits import Visit, begin_visit, panel_action, scene_action
from bot.features.exploring import controls
from bot.features.exploring.cards.endings import what_next_card
from bot.features.exploring.cards.explorer import (
    bestiary_card,
    character_card,
    character_form,
    entry_card,
    goodbye_card,
    hints_card,
    journal_card,
    profile_card,
    restart_card,
)
from bot.features.exploring.controls import named
from bot.store import explorers, members
from bot.ui.cards import Card
from bot.ui.forms import Answers
from game.exploring import actions, bestiary, journal
from game.exploring.arrival import arrive
from game.exploring.progress import progress
from game.exploring.scene import Scene

STRANGER = -99
"""The id of nobody. Whoever does not play in this server looks like one who has never played."""


@panel_action(controls.character)
async def show_character(visit: Visit) -> Card:
    return character_card(visit)


@action(controls.character_form)
async def open_character_form(request: Request) -> None:
    async with request.app.store.transaction() as transaction:
        was = (await begin_visit(request, transaction)).scene.explorer.character
    await request.open_form(character_form(was))


@panel_action(controls.become)
async def submit_character_form(visit: Visit) -> Card:
    return await become(visit, visit.request.answers)


async def become(visit: Visit, answers: Answers) -> Card:
    """Changes the parts that `answers` has."""
    was = visit.scene.explorer.character
    parts = {"name": was.name or "", "type": was.type, "pronoun": was.pronoun} | answers
    visit.apply(actions.become(visit.scene, visit.player.name, *parts.values()))
    return character_card(visit)


@panel_action(controls.ask_restart)
async def ask_restart(visit: Visit) -> Card:
    return restart_card(visit)


@scene_action(controls.restart)
async def restart(visit: Visit) -> Card:
    visit.apply(actions.restart(visit.scene))
    return await visit.room()


async def goodbye(visit: Visit) -> Card:
    return goodbye_card(visit)


@panel_action(controls.profile)
async def show_profile(visit: Visit) -> Card:
    return await profile_of(visit, visit.player)


async def profile_of(visit: Visit, person: User) -> Card:
    scene: Scene | None = visit.scene
    if person.id != visit.player.id:
        if not await members.plays_in(visit.transaction, visit.request.guild_id, person.id):
            person = replace(person, id=STRANGER)
        saved = await explorers.peek(visit.transaction, person.id)
        scene = arrive(visit.scene.world, saved).scene if saved else None
    return await profile_card(visit, person, scene)


@panel_action(controls.journal)
async def show_journal(visit: Visit, page: int) -> Card:
    return journal_card(visit, page)


@panel_action(controls.what_next)
async def what_next(visit: Visit, page: int) -> Card:
    """Whoever has started again since has a goal instead."""
    if not progress(visit.scene).finished:
        return journal_card(visit, 0)
    return await what_next_card(visit, page)


@panel_action(controls.take_hint)
async def hints(visit: Visit, question: int, wanted: int = 0) -> Card:
    """`wanted` counts the hints to have afterwards, so a second tap gives away no more."""
    note = journal.note_on(visit.scene, named(question, visit.scene.world.questions))
    if wanted == len(note.hints) + 1:
        visit.apply(journal.take_hint(visit.scene, note.id))
        note = journal.note_on(visit.scene, note.id)
    return await hints_card(visit, note)


async def hints_on(visit: Visit, typed: str | None) -> Card:
    notes = journal.notes(visit.scene)
    if not typed and len(notes) != 1:
        return journal_card(visit, 0)
    note = notes[journal.menu_of(notes).choose(typed) - 1 if typed else 0]
    return await hints_card(visit, note)


@panel_action(controls.bestiary)
async def show_bestiary(visit: Visit, page: int) -> Card:
    return bestiary_card(visit, page)


@panel_action(controls.entry_page)
async def show_entry(visit: Visit, monster: int, page: int = 0) -> Card:
    known = {each.id: each for each in bestiary.entries(visit.scene)}
    return entry_card(visit, known[named(monster, known)], page)
