"""A note unfolded, a player's own notes, friends' questions, and reports for admins."""

from collections.abc import Sequence
from functools import partial

import discord
from discord import ButtonStyle, ui

from bot.core.admin import Admin, Setting, back_to_settings
from bot.core.app import App
from bot.core.feature import Help
from bot.core.inbox import today_button
from bot.core.naming import Names, name_of
from bot.core.panels import Panel
from bot.core.people import User
from bot.core.visits import Visit, back, onward
from bot.features.notes import controls
from bot.features.notes.controls import code_of
from bot.features.notes.store import Pinboard, Thanks
from bot.store import members
from bot.ui.cards import Card, Colour, Component, card, lines, row, rule
from bot.ui.controls import Option, Press, button, menu
from bot.ui.forms import form, text_field
from bot.ui.heights import MENU, ROW, height
from bot.ui.markup import bold, countdown, escape, escape_passage, mention, shorten, small
from bot.ui.paging import page_of, screenful
from game import notes
from game.errors import Refusal
from game.exploring.explorer import Explorer
from game.language.speech import say, say_count, to_say
from game.notes import LONGEST, Note, Place
from game.words import clip, if_visible
from game.world.model import World

OWN_NOTES_A_PAGE = 5
LONGEST_TITLE = 120


def _help(_: App) -> str:
    leaving = say(
        "Leave up to {most} characters in the room where you stand, for this server or for one "
        "friend. They find it, folded, when they get there.",
        most=LONGEST,
    )
    asking = say(
        "Stuck? Beside a `/hint`, **Ask a friend** tells those who have settled it. Their answer "
        "comes as a note."
    )
    rest = say("Notes are never shown in public. Readers can thank the author, or tell the admins.")
    return lines(f"📌 {leaving}", f"🙋 {asking}", small(rest))


HELP = Help(
    10,
    to_say("📌 Notes"),
    to_say("Leave one, or ask a friend for help"),
    _help,
    lambda: (own_button(), questions_button()),
)


class Authors(Names):
    """Being off the boards makes nobody's notes anonymous."""

    def __init__(self, board: Pinboard) -> None:
        super().__init__(board.transaction, board.guild_id)

    async def find(self, player: int) -> str | None:
        return await members.name_in(self._transaction, self._guild_id, player)


def own_button() -> Component:
    return button(say("Your notes"), controls.own(0))


def questions_button() -> Component:
    return button(say("Questions"), controls.questions(0))


def unfold_button(found: Sequence[Note], reader: int) -> Component | None:
    if not found:
        return None
    label = say_count("A note", "{count} notes", len(found))
    if new := sum(each.is_new_to(reader) for each in found):
        label = say_count("New note", "{count} new notes", new)
    return button(label, controls.unfold(code_of(found[0].place)), emoji="📌")


def write_button(place: Place) -> Component:
    return button(say("Leave a note"), controls.write(code_of(place)))


def note_form(world: World, place: Place, then: Press, friend: User | None) -> ui.Modal:
    where = shorten(notes.title_of(world, place), 100)
    if place.is_question:
        # Translators: a form's label. It and the form's title have at most 45 characters each.
        label = say("Your answer, or better still a nudge")
        answer = text_field("text", label, "", LONGEST, hint=where, required=True)
        return form(say("Help a friend"), [answer], then)
    whom: ui.UserSelect[ui.Modal] = ui.UserSelect(
        custom_id="friend",
        placeholder=say("Anybody in this server"),
        required=False,
        min_values=0,
        default_values=[discord.Object(friend.id)] if friend else [],
    )
    text = text_field("text", say("Your note"), "", LONGEST, hint=where, required=True)
    return form(
        say("Leave a note"), [text, ui.Label(text=say("For one friend?"), component=whom)], then
    )


