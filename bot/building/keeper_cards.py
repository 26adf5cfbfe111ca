"""What a keeper sees: the lists, and one contribution."""

from collections.abc import Sequence
from enum import IntEnum

from discord import ButtonStyle, ui

from bot.building.author_cards import ICONS
from bot.building.preview import preview_parts
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import MOST_OPTIONS, button, menu, option
from bot.ui.forms import form, text_field
from bot.ui.markup import escape, small
from bot.ui.paging import page_of
from game.building.assembly import Assembly
from game.building.contribution import LONGEST_REASON, Contribution, name_in
from game.duels.model import FORGOTTEN

Entry = tuple[int, str, str]
"""A menu option's number, label and description."""


class Shelf(IntEnum):
    WAITING = 0
    PUBLISHED = 1
    BARRED = 2


_SHELVES = {
    Shelf.WAITING: ("Waiting", "Choose one to review…", Act.REVIEW_PENDING),
    Shelf.PUBLISHED: ("In the world", "Choose one to look at…", Act.REVIEW_LIVE),
    Shelf.BARRED: ("Barred", "Choose somebody to let back in…", Act.UNBAR),
}


def entry(contribution: Contribution, *, live: bool) -> Entry:
    answers = (live and contribution.live) or contribution.answers
    label = f"{ICONS[contribution.kind]} {name_in(answers)}"
    return contribution.id, label, f"by {answers['creator']}"


def shelf_card(news: str, shelf: Shelf, entries: Sequence[Entry], index: int) -> Card:
    title, prompt, act = _SHELVES[shelf]
    page = page_of(entries, index, MOST_OPTIONS)
    return card(
        Colour.BUILDING,
        escape(news),
        rule() if news else None,
        f"## 🗝️ {title}: {len(entries)}",
        row(menu(prompt, (option(*each) for each in page.items), act)) if entries else None,
        page.turner(Act.SHELF, shelf),
        row(
            *(
                button(name, Act.SHELF, other, 0, disabled=other is shelf)
                for other, (name, *_) in _SHELVES.items()
            )
        ),
    )


def review_card(news: str, contribution: Contribution, assembly: Assembly, *, live: bool) -> Card:
    answers = (live and contribution.live) or contribution.answers
    seen = contribution.id, contribution.revision
    asleep = assembly.dormant.get(contribution.thing_id) if live else None
    verdicts = [button("Withdraw", Act.ASK_REASON, *seen, 1, style=ButtonStyle.danger)]
    if not live:
        verdicts = [
            button("Approve", Act.APPROVE, *seen, style=ButtonStyle.success),
            button("Return", Act.ASK_REASON, *seen, 0),
        ]
    known = contribution.author != FORGOTTEN
    return card(
        Colour.BUILDING,
        news and f"✋ {escape(news)}",
        *preview_parts(assembly.world, contribution, answers)[0],
        rule(),
        lines(
            small(f"Made by <@{contribution.author}>") if known else None,
            small("This replaces a version that is in the world.")
            if contribution.live and not live
            else None,
            asleep and small(f"💤 Left out for now: {escape(asleep)}"),
        ),
        row(*verdicts),
        row(
            button("Bar the author", Act.BAR, contribution.id) if known else None,
            button("Back", Act.SHELF, int(live), 0),
        ),
    )


def reason_form(contribution_id: int, revision: int, withdrawing: int) -> ui.Modal:
    title, act = (
        ("Withdraw it", Act.WITHDRAW_THING) if withdrawing else ("Return it", Act.RETURN_DRAFT)
    )
    field = text_field(
        "reason", "Why? The author will see this.", "", LONGEST_REASON, required=True
    )
    return form(title, [field], act, contribution_id, revision)
