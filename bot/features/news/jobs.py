"""One edition a day. The day is claimed on disk before anything is sent."""

from msgspec.structs import replace

from bot.core.app import App
from bot.core.events import (
    GoingToPress,
    PostRefused,
    ServerClockChanged,
    ServerSeen,
    ServerStarted,
    announce,
    listener,
)
from bot.core.jobs import server_job
from bot.core.request import admins_of
from bot.features.news import cards, news, store
from bot.features.news.store import Paper
from bot.store import live_messages, servers
from bot.store.transaction import Transaction
from game.news import (
    SECONDS_FIRST_COVERED,
    SECONDS_STILL_NEWS,
    Slot,
    edition_after,
    first_edition,
    rescheduled,
)


async def start(
    transaction: Transaction, guild_id: int, channel_id: int, parent_channel: int | None, now: float
) -> None:
    """Turning it off and on again gives no second today."""
    paper = await store.find(transaction, guild_id)
    if not (paper and paper.channel_id):
        last = paper.last_before(now) if paper else None
        first = first_edition(now, await servers.clock(transaction, guild_id), last)
        paper = paper or Paper(guild_id, None, None, first, None, 0)
        paper = replace(paper, next=first, covered=max(paper.covered, now - SECONDS_FIRST_COVERED))
    await _save(
        transaction, replace(paper, channel_id=channel_id, parent_channel=parent_channel), now
    )


@listener(ServerStarted)
async def start_with_the_rest(app: App, transaction: Transaction, started: ServerStarted) -> None:
    await start(
        transaction, started.guild_id, started.channel_id, started.parent_channel, app.now()
    )


async def stop(transaction: Transaction, paper: Paper) -> None:
    await replace(paper, channel_id=None, parent_channel=None).save(transaction)
    await go_to_press.cancel(transaction, paper.guild_id)


@server_job("news")
async def go_to_press(app: App, guild_id: int) -> float | None:
    # No later outage may seem to have begun before this, and reopen what is printed as over.
    await app.outages.beat()
    async with app.store.transaction() as transaction:
        if (paper := await store.running(transaction, guild_id)) is None:
            return None
        if (due := await paper.due(transaction, app.now())).time > app.now():
            return due.time
        if (last := await live_messages.find(transaction, -guild_id)) and cards.was_sent(last):
            paper = await store.count_edition(transaction, paper, last.since)
        await announce(app, transaction, GoingToPress(guild_id))
        now = app.now()
        edition = await cards.edition_of(app, transaction, guild_id, paper.covered, now, due.day)
        if paper.channel_id and await cards.is_worth_printing(edition):
            # One id for each server, so that an edition which never went out is replaced.
            await cards.edition_message.post(
                transaction, -guild_id, guild_id, guild_id, paper.channel_id, now
            )
            paper = replace(paper, last=Slot(due.day, now))
        await store.discard(transaction, guild_id, now - SECONDS_STILL_NEWS)
        following = edition_after(
            due, await servers.clock(transaction, guild_id), paper.last_before(now)
        )
        await _save(transaction, replace(paper, next=following), now)
    return None


@listener(ServerClockChanged)
async def follow_the_clock(app: App, transaction: Transaction, changed: ServerClockChanged) -> None:
    if paper := await store.find(transaction, changed.guild_id, changed.before.zone):
        now, clock = app.now(), await servers.clock(transaction, changed.guild_id)
        moved = rescheduled(paper.next, now, clock, paper.last_before(now))
        await _save(transaction, replace(paper, next=moved), now)


@listener(ServerSeen)
async def look_over(app: App, transaction: Transaction, seen: ServerSeen) -> None:
    if (paper := await store.find(transaction, seen.guild_id)) is None:
        return
    if paper.channel_id is None:  # Its stories were kept in case an admin mended it.
        await store.discard(transaction, seen.guild_id, app.now() - SECONDS_STILL_NEWS)
    elif seen.channels and (paper.parent_channel or paper.channel_id) not in seen.channels:
        await _give_up(transaction, paper, app.now(), is_deleted=True)


@listener(PostRefused)
async def hear_refusal(app: App, transaction: Transaction, refused: PostRefused) -> None:
    paper = await store.running(transaction, refused.guild_id)
    if paper and paper.channel_id == refused.channel_id:
        await _give_up(transaction, paper, app.now(), refused.is_deleted)


async def _give_up(transaction: Transaction, paper: Paper, now: float, is_deleted: bool) -> None:
    await stop(transaction, paper)
    told = news.stopped(0 if is_deleted else paper.channel_id or 0, bool(paper.parent_channel))
    await told.send(transaction, admins_of(paper.guild_id), now)


async def _save(transaction: Transaction, paper: Paper, now: float) -> None:
    await paper.save(transaction)
    if paper.channel_id:
        await go_to_press.schedule(
            transaction, paper.guild_id, now, (await paper.due(transaction, now)).time
        )