def unsaved_card(panel: Panel, refusal: Refusal, typed: str) -> Card:
    """Gives back what was typed, so that it can be copied."""
    panel.status.refused(refusal)
    given_back = if_visible(typed) and lines(
        small(say("You typed:")), escape(clip(typed, 2 * LONGEST))
    )
    buttons = row(own_button() if panel.request.guild_id else None, back())
    return card(Colour.QUIET, lines(panel.status.markup, given_back), buttons)


async def note_card(visit: Visit, board: Pinboard, found: Sequence[Note], page: int) -> Card:
    """One at a time, since any may spoil."""
    shown = page_of(found, page, 1)
    (note,), place = shown.items, found[0].place
    is_own = note.author == board.player
    thank = button(
        say("Thanked") if note.is_thanked else say("Thanks!"),
        controls.thank(note.id),
        emoji="💛",
        style=ButtonStyle.primary,
        disabled=note.is_thanked,
    )
    report = button(
        say("Reported") if note.is_reported else say("Report"),
        controls.ask_report(note.id),
        disabled=note.is_reported,
    )
    remove = button(say("Remove"), controls.ask_remove(note.id, False))
    asking = await ask_button(board, visit.scene.explorer, place)
    return card(
        Colour.LAMP,
        *visit.status,
        _heading(board.world, place),
        _quoted(note),
        await _signature(board, note),
        row(remove) if is_own else row(thank, remove if visit.request.is_admin else report),
        shown.turner(partial(controls.turn, code_of(place))),
        rule(),
        row(asking if place.is_question else write_button(place), back()),
    )


async def ask_button(board: Pinboard, explorer: Explorer, place: Place) -> Component | None:
    if not notes.is_stuck(board.world, explorer, place):
        return None
    label = say("You have asked") if await board.has_asked(place) else say("Ask a friend")
    return button(label, controls.ask(code_of(place)), emoji="🙋")


def _heading(world: World, place: Place) -> str:
    title = escape(clip(notes.title_of(world, place), LONGEST_TITLE))
    return f"### {'❔' if place.is_question else '📌'} {title}"


def _quoted(note: Note) -> str:
    return f"> {escape_passage(note.text)}"


async def _signature(board: Pinboard, note: Note) -> str:
    names = Authors(board)
    if note.author != board.player and note.friend:
        signed = say("From {who}, for you alone", who=await names.markup(note.author))
    elif note.author != board.player:
        signed = say("From {who}", who=await names.markup(note.author))
    elif not note.friend:
        signed = say("From you")
    elif await names.find(note.friend):
        signed = say("From you, for {who} alone", who=await names.markup(note.friend))
    else:
        signed = say("From you, for a friend who has yet to play")
    return small(f"{signed} · {countdown(note.written)}")


async def asked_card(panel: Panel, board: Pinboard, place: Place) -> Card:
    if helpers := await board.helpers(place):
        told = lines(
            "🙋 " + say("You have asked {who}.", who=await Authors(board).listed(helpers)),
            small(
                say(
                    "Any answer will be in your `/today`. If you get there first, they are let off."
                )
            ),
        )
    else:
        told = lines(
            "🙋 " + say("Nobody in this server has solved that yet. Your question is saved."),
            small(say("The first who does will be asked. Meanwhile, a `/hint` costs nothing.")),
        )
    return card(
        Colour.LAMP,
        *panel.status,
        lines(_heading(board.world, place), told),
        row(
            onward(say("Keep exploring")),
            button(say("Stop asking"), controls.unask(code_of(place))),
        ),
    )


async def questions_card(
    panel: Panel, board: Pinboard, asked: Sequence[Sequence[Note]], page: int
) -> Card:
    """`asked` has the asks at each question."""
    foot = row(today_button(), back(say("Explore")))
    if not asked:
        nobody = lines(
            "### 🙋 " + say("Friends' questions"),
            say("Nobody is asking about anything that you have settled."),
            small(say("When somebody does, it will be in your `/today`.")),
        )
        return card(Colour.LAMP, *panel.status, nobody, foot)
    shown = page_of(asked, page, 1)
    place, askers = shown.items[0][0].place, [each.author for each in shown.items[0]]
    return card(
        Colour.LAMP,
        *panel.status,
        lines(
            _heading(board.world, place),
            "🙋 " + say("Asked by {who}", who=await Authors(board).listed(askers)),
            small(say("Your answer stays with the question, for whoever is stuck next.")),
        ),
        row(
            # Translators: a button, and so a verb.
            button(say("Answer"), controls.write(code_of(place)), style=ButtonStyle.primary),
            unfold_button(await board.at(place), board.player),
        ),
        shown.turner(controls.questions),
        rule(),
        foot,
    )


