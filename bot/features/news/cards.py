"""The paper, which keeps the best of every feature's items, and an admin's page for it."""

import re
from calendar import MONDAY
from datetime import date

from discord import ButtonStyle

from bot.core.admin import Admin, Setting, back_to_settings
from bot.core.app import App
from bot.core.feature import Help
from bot.core.live import Frame, live_message
from bot.core.naming import Names
from bot.core.posting import lull_in
from bot.core.reporting import Edition, Item, Reporter, Weight
from bot.features.news import controls, store
from bot.logs import report_bug
from bot.store import members, servers
from bot.store.live_messages import LiveMessage
from bot.store.members import DAYS_LISTED
from bot.store.soundness import trouble_behind
from bot.store.transaction import Transaction
from bot.ui import drawings
from bot.ui.cards import Card, Colour, card, lines, row, rows, rule
from bot.ui.controls import button
from bot.ui.heights import FOOTER, SCREEN, trimmed
from bot.ui.markup import countdown, small
from game.language.speech import say, say_as, say_count, to_say
from game.news import (
    MOST_UNDER_A_STORYS_PICTURE,
    PAPER,
    SECONDS_STILL_NEWS,
    FrontPageView,
    Lull,
    stories_to_print,
)
from game.server_time import date_at

MOST_BUTTONS, BUTTONS_IN_A_ROW = 4, 2
_UNSEEN = re.compile(r"\\|\*\*|-# |[0-9]{9}(?=>)")
"""Escapes, bold, small print, and the half of a mention that its name does not fill."""

SLOW_DAYS = (
    (
        # Translators: a headline on the paper's front page, in three lines of 11 letters.
        to_say("Nothing happens"),
        "lint",
        to_say("Footsteps were heard underground. They declined to comment."),
    ),
    (
        # Translators: a headline on the paper's front page, in three lines of 11 letters.
        to_say("Lint still lint"),
        "lint",
        to_say("Experts who looked into the lint say that it is still lint."),
    ),
    (
        # Translators: a headline on the paper's front page, in three lines of 11 letters.
        to_say("Cave stays put"),
        "signpost",
        to_say("Surveyors report that the cave is where it was left."),
    ),
    (
        # Translators: a headline on the paper's front page, in three lines of 11 letters.
        to_say("Grue denies all"),
        "grue",
        to_say("The grue wishes it known that it has eaten nobody who mattered."),
    ),
    (
        # Translators: a headline on the paper's front page, in three lines of 11 letters.
        to_say("Drip goes on"),
        "bucket",
        to_say("The drip has dripped again. Our correspondent is underneath it."),
    ),
)


def _help(_: App) -> str:
    paper = say(
        "**{paper}** is this server's paper: one post a day, once an admin presses **Start here**.",
        paper=say(PAPER),
    )
    absence = say_count(
        "After {count} day away you drop off them, and you are back as soon as you play.",
        "After {count} days away you drop off them, and you are back as soon as you play.",
        DAYS_LISTED,
    )
    season = say(
        "**A season** of duels ends when an admin says, or monthly. The top three get a title, the "
        "board goes to the hall of fame, and ratings move halfway back to the start."
    )
    return lines(
        f"📰 {paper}",
        small(say("It pings nobody and spoils nothing. `/privacy` keeps your name out of it.")),
        "🏆 " + say("**The boards** rank duels, exploring and the daily puzzle."),
        small(absence),
        f"🏛️ {season}",
    )


HELP = Help(
    8,
    to_say("📰 The paper and boards"),
    to_say("The daily paper, seasons and fame"),
    _help,
    also_lists=("today", "leaderboard"),
)


async def edition_of(
    app: App,
    transaction: Transaction,
    guild_id: int,
    since: float,
    until: float,
    day: date | None = None,
) -> Edition:
    zone = await servers.time_zone(transaction, guild_id)
    names = Names(transaction, guild_id, in_the_news=True)
    await members.unlist_the_absent(transaction, guild_id, until)
    since = max(since, until - SECONDS_STILL_NEWS)
    return Edition(
        app, transaction, guild_id, zone, day or date_at(until, zone), since, until, names
    )


async def _gather(edition: Edition) -> list[Item]:
    """A reporter with a bug costs only its own items."""
    items: list[Item] = []
    for name, reporter in edition.app.features.named(Reporter).items():
        filed = await store.filed(edition.transaction, edition.guild_id, name, edition.until)
        try:
            items += [item async for item in reporter.report(edition, filed)]
        except Exception as error:
            if trouble_behind(error):
                raise
            report_bug(f"the reporter {name}", error)
    return items


async def is_worth_printing(edition: Edition) -> bool:
    lull = await lull_in(edition.app, edition.transaction, edition.guild_id)
    if edition.day.weekday() == MONDAY and lull is not Lull.SILENCE:
        return True
    if lull is not Lull.NONE:
        return False
    if await members.players_since(edition.transaction, edition.guild_id, edition.since):
        return True
    return any(item.cannot_wait for item in await _gather(edition))


