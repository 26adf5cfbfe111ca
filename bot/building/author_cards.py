"""What an author sees: their workshop, one draft, and its menus."""

import zlib
from collections.abc import Sequence

from discord import ButtonStyle, ui

from bot.building.preview import preview_parts
from bot.exploring import buttons
from bot.exploring.notices import Notice, above
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import MOST_OPTIONS, button, menu, option
from bot.ui.forms import form, text_field
from bot.ui.markup import escape, small
from bot.ui.paging import page_of
from game.building.assembly import Assembly
from game.building.blueprints import BLUEPRINTS, Answers, Kind
from game.building.choices import choices_for
from game.building.contribution import Contribution, Status
from game.exploring.scene import Scene

KINDS = tuple(Kind)
ICONS = dict(zip(KINDS, ("🚪", "💎", "⚔️", "🛡️", "💬", "👹"), strict=True))

_STANDINGS = {
    Status.DRAFT: "✏️ A draft that only you can see",
    Status.PENDING: "⏳ Waiting for a keeper",
    Status.RETURNED: "↩️ Returned by a keeper",
    Status.APPROVED: "✅ In the world",
    Status.WITHDRAWN: "🚫 Withdrawn by a keeper",
}


def code_of(answer: str) -> int:
    """Stands for a menu's answer in a control, however the menu has changed since."""
    return zlib.crc32(answer.encode())


def workshop_card(
    notices: Sequence[Notice], own: list[Contribution], assembly: Assembly, index: int
) -> Card:
    starters = [
        button(kind.capitalize(), Act.START_DRAFT, at, emoji=ICONS[kind], style=ButtonStyle.primary)
        for at, kind in enumerate(KINDS)
    ]
    page = page_of(own[::-1], index, 10)
    listing = (
        lines(f"{ICONS[each.kind]} {escape(each.name)}", small(_standing(each, assembly)))
        for each in page.items
    )
    options = [option(each.id, each.name, _standing(each, assembly)) for each in page.items]
    return card(
        Colour.BUILDING,
        *above(notices),
        lines(
            "## 🔨 Add to the world",
            "Make something with your name on it. Once a keeper approves, everybody can find it.",
        ),
        *(row(*starters[at : at + 2]) for at in range(0, len(starters), 2)),
        rule(),
        lines(*listing),
        row(menu("Open one of yours…", options, Act.DRAFT)) if options else None,
        page.turner(Act.WORKSHOP),
        row(buttons.back()),
    )


def draft_form(kind: Kind, number: int, answers: Answers, *target: int) -> ui.Modal:
    title, questions = list(BLUEPRINTS[kind].forms.items())[number]
    fields = [
        text_field(
            q.key,
            q.label,
            answers.get(q.key, q.default),
            q.longest,
            example=q.example,
            required=q.required,
        )
        for q in questions
    ]
    act = Act.EDIT_DRAFT if answers else Act.MAKE_DRAFT
    return form(f"Your {kind}" + (f": {title.lower()}" if number else ""), fields, act, *target)


def draft_card(notices: Sequence[Notice], draft: Contribution, assembly: Assembly) -> Card:
    shown, sound = preview_parts(assembly.world, draft, draft.answers)
    unsent = draft.status not in (Status.PENDING, Status.APPROVED)
    discard = "Undo my edit" if draft.live else "Delete"
    return card(
        Colour.BUILDING,
        *above(notices),
        *shown,
        rule(),
        lines(_standing(draft, assembly), draft.reason and small(f"“{escape(draft.reason)}”")),
        row(
            *(
                button(title, Act.OPEN_DRAFT_FORM, draft.id, at, emoji="✏️")
                for at, title in enumerate(draft.blueprint.forms)
            )
        ),
        row(
            *(
                button(q.label, Act.DRAFT_MENU, draft.id, at, 0)
                for at, q in enumerate(draft.blueprint.choices)
            )
        ),
        row(
            button(
                "Submit",
                Act.SUBMIT_DRAFT,
                draft.id,
                style=ButtonStyle.success,
                disabled=not (sound and unsent),
            ),
            None if draft.status is Status.APPROVED else button(discard, Act.ASK_DISCARD, draft.id),
            button("Back", Act.WORKSHOP, 0),
        ),
    )


def menu_card(
    notices: Sequence[Notice], draft: Contribution, scene: Scene, number: int, index: int
) -> Card:
    question = draft.blueprint.choices[number]
    page = page_of(list(choices_for(question.key, draft, scene).items()), index, MOST_OPTIONS)
    now = draft.answers.get(question.key, "")
    options = [option(code_of(answer), label, chosen=answer == now) for answer, label in page.items]
    return card(
        Colour.BUILDING,
        *above(notices),
        *preview_parts(scene.world, draft, draft.answers)[0],
        rule(),
        f"**{question.label}**",
        row(menu("Choose…", options, Act.DRAFT_CHOICE, draft.id, number, page.index))
        if options
        else None,
        page.turner(Act.DRAFT_MENU, draft.id, number),
        row(button("Done", Act.DRAFT, draft.id, style=ButtonStyle.primary)),
    )


def discard_card(draft: Contribution) -> Card:
    what = "your changes to " if draft.live else ""
    return card(
        Colour.DUEL,
        f"### Throw away {what}{escape(draft.name)}?",
        row(
            button("Keep it", Act.DRAFT, draft.id, style=ButtonStyle.primary),
            button(
                "Throw away", Act.DISCARD_DRAFT, draft.id, draft.revision, style=ButtonStyle.danger
            ),
        ),
    )


def _standing(contribution: Contribution, assembly: Assembly) -> str:
    if contribution.status is Status.APPROVED and contribution.thing_id in assembly.dormant:
        return "💤 Approved, but it no longer fits the world"
    also = contribution.live and contribution.status is not Status.APPROVED
    return _STANDINGS[contribution.status] + ("; the approved version stays in" if also else "")
