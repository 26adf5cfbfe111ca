"""What a keeper sees: the shelves, and one contribution."""

from collections.abc import Mapping
from functools import partial

from discord import ButtonStyle

from bot.core.request import Request
from bot.core.visits import back
from bot.features.building import controls
from bot.features.building.cards.preview import (
    ICONS,
    and_more,
    left_out,
    preview_parts,
    quoted_reason,
)
from bot.features.building.controls import Shelf
from bot.features.building.store import Reports
from bot.ui.cards import Card, Colour, Part, card, lines, row, rule
from bot.ui.controls import MOST_OPTIONS, Option, button, menu
from bot.ui.heights import fits
from bot.ui.markup import escape, mention, small
from bot.ui.paging import page_of, reading
from game.building.assembly import Assembly, arms_a_newcomer
from game.building.contribution import Contribution, name_in, reason_shown
from game.duels.contest import FORGOTTEN
from game.language.speech import (
    say,
    say_as,
    say_count,
    to_say,
    to_say_as,
)
from game.world.objections import Objection
from game.world.things import credited

MOST_LISTED = 5
MOST_LEFT_OUT_NAMED = 5
EASY_PICKINGS = to_say("A newcomer can walk straight to it, and it would make many fights easy.")
_SHELVES = {
    # Translators: each "keeper's list" is a heading and a short button. Its menu's prompt follows.
    Shelf.WAITING: (to_say_as("keeper's list", "Waiting"), to_say("Choose one to review…")),
    Shelf.REPORTED: (to_say_as("keeper's list", "Reported"), to_say("Choose one to look into…")),
    Shelf.PUBLISHED: (to_say_as("keeper's list", "In the world"), to_say("Choose one to look at…")),
    Shelf.BARRED: (to_say_as("keeper's list", "Barred"), to_say("Choose somebody to let back in…")),
}


def shelf_card(
    shelf: Shelf,
    options: list[Option],
    page: int,
    work: Mapping[Shelf, list[Contribution]],
    news: str,
) -> Card:
    (title, prompt), shown = _SHELVES[shelf], page_of(options, page, MOST_OPTIONS)
    listing = [escape(f"{each.label} {each.description}") for each in shown.items[:MOST_LISTED]]
    tabs = [
        button(
            say_as(*name) + (f" ({len(work[other])})" if work.get(other) else ""),
            controls.shelf(other, 0),
            style=ButtonStyle.primary if work.get(other) else ButtonStyle.secondary,
            disabled=other is shelf,
        )
        for other, (name, _) in _SHELVES.items()
    ]
    head = news, rule() if news else None
    foot = (
        row(menu(say(prompt), shown.items)),
        shown.turner(partial(controls.shelf, shelf)),
        row(*tabs[:2]),
        row(*tabs[2:], back(say_as("keeper's button", "Leave"))),
    )
    heading = f"## 🗝️ {say_as(*title)}: {len(options)}"
    # The menu has them all, so the list gives way to long news.
    while listing and not fits(*head, lines(heading, *listing, and_more(1)), *foot):
        listing.pop()
    unlisted = and_more(len(options) - len(listing)) if listing else None
    return card(Colour.BUILDING, *head, lines(heading, *listing, unlisted), *foot)


def shelf_option(thing: Contribution, shelf: Shelf, assembly: Assembly) -> Option:
    answers, look = thing.answers, controls.review_pending
    if shelf is not Shelf.WAITING:
        answers, look = thing.live or {}, controls.review_live
    label = f"{ICONS[thing.kind]} {name_in(answers)}"
    about = say("by {author}", author=credited(answers["creator"]))
    if shelf is not Shelf.WAITING and thing.thing_id in assembly.dormant:
        # Translators: of the world, for now.
        about += " · 💤 " + say("left out")
    return Option(label, look(thing.id), about)


def shelf_of(reported: Reports) -> Shelf:
    return Shelf.REPORTED if reported.count else Shelf.PUBLISHED


