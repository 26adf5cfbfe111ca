"""Inviting the paper, turning it off, and seeing a sample."""

import math

import discord

from bot.core import installs
from bot.core.admin import Admin, NewsInvited, admin_action
from bot.core.app import App
from bot.core.events import listener
from bot.core.posting import parent_channel
from bot.core.request import Opens
from bot.features.news import cards, controls, jobs, store
from bot.store.transaction import Transaction
from bot.ui.cards import Card
from bot.ui.markup import bold, small
from game.news import SECONDS_FIRST_COVERED
from game.words import listed


@admin_action(controls.page)
async def show_page(admin: Admin) -> Card:
    return await cards.settings_card(admin)


@admin_action(controls.page_aside, Opens.PRIVATE)
async def show_page_aside(admin: Admin) -> Card:
    return await cards.settings_card(admin)


@admin_action(controls.invite)
async def invite(admin: Admin, is_wanted: bool) -> Card:
    await _invite(admin, is_wanted)
    return await cards.settings_card(admin)


@admin_action(controls.preview, Opens.PRIVATE)
async def preview(admin: Admin) -> Card:
    paper = await store.running(admin.transaction, admin.guild_id)
    since = paper.covered if paper else admin.now - SECONDS_FIRST_COVERED
    edition = await cards.edition_of(admin.app, admin.transaction, admin.guild_id, since, admin.now)
    return await cards.edition_card(edition, paper.editions + 1 if paper else 1)


@listener(NewsInvited)
async def hear_invitation(_: App, __: Transaction, invited: NewsInvited) -> None:
    await _invite(invited.admin, invited.is_wanted)


async def _invite(admin: Admin, is_wanted: bool) -> None:
    transaction, interaction = admin.transaction, admin.request.interaction
    if not is_wanted:
        if paper := await store.running(transaction, admin.guild_id):
            await jobs.stop(transaction, paper)
        await store.discard(transaction, admin.guild_id, math.inf)
    elif obstacle := _obstacle(admin):
        admin.done.append(f"✋ The paper cannot be posted here. {obstacle}")
    else:
        here = interaction.channel_id or 0, parent_channel(admin.request)
        await jobs.start(transaction, admin.guild_id, *here, admin.now)
        admin.done.append("✅ The paper is on.")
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
