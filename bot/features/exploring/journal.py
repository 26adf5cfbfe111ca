"""The journal of open questions, and their hints."""

from collections.abc import AsyncIterator

from discord import ButtonStyle

from bot.core.inbox import Told
from bot.core.visits import Visit, back, panel_action
from bot.features.exploring.bestiary import show_bestiary
from bot.features.exploring.codes import code_of, named
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import Option, button, menu
from bot.ui.markup import bold, escape, small
from bot.ui.paging import page_of
from game.exploring import journal, telling
from game.exploring.journal import OpenQuestion
from game.words import counted

NOTES_A_PAGE = 6
WHEN_STUCK = "Examine what rooms mention, and offer people things. Nothing needed is ever lost."


@panel_action("journal")
async def show_journal(visit: Visit, page: int = 0) -> Card:
    scene = visit.scene
    shown = page_of(journal.notes(scene), page, NOTES_A_PAGE, _line, 2400)
    options = (Option(note.text, hints(code_of(note.id))) for note in shown.items)
    return card(
        Colour.LAMP,
        *visit.status,
        lines("## 📓 Your journal", f"🏁 {escape(telling.aim(scene))}"),
        rule(),
        lines(*map(_line, shown.items)) or journal.NOTHING_OPEN,
        small(WHEN_STUCK) if shown.items else None,
        row(menu("Get a hint…", options)),
        shown.turner(show_journal),
        row(back(), button("Bestiary", show_bestiary(0)) if scene.world.monsters else None),
    )


@panel_action("hints")
async def hints(visit: Visit, question: int, wanted: int = 0) -> Card:
    """`wanted` counts the hints to have afterwards, so a second tap gives away no more."""
    note = journal.note_on(visit.scene, named(question, visit.scene.world.questions))
    if wanted == len(note.hints) + 1:
        visit.apply(journal.take_hint(visit.scene, note.id))
        note = journal.note_on(visit.scene, note.id)
    style = ButtonStyle.danger if note.hints_left == 1 else ButtonStyle.primary
    more = button(f"Show {note.next_step}", hints(question, len(note.hints) + 1), style=style)
    return card(
        Colour.LAMP,
        *visit.status,
        lines(f"### ❔ {escape(note.text)}", *(f"💡 {escape(hint)}" for hint in note.hints)),
        None if note.hints else small("Hints come one at a time, and cost nothing."),
        row(more if note.hints_left else None, button("Journal", show_journal(0)), back()),
    )


async def hints_on(visit: Visit, typed: str | None) -> Card:
    notes = journal.notes(visit.scene)
    if not typed and len(notes) != 1:
        return await show_journal.step(visit)
    note = notes[journal.menu_of(notes).choose(typed) - 1 if typed else 0]
    return await hints.step(visit, code_of(note.id))


async def waiting(visit: Visit) -> AsyncIterator[Told]:
    scene = visit.scene
    questions = len(journal.notes(scene))
    puzzled = f", with {counted(questions, 'open question')}" if questions else ""
    yield Told(f"🧭 You are in {bold(scene.room.name)}{puzzled}.", back("Explore"))


def _line(note: OpenQuestion) -> str:
    taken = f" · {counted(len(note.hints), 'hint')} taken" if note.hints else ""
    return f"❔ {escape(note.text)}{taken}"