def pending_card(request: Request, thing: Contribution, news: str, page: int) -> Card:
    """Approve waits on the last page, so that nothing is let in unread."""
    assembly, reason = request.app.assembly, thing.reason or thing.earlier_reason
    replaces = say("This replaces a version that is in the world.")
    if thing.thing_id in assembly.dormant:
        replaces = say("This replaces a version that no longer fits the world.")
    parts = [
        *preview_parts(assembly, thing, thing.answers)[0],
        rule(),
        lines(
            _maker(thing),
            small(replaces) if thing.live else None,
            small(say("An earlier version was withdrawn.")) if thing.withdrawn else None,
            reason
            and small(say("Its author was told: {why}", why=quoted_reason(reason_shown(reason)))),
            small(f"⚠️ {say(EASY_PICKINGS)}") if arms_a_newcomer(assembly.world, thing) else None,
        ),
    ]

    def buttons(is_read: bool) -> list[Part]:
        approving = controls.approve(thing.id, thing.revision)
        return [
            row(
                button(
                    say_as("keeper's button", "Approve"),
                    approving,
                    style=ButtonStyle.success,
                    disabled=not is_read,
                ),
                # Translators: sends a submission back to its author.
                button(
                    say_as("keeper's button", "Return"),
                    controls.ask_reason(thing.id, thing.revision, False),
                ),
            ),
            _last_row(request, thing, Shelf.WAITING),
        ]

    shown = reading(parts, page, [news, *buttons(True)])
    turner = shown.turner(partial(controls.turn_pending, thing.id))
    is_read = shown.index == shown.count - 1
    return card(Colour.BUILDING, *shown.items, turner, news, *buttons(is_read))


def live_card(
    request: Request, thing: Contribution, reported: Reports, news: str, page: int
) -> Card:
    assembly = request.app.assembly
    asleep = assembly.dormant.get(thing.thing_id)
    unread = reported.count - len(reported.oldest)
    dismissing = say_count(
        "Dismiss {count} report", "Dismiss {count} reports", len(reported.oldest)
    )
    parts = [
        lines(
            *(f"📣 {quoted_reason(reason)}" for reason in reported.oldest),
            small(say_count("and {count} more after these", "and {count} more after these", unread))
            if unread
            else None,
        ),
        *preview_parts(assembly, thing, thing.live or {})[0],
        rule(),
        lines(_maker(thing), asleep and small(f"💤 {left_out(asleep)}")),
    ]
    withdrawing = controls.ask_reason(thing.id, thing.revision, True)
    foot = (
        news,
        row(
            # Translators: takes a creation out of the world.
            button(say_as("keeper's button", "Withdraw"), withdrawing, style=ButtonStyle.danger),
            button(dismissing, controls.dismiss(thing.id, reported.stamp))
            if reported.count
            else None,
        ),
        _last_row(request, thing, shelf_of(reported)),
    )
    shown = reading(parts, page, foot)
    turner = shown.turner(partial(controls.turn_live, thing.id))
    return card(Colour.BUILDING, *shown.items, turner, *foot)


def bar_card(contribution_id: int, author: int, name: str, *, live: bool) -> Card:
    leaving = (controls.review_live if live else controls.review_pending)(contribution_id)
    return card(
        Colour.DUEL,
        lines(
            "### " + say("Bar {who} from building?", who=escape(name)),
            say(
                "Whatever {who} has waiting is returned, and they can submit nothing more until a "
                "keeper lets them back in. What they have in the world stays.",
                who=mention(author, name),
            ),
        ),
        row(
            button(say("Cancel"), leaving, style=ButtonStyle.primary),
            button(
                say_as("keeper's button", "Bar them"),
                controls.bar(contribution_id),
                style=ButtonStyle.danger,
            ),
        ),
    )


def left_out_lines(assembly: Assembly, reasons: Mapping[str, Objection]) -> str:
    listing = [
        small(f"{escape(each.live_name)}: {escape(reasons[each.thing_id].said())}")
        for each in assembly.sleeping
        if each.thing_id in reasons
    ]
    if not listing:
        return ""
    return lines(
        "💤 "
        + say_count(
            "That leaves out {count} thing, until it fits again:",
            "That leaves out {count} things, until they fit again:",
            len(listing),
        ),
        *listing[:MOST_LEFT_OUT_NAMED],
        and_more(len(listing) - MOST_LEFT_OUT_NAMED),
    )


def _maker(thing: Contribution) -> str | None:
    maker = mention(thing.author, thing.answers["creator"])
    return None if thing.author == FORGOTTEN else small(say("Made by {who}", who=maker))


def _last_row(request: Request, thing: Contribution, shelf: Shelf) -> Part:
    barring = button(
        say_as("keeper's button", "Bar the author…"),
        controls.ask_bar(thing.id, shelf is not Shelf.WAITING),
    )
    may_bar = thing.author not in (FORGOTTEN, request.player.id)
    return row(button(say("Back"), controls.shelf(shelf, 0)), barring if may_bar else None)
