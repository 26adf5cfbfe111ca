"""Gathers every feature's items, keeps the best few, and lays them out for a phone."""

import re
from datetime import date
from typing import TYPE_CHECKING

from bot.core.app import App
from bot.core.naming import Names
from bot.core.reporting import Edition, Item, Weight
from bot.features.news import papers
from bot.logs import report_bug
from bot.store import members, servers
from bot.store.transaction import Transaction
from bot.store.trouble import trouble_behind
from bot.ui.cards import Card, Colour, Drawing, card, rows, rule
from bot.ui.markup import small
from game.news import PAPER, FrontPageView, stories_to_print
from game.server_time import date_at

if TYPE_CHECKING:
    from game.pictures.drawing.canvas import Picture

MOST_BUTTONS, BUTTONS_IN_A_ROW = 4, 2
_UNSEEN = re.compile(r"\\|\*\*|-# |[0-9]{9}(?=>)")
"""Escapes, bold, small print, and the half of a mention that its name does not fill."""

SLOW_DAYS = (
    ("Nothing happens", "lint", "Footsteps were heard underground. They declined to comment."),
    ("Lint still lint", "lint", "Experts who looked into the lint say that it is still lint."),
    ("Cave stays put", "signpost", "Surveyors report that the cave is where it was left."),
    ("Grue denies all", "grue", "The grue wishes it known that it has eaten nobody who mattered."),
    ("Drip goes on", "bucket", "The drip has dripped again. Our correspondent is underneath it."),
)


async def edition_of(
    app: App,
    transaction: Transaction,
    guild_id: int,
    since: float,
    until: float,
    day: date | None = None,
) -> Edition:
    zone, names = (
        await servers.time_zone(transaction, guild_id),
        Names(transaction, guild_id, in_the_news=True),
    )
    await members.unlist_the_absent(transaction, guild_id, until)
    since = max(since, until - papers.SECONDS_STILL_NEWS)
    return Edition(
        app, transaction, guild_id, zone, day or date_at(until, zone), since, until, names
    )


async def gather(edition: Edition) -> list[Item]:
    """A reporter with a bug costs only its own items."""
    items: list[Item] = []
    for name, reporter in edition.app.features.reporters.items():
        filed = await papers.filed(edition.transaction, edition.guild_id, name, edition.until)
        try:
            items += [item async for item in reporter.report(edition, filed)]
        except Exception as error:
            if trouble_behind(error):
                raise
            report_bug(f"the reporter {name}", error)
    return items


async def is_worth_printing(edition: Edition) -> bool:
    if await members.players_since(edition.transaction, edition.guild_id, edition.since):
        return True
    return any(item.cannot_wait for item in await gather(edition))


def length_as_read(item: Item) -> int:
    return len(_UNSEEN.sub("", item.markup))


async def edition_card(edition: Edition, number: int) -> Card:
    items, day = await gather(edition), edition.day
    banner, sprite, filler = SLOW_DAYS[day.toordinal() % len(SLOW_DAYS)]
    slow_day = Item(0, f"🕯️ {filler}", banner, sprite)
    news = [each for each in items if not each.is_fixture]
    stories = stories_to_print(news, length_as_read) or [slow_day]
    fixtures = sorted((each for each in items if each.is_fixture), key=lambda each: -each.weight)
    lead = next((each for each in stories if each.banner), slow_day)
    view = FrontPageView(day, lead.banner, lead.sprite)
    front_page = Drawing(lambda: view, _draw, lambda: f"### {lead.banner}")
    # Any later story's picture would seem to belong to the first.
    own_picture = stories[0].picture if stories[0].weight >= Weight.BIG else None
    offered = {each.button["custom_id"]: each.button for each in fixtures + stories if each.button}
    buttons = list(offered.values())[:MOST_BUTTONS]
    return card(
        Colour.LAMP,
        small(f"📰 **{PAPER}** · No. {number} · {day:%a} {day.day} {day:%b}"),
        own_picture or front_page,
        *(part for each in stories for part in (each.markup, each.controls)),
        rule(),
        *(each.markup for each in fixtures),
        *rows(buttons, BUTTONS_IN_A_ROW),
    )


def _draw(view: FrontPageView) -> "Picture":
    from game.pictures.front_page import draw_front_page

    return draw_front_page(view)
