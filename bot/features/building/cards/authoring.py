"""What an author sees: their workshop, one draft, and its forms and menus."""

from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle, ui

from bot.core.app import App
from bot.core.feature import Help
from bot.core.inbox import today_button
from bot.core.visits import Visit, back
from bot.features.building import controls
from bot.features.building.cards.preview import (
    ICONS,
    left_out,
    preview_parts,
    quoted_reason,
    standing,
)
from bot.ui.cards import Card, Colour, Part, card, lines, row, rows, rule
from bot.ui.controls import MOST_BUTTONS, MOST_OPTIONS, Option, Press, button, menu
from bot.ui.forms import Field, choice_field, form, text_field
from bot.ui.heights import MENU, fits, height
from bot.ui.markup import escape, small
from bot.ui.paging import page_of, reading, screenful
from game.building import contribution as rules
from game.building.blueprints import BLUEPRINTS, PRONOUN, Answers, Kind, Prompt
from game.building.contribution import Contribution, Status, choices_for, reason_shown
from game.exploring.actions import pronoun_labels
from game.language.speech import (
    say,
    say_as,
    to_say,
    to_say_as,
)
from game.words import capitalised, clip

LONGEST_REASON_LISTED = 100
AUDIENCE = to_say("Once a keeper approves it, players in every server on this bot will see it.")
_NOT_OFFERED = {
    # Translators: under a menu of rooms or keys, which lacks one that the reader has made.
    Status.DRAFT: to_say(
        "{name} is still a draft. Submit it, and it is offered here once approved."
    ),
    Status.PENDING: to_say("{name} is waiting for a keeper, and is offered here once approved."),
    Status.RETURNED: to_say("{name} was returned by a keeper, and is offered here once approved."),
    Status.APPROVED: to_say("{name} is left out of the world for now, so it is not offered."),
    Status.WITHDRAWN: to_say("{name} was withdrawn by a keeper, so it is not offered."),
}
_KINDS = {
    # Translators: a button that starts a draft, and its form's title. Every "form title" has at
    # most 45 characters, and these are followed by " · " and a "draft button".
    Kind.ROOM: (to_say_as("to build", "Room"), to_say_as("form title", "Your room")),
    Kind.TREASURE: (to_say_as("to build", "Treasure"), to_say_as("form title", "Your treasure")),
    Kind.WEAPON: (to_say_as("to build", "Weapon"), to_say_as("form title", "Your weapon")),
    Kind.ARMOUR: (to_say_as("to build", "Armour"), to_say_as("form title", "Your armour")),
    Kind.PERSON: (to_say_as("to build", "Person"), to_say_as("form title", "Your person")),
    Kind.MONSTER: (to_say_as("to build", "Monster"), to_say_as("form title", "Your monster")),
}


def _help(app: App) -> str:
    return lines(
        say(
            "Make something with your name on it. Once a keeper approves it, players in every "
            "server on this bot can find it."
        ),
        "🚪 "
        + say(
            "A room joins **{lane}**, which everybody can reach at once, unless you choose another "
            "**Place**. Your friends get a **Visit** button in `/today` and the paper.",
            lane=escape(app.world.rooms[app.world.building_site].name),
        ),
        "⚙️ " + say("The world's own puzzles take no notice of anything built."),
        "📣 " + say("If a creation should not be here, tap **Report** on its card."),
        "🔐 " + say("`/review` is only for keepers, whom the bot's host chooses."),
    )


HELP = Help(
    3,
    to_say("🔨 Building"),
    to_say("Add your own rooms and things"),
    _help,
    lambda: (button(say("Create"), controls.workshop(0)),),
)


def workshop_card(visit: Visit, own: list[Contribution], page: int, warning: list[Part]) -> Card:
    assembly = visit.app.assembly
    starters = (
        button(
            say_as(*_KINDS[kind][0]),
            controls.start_draft(kind),
            emoji=ICONS[kind],
            style=ButtonStyle.primary,
        )
        for kind in Kind
    )

    def entry(each: Contribution) -> str:
        return lines(
            f"{ICONS[each.kind]} {escape(each.name)}",
            small(standing(each, assembly)),
            each.reason
            and small(quoted_reason(clip(reason_shown(each.reason), LONGEST_REASON_LISTED))),
        )

    title = lines("## 🔨 " + say("Add to the world"), say("What will you make?"))
    head = (title, *rows(starters, 2), rule())
    foot = (*warning, row(back(), today_button()))
    shown = screenful(own[::-1], page, entry, height(*head, *foot) + MENU)
    options = (
        Option(each.name, controls.draft(each.id), standing(each, assembly)) for each in shown.items
    )
    parts = (
        *visit.status,
        *head,
        lines(*map(entry, shown.items)) or small(say(AUDIENCE)),
        row(menu(say("Open one of yours…"), options)),
        shown.turner(controls.workshop),
        *foot,
    )
    if visit.status.markup and not fits(*parts):
        onwards = button(say("Continue"), controls.workshop(page), style=ButtonStyle.primary)
        parts = (visit.status.markup, row(onwards))
    return card(Colour.BUILDING, *parts)


