"""Inviting the paper, turning it off, and seeing a sample."""

import math

from bot.core.admin import Admin, NewsInvited, admin_action
from bot.core.app import App
from bot.core.events import listener
from bot.core.posting import obstacle, parent_channel, without_pictures
from bot.core.request import Opens
from bot.features.news import cards, controls, jobs, store
from bot.store import servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card
from game.language.speech import say
from game.news import SECONDS_FIRST_COVERED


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
    elif why := obstacle(admin.request):
        admin.done.append(f"✋ {say('The paper cannot be posted here.')} {why}")
    else:
        here = interaction.channel_id or 0, parent_channel(admin.request)
        await servers.note_interest(transaction, admin.guild_id, admin.now)
        await jobs.start(transaction, admin.guild_id, *here, admin.now)
        admin.done.append(f"✅ {say('The paper is on.')}")
        admin.done += filter(None, [without_pictures(admin.request)])