def length_as_read(item: Item) -> int:
    return len(_UNSEEN.sub("", item.markup))


async def edition_card(edition: Edition, number: int) -> Card:
    items, day = await _gather(edition), edition.day
    banner, sprite, filler = SLOW_DAYS[day.toordinal() % len(SLOW_DAYS)]
    slow_day = Item(0, f"🕯️ {say(filler)}", say(banner), sprite)
    news = [each for each in items if not each.is_fixture]
    fixtures = sorted((each for each in items if each.is_fixture), key=lambda each: -each.weight)
    taken = sum(map(length_as_read, fixtures))
    stories = stories_to_print(news, length_as_read, taken) or [slow_day]
    has_room = taken + sum(map(length_as_read, stories)) <= MOST_UNDER_A_STORYS_PICTURE
    lead = next((each for each in stories if each.banner), slow_day)
    view = FrontPageView(day, lead.banner, lead.sprite)
    front_page = drawings.front_page(view, lambda: f"### {lead.banner}")
    # Any later story's picture would seem to belong to the first.
    own_picture = stories[0].picture if has_room and stories[0].weight >= Weight.BIG else None
    offered = {each.button["custom_id"]: each.button for each in fixtures + stories if each.button}
    buttons = list(offered.values())[:MOST_BUTTONS]
    # Translators: follows the paper's name.
    issue = say("No. {number} · {day:EEE d MMM}", number=number, day=day)
    whole = card(
        Colour.LAMP,
        small(f"📰 **{say(PAPER)}** · {issue}"),
        own_picture or front_page,
        *(part for each in stories for part in (each.markup, each.controls)),
        rule(),
        *(each.markup for each in fixtures),
        *rows(buttons, BUTTONS_IN_A_ROW),
    )
    return trimmed(whole, *whole.drawings, room=SCREEN + FOOTER)


@live_message("news")
async def edition_message(app: App, transaction: Transaction, live: LiveMessage) -> Frame | None:
    """One that could not be posted on its day is dropped, and its items wait for the next."""
    guild_id, until = live.subject, live.since
    if (paper := await store.find(transaction, guild_id)) is None:
        return None

    async def on_delivery(transaction: Transaction, was_delivered: bool) -> None:
        if was_delivered and (paper := await store.find(transaction, guild_id)):
            await store.count_edition(transaction, paper, until)

    day = paper.last.day if paper.last else None
    edition = await edition_of(app, transaction, guild_id, paper.covered, until, day)
    is_late = date_at(app.now(), edition.zone) != date_at(until, edition.zone)
    if live.posting is None or is_late or paper.channel_id != live.channel_id:
        # The bot was killed after sending it, unless it has yet to try.
        await on_delivery(transaction, was_sent(live))
        return None
    shown = await edition_card(edition, paper.editions + 1)
    return Frame(shown, until, on_delivery=on_delivery)


def was_sent(edition: LiveMessage) -> bool:
    return bool(edition.message_id or edition.posting)


async def _summary(admin: Admin) -> str:
    hour = await servers.hour(admin.transaction, admin.guild_id)
    if (paper := await store.running(admin.transaction, admin.guild_id)) is None:
        return say("The paper is **off**. Its hour is {hour:02}:00.", hour=hour)
    channel = f"<#{paper.channel_id}>"
    return say("The paper is posted in {channel} at **{hour:02}:00**.", channel=channel, hour=hour)


async def settings_card(admin: Admin) -> Card:
    paper = await store.running(admin.transaction, admin.guild_id)
    due = None
    if paper:
        slot = await paper.due(admin.transaction, admin.now)
        # Translators: the next edition. {when} is such as "in 5 hours".
        due = say_as("paper", "The next is due {when}.", when=countdown(max(admin.now, slot.time)))
    is_here = paper and paper.channel_id == admin.request.interaction.channel_id
    about = say(
        "{paper} is one post a day: puzzle results, upsets, endings and new creations. It pings "
        "nobody, spoils nothing, and stays away if nobody has played. **Time** in the settings "
        "changes its hour.",
        paper=say(PAPER),
    )
    return admin.page(
        lines(f"## 📰 {say('The paper')}", await _summary(admin), due),
        small(about),
        row(
            None
            if is_here
            else button(say("Post it here"), controls.invite(True), style=ButtonStyle.primary),
            button(say("Turn it off"), controls.invite(False)) if paper else None,
            button(say("A sample"), controls.preview()),
        ),
        row(back_to_settings()),
    )


# Translators: a button in /settings, for the newspaper.
SETTING = Setting(30, "📰", to_say("Paper"), _summary, controls.page())
