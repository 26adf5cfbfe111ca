"""One edition a day. The day is claimed on disk before anything is sent."""

from dataclasses import replace

from bot.core.app import App
from bot.core.events import GoingToPress, ServerClockChanged, announce, listener
from bot.core.jobs import server_job
from bot.core.live import Frame, live_message
from bot.features.news import editions, papers
from bot.features.news.papers import Paper
from bot.store import live_messages, servers
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from game import news
from game.news import Slot
from game.server_time import date_at

SECONDS_A_DAY = 86_400


async def start(
    transaction: Transaction, guild_id: int, channel_id: int, parent_channel: int | None, now: float
) -> None:
    """The first edition looks back a day. Turning it off and on again gives no second today."""
    paper = await papers.find(transaction, guild_id)
    if not (paper and paper.channel_id):
        last = _last(paper, now) if paper else None
        first = news.first_edition(now, await servers.clock(transaction, guild_id), last)
        paper = paper or Paper(guild_id, None, None, first, None, 0)
        paper = replace(paper, next=first, covered=max(paper.covered, now - SECONDS_A_DAY))
    await _save(
        transaction, replace(paper, channel_id=channel_id, parent_channel=parent_channel), now
    )


async def stop(transaction: Transaction, paper: Paper) -> None:
    await replace(paper, channel_id=None, parent_channel=None).save(transaction)
    await go_to_press.cancel(transaction, paper.guild_id)


@listener(ServerClockChanged)
async def follow_the_clock(app: App, transaction: Transaction, changed: ServerClockChanged) -> None:
    if paper := await papers.find(transaction, changed.guild_id, changed.before.zone):
        now, clock = app.now(), await servers.clock(transaction, changed.guild_id)
        moved = news.rescheduled(paper.next, now, clock, _last(paper, now))
        await _save(transaction, replace(paper, next=moved), now)


@server_job("news")
async def go_to_press(app: App, guild_id: int) -> float | None:
    # No later outage may seem to have begun before this, and reopen what is printed as over.
    await app.outages.beat()
    async with app.store.transaction() as transaction:
        if (paper := await papers.running(transaction, guild_id)) is None:
            return None
        if (due := await paper.due(transaction, app.now())).time > app.now():
            return due.time
        if (last := await live_messages.find(transaction, -guild_id)) and _was_sent(last):
            paper = await _count(transaction, paper, last.since)
        await announce(app, transaction, GoingToPress(guild_id))
        now = app.now()
        edition = await editions.edition_of(app, transaction, guild_id, paper.covered, now, due.day)
        if paper.channel_id and await editions.is_worth_printing(edition):
            # One id for each server, so that an edition which never went out is replaced.
            await edition_message.post(
                transaction, -guild_id, guild_id, guild_id, paper.channel_id, now
            )
            paper = replace(paper, last=Slot(due.day, now))
        await papers.discard(transaction, guild_id, now - papers.SECONDS_STILL_NEWS)
        following = news.edition_after(
            due, await servers.clock(transaction, guild_id), _last(paper, now)
        )
        await _save(transaction, replace(paper, next=following), now)
    return None


@live_message("news")
async def edition_message(app: App, transaction: Transaction, live: LiveMessage) -> Frame | None:
    """One that could not be posted on its day is dropped, and its items wait for the next."""
    guild_id, until = live.subject, live.since
    if (paper := await papers.find(transaction, guild_id)) is None:
        return None

    async def on_delivery(transaction: Transaction, was_delivered: bool) -> None:
        if was_delivered and (paper := await papers.find(transaction, guild_id)):
            await _count(transaction, paper, until)

    day = paper.last.day if paper.last else None
    edition = await editions.edition_of(app, transaction, guild_id, paper.covered, until, day)
    is_late = date_at(app.now(), edition.zone) != date_at(until, edition.zone)
    if live.posting is None or is_late or paper.channel_id != live.channel_id:
        # The bot was killed after sending it, unless it has yet to try.
        await on_delivery(transaction, _was_sent(live))
        return None
    shown = await editions.edition_card(edition, paper.editions + 1)
    return Frame(shown, until, on_delivery=on_delivery)


def _last(paper: Paper, now: float) -> Slot | None:
    return None if paper.last and news.is_far_off(paper.last.time, now) else paper.last


def _was_sent(edition: LiveMessage) -> bool:
    return bool(edition.message_id or edition.posting)


async def _count(transaction: Transaction, paper: Paper, until: float) -> Paper:
    """Once, so that neither its number nor its stories are printed again."""
    if paper.covered != until:
        paper = replace(paper, covered=until, editions=paper.editions + 1)
        await paper.save(transaction)
        await papers.discard(transaction, paper.guild_id, until)
    return paper


async def _save(transaction: Transaction, paper: Paper, now: float) -> None:
    await paper.save(transaction)
    if paper.channel_id:
        await go_to_press.schedule(
            transaction, paper.guild_id, now, (await paper.due(transaction, now)).time
        )