async def own_card(
    panel: Panel, board: Pinboard, found: Sequence[Note], thanks: Sequence[Thanks], page: int
) -> Card:
    head, names = "## 📌 " + say("Your notes"), Authors(board)

    def where(note: Note) -> str:
        return clip(
            notes.name_of(board.world, note) or say("No longer in this world"), LONGEST_TITLE // 2
        )

    def tallest(note: Note) -> str:
        """With room for whom it is for, and who has given thanks."""
        return lines(bold(where(note)), _quoted(note), *[small("…")] * 4)

    shown = screenful(found, page, tallest, height(head) + MENU + ROW, OWN_NOTES_A_PAGE)
    entries = []
    for note in shown.items:
        thankers = await names.listed([each.reader for each in thanks if each.note == note.id])
        signed = await _signature(board, note) if note.friend else None
        thanked = thankers and small("💛 " + say("Thanks from {who}", who=thankers))
        entries += [lines(bold(where(note)), _quoted(note)), lines(signed, thanked)]
    options = (
        Option(each.text, controls.remove_chosen(each.id), where(each)) for each in shown.items
    )
    return card(
        Colour.LAMP,
        *panel.status,
        head,
        *entries or [say("You have none in this server. `/note` leaves one where you stand.")],
        row(menu(say("Remove…"), options)),
        shown.turner(controls.own),
        row(today_button(), back(say("Explore"))),
    )


def report_card(note: Note) -> Card:
    return card(
        Colour.DUEL,
        lines("### " + say("Report this note?"), _quoted(note)),
        small(say("This server's admins will see it and who wrote it, but not who reported it.")),
        row(
            back(say("Cancel")),
            button(say("Report it"), controls.report(note.id), style=ButtonStyle.danger),
        ),
    )


def remove_card(note: Note, is_from_own_list: bool) -> Card:
    remove = controls.remove(note.id, is_from_own_list)
    return card(
        Colour.DUEL,
        lines("### " + say("Remove this note?"), _quoted(note)),
        row(
            button(say("Keep it"), controls.own(0)) if is_from_own_list else back(say("Keep it")),
            button(say("Remove it"), remove, style=ButtonStyle.danger),
        ),
    )


async def reports_card(admin: Admin, page: int) -> Card:
    """An admin is a player too, so the place is not named and the words are under a spoiler."""
    head = "## 📣 " + say("Reported notes")
    shown = page_of(await Pinboard.of_admin(admin).reported(), page, 1)
    if not shown.items:
        return admin.page(lines(head, say("There are none.")), row(back_to_settings()))
    (note,) = shown.items
    author = mention(note.author, await name_of(admin.request, admin.transaction, note.author))
    return admin.page(
        lines(head, say("{who} wrote this. Tap to read it, though it may spoil:", who=author)),
        f"> ||{escape_passage(note.text)}||",
        small(say("To hide all of somebody's notes, bar them under **Players** in `/settings`.")),
        row(
            button(say("Remove it"), controls.judge(note.id, False), style=ButtonStyle.danger),
            button(say("Keep it"), controls.judge(note.id, True)),
        ),
        shown.turner(controls.reports),
        row(back_to_settings()),
    )


async def _reports_summary(admin: Admin) -> str | None:
    count = len(await Pinboard.of_admin(admin).reported())
    return say("Reported notes: **{number}**.", number=count) if count else None


REPORTS = Setting(60, "📣", to_say("Notes"), _reports_summary, controls.reports(0))