def draft_card(visit: Visit, draft: Contribution, page: int = 0) -> Card:
    assembly, blueprint = visit.app.assembly, draft.blueprint
    parts, sound = preview_parts(assembly, draft, draft.answers)
    ready = sound and draft.status not in (Status.PENDING, Status.APPROVED)
    discarding = say("Undo my edit") if rules.discard_edit(draft) else say("Delete")
    asleep = assembly.dormant.get(draft.thing_id)
    is_there = draft.kind is Kind.ROOM and draft.thing_id in assembly.included
    state = lines(
        standing(draft, assembly),
        draft.reason and quoted_reason(reason_shown(draft.reason)),
        asleep and small(left_out(asleep)),
    )
    foot = (
        lines(
            small(say(AUDIENCE)) if ready else None,
            small(say("Editing takes it out of the queue."))
            if draft.status is Status.PENDING
            else None,
        ),
        *rows(
            [
                *(
                    button(say_as(*title), controls.open_draft_form(draft.id, at), emoji="✏️")
                    for at, title in enumerate(blueprint.forms)
                ),
                *(
                    button(q.label, controls.draft_menu(draft.id, at, 0))
                    for at, q in enumerate(blueprint.choices)
                ),
            ],
            MOST_BUTTONS,
        ),
        row(
            button(
                say("Submit"),
                controls.submit(draft.id),
                style=ButtonStyle.success,
                disabled=not ready,
            ),
            button(say("Visit"), controls.visit(draft.id)) if is_there else None,
            None
            if draft.status is Status.APPROVED
            else button(discarding, controls.ask_discard(draft.id)),
            button(say("Back"), controls.workshop(0)),
        ),
    )
    shown = reading([state, rule(), *parts], page, [*visit.status, *foot])
    turner = shown.turner(partial(controls.turn_draft, draft.id))
    return card(Colour.BUILDING, *visit.status, *shown.items, turner, *foot)


def menu_card(
    visit: Visit, draft: Contribution, own: list[Contribution], number: int, page: int
) -> Card:
    question = draft.blueprint.choices[number]
    choices = choices_for(question.key, draft, visit.scene, own)
    shown = page_of(list(choices.items()), page, MOST_OPTIONS)
    chosen = draft.answers.get(question.key, "")
    choosing = partial(controls.draft_choice, draft.id, number, shown.index)
    options = (
        Option(label, choosing(controls.code_of(answer)), chosen=answer == chosen)
        for answer, label in shown.items
    )
    foot = (
        rule(),
        lines(f"**{question.label}**", *map(small, _advice(visit, draft, own, question.key))),
        row(menu(say("Choose…"), options)),
        shown.turner(partial(controls.draft_menu, draft.id, number)),
        row(button(say("Done"), controls.draft(draft.id), style=ButtonStyle.primary)),
    )
    parts = preview_parts(visit.app.assembly, draft, draft.answers)[0]
    return card(Colour.BUILDING, *visit.status, *reading(parts, 0, foot).items, *foot)


def _advice(visit: Visit, draft: Contribution, own: list[Contribution], key: str) -> Iterator[str]:
    """Why a menu offers what it does, and lacks the newest thing that its author may look for."""
    world = visit.app.world
    if key == draft.blueprint.place_key:
        table = "rooms"
        yield say(
            "Everybody can reach {room} at once.",
            room=escape(world.rooms[world.building_site].name),
        )
    elif key == "entrance.needs":
        table = "treasures"
        yield say("The key can be any treasure in the world that you have seen or made.")
    else:
        return
    for each in reversed(own):
        is_missing = each.blueprint.table == table and each.thing_id not in getattr(world, table)
        if is_missing and each.id != draft.id:
            status = each.status if each.live is None else Status.APPROVED
            yield say(_NOT_OFFERED[status], name=escape(capitalised(each.name)))
            return


def discard_card(draft: Contribution) -> Card:
    asked = say("Throw away {name}?", name=escape(draft.name))
    if rules.discard_edit(draft):
        asked = say("Throw away your changes to {name}?", name=escape(draft.name))
    return card(
        Colour.DUEL,
        f"### {asked}",
        row(
            button(say_as("draft", "Keep it"), controls.draft(draft.id), style=ButtonStyle.primary),
            button(
                say_as("draft", "Throw away"),
                controls.discard(draft.id, draft.revision),
                style=ButtonStyle.danger,
            ),
        ),
    )


def draft_form(kind: Kind, number: int, answers: Answers, press: Press) -> ui.Modal:
    part, questions = list(BLUEPRINTS[kind].forms.items())[number]
    title = say_as(*_KINDS[kind][1]) + (f" · {say_as(*part)}" if number else "")
    return form(title, [_field(q, answers.get(q.key, q.default)) for q in questions], press)


def _field(question: Prompt, answer: str) -> Field:
    key, label = question.key, question.label
    if key == PRONOUN:
        chosen = answer.strip().casefold() or question.default
        return choice_field(key, label, chosen, pronoun_labels())
    example = say_as(*question.example) if question.example else None
    return text_field(
        key, label, answer, question.longest, example=example, required=question.required
    )
