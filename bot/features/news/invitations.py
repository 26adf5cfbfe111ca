"""An admin's page for the news, and what admins are told about it."""

import math

import discord
from discord import ButtonStyle

from bot.core import installs
from bot.core.admin import Admin, Setting, admin_action, back_to_settings
from bot.core.app import App
from bot.core.events import NewsInvited, PostRefused, ServerSeen, listener
from bot.core.inbox import Told, notice
from bot.core.panels import Panel
from bot.core.posting import parent_channel
from bot.core.request import Opens, admins_of
from bot.features.news import editions, papers, press
from bot.features.news.papers import Paper
from bot.store import servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card, lines, row
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, small
from game.news import PAPER
from game.words import listed

ABOUT = (
    f"{PAPER} is one post a day: puzzle results, upsets, endings and new creations. It pings "
    "nobody, spoils nothing, and stays away if nobody has played."
)


async def _summary(admin: Admin) -> str:
    hour = await servers.hour(admin.transaction, admin.guild_id)
    if (paper := await papers.running(admin.transaction, admin.guild_id)) is None:
        return f"The news is **off**. Its hour is {hour:02}:00."
    return f"The news is posted in <#{paper.channel_id}> at **{hour:02}:00**."


@admin_action("news-settings")
async def news_page(admin: Admin) -> Card:
    paper = await papers.running(admin.transaction, admin.guild_id)
    due = None
    if paper:
        slot = await paper.due(admin.transaction, admin.now)
        due = f"The next is due {countdown(max(admin.now, slot.time))}."
    is_here = paper and paper.channel_id == admin.request.interaction.channel_id
    return admin.page(
        lines("## 📰 The news", await _summary(admin), due),
        small(f"{ABOUT} **Time** in the settings changes its hour."),
        row(
            None if is_here else button("Post it here", invite(True), style=ButtonStyle.primary),
            button("Turn it off", invite(False)) if paper else None,
            button("A sample", preview()),
        ),
        row(back_to_settings()),
    )


@admin_action("open-news-settings", Opens.PRIVATE)
async def open_news_page(admin: Admin) -> Card:
    return await news_page.step(admin)


@admin_action("invite-news")
async def invite(admin: Admin, is_wanted: bool) -> Card:
    await _invite(admin, is_wanted)
    return await news_page.step(admin)


@admin_action("preview-news", Opens.PRIVATE)
async def preview(admin: Admin) -> Card:
    paper = await papers.running(admin.transaction, admin.guild_id)
    since = paper.covered if paper else admin.now - press.SECONDS_A_DAY
    edition = await editions.edition_of(
        admin.app, admin.transaction, admin.guild_id, since, admin.now
    )
    return await editions.edition_card(edition, paper.editions + 1 if paper else 1)


@listener(NewsInvited)
async def hear_invitation(_: App, __: Transaction, invited: NewsInvited) -> None:
    await _invite(invited.admin, invited.is_wanted)


async def _invite(admin: Admin, is_wanted: bool) -> None:
    transaction, interaction = admin.transaction, admin.request.interaction
    if not is_wanted:
        if paper := await papers.running(transaction, admin.guild_id):
            await press.stop(transaction, paper)
        await papers.discard(transaction, admin.guild_id, math.inf)
    elif obstacle := _obstacle(admin):
        admin.done.append(f"✋ The news cannot be posted here. {obstacle}")
    else:
        here = interaction.channel_id or 0, parent_channel(admin.request)
        await press.start(transaction, admin.guild_id, *here, admin.now)
        admin.done.append("✅ The news is on.")
        if admin.app.settings.pictures and not interaction.app_permissions.attach_files:
            admin.done.append(
                small("It will have no picture until gRUe has **Attach Files** here.")
            )


def _obstacle(admin: Admin) -> str | None:
    interaction, link = admin.request.interaction, installs.invitation(admin.app.client)
    if admin.app.client.get_guild(admin.guild_id) is None:
        return f"gRUe is here only as somebody's own app. [Add it to this server]({link}) first."
    has, channel = interaction.app_permissions, interaction.channel
    needed = {"View Channel": has.view_channel}
    if isinstance(channel, discord.Thread):
        needed["Send Messages in Threads"] = has.send_messages_in_threads
    else:
        needed["Send Messages"] = has.send_messages
    if missing := [bold(name) for name, is_granted in needed.items() if not is_granted]:
        return (
            f"gRUe lacks {listed(missing)} in <#{interaction.channel_id}>. Allow that in the "
            f"channel's permissions, or [invite it again]({link}), and then ask once more."
        )
    if isinstance(channel, discord.Thread) and channel.locked:
        return "This thread is locked."
    return None


@listener(ServerSeen)
async def look_over(app: App, transaction: Transaction, seen: ServerSeen) -> None:
    if seen.is_new:
        await offered().send(transaction, admins_of(seen.guild_id), app.now())
    if (paper := await papers.find(transaction, seen.guild_id)) is None:
        return
    if paper.channel_id is None:  # Its stories were kept in case an admin mended it.
        await papers.discard(transaction, seen.guild_id, app.now() - papers.SECONDS_STILL_NEWS)
    elif seen.channels and (paper.parent_channel or paper.channel_id) not in seen.channels:
        await _give_up(transaction, paper, app.now(), is_deleted=True)


@listener(PostRefused)
async def hear_refusal(app: App, transaction: Transaction, refused: PostRefused) -> None:
    paper = await papers.running(transaction, refused.guild_id)
    if paper and paper.channel_id == refused.channel_id:
        await _give_up(transaction, paper, app.now(), refused.is_deleted)


async def _give_up(transaction: Transaction, paper: Paper, now: float, is_deleted: bool) -> None:
    await press.stop(transaction, paper)
    told = stopped(0 if is_deleted else paper.channel_id or 0, bool(paper.parent_channel))
    await told.send(transaction, admins_of(paper.guild_id), now)


@notice("news-offered")
async def offered(panel: Panel) -> Told | None:
    if await papers.find(panel.transaction, panel.request.guild_id or 0):
        return None
    return Told(
        "For admins: gRUe can post a small daily paper, if you invite it.",
        button("The news", open_news_page(), emoji="📰"),
    )


@notice("news-stopped")
async def stopped(panel: Panel, channel_id: int, is_a_thread: bool) -> Told | None:
    """The channel is 0 if it was deleted."""
    if await papers.running(panel.transaction, panel.request.guild_id or 0):
        return None
    sending = "Send Messages in Threads** there, and the thread unlocked" if is_a_thread else ""
    why = (
        f"gRUe may no longer post in <#{channel_id}>. It needs **View Channel** and "
        f"**{sending or 'Send Messages** there'}."
        if channel_id
        else "its channel has been deleted."
    )
    return Told(
        f"For admins: the news is off, because {why}",
        button("The news", open_news_page(), emoji="📰"),
    )


SETTING = Setting(30, "📰", "News", _summary, news_page())
