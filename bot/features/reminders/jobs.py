"""Looks at each player's hour, sends the DM, and hears when they play again."""

import logging

import discord

from bot.core.app import App
from bot.core.discord_errors import DELIVERY_ERRORS, takes_no_dms
from bot.core.events import PlayerReturned, listener
from bot.core.jobs import job
from bot.core.languages import language_of_absent
from bot.core.request import NOBODY
from bot.features.reminders import cards, finding, news, store
from bot.store.transaction import Transaction
from bot.ui.rendering import render
from game import reminders
from game.language.speech import speaking
from game.reminders import Reminder

log = logging.getLogger(__name__)

SECONDS_BEFORE_ANOTHER_TRY = 300
"""One that was noted as sent has moved on by then, and is not tried again."""


async def save(transaction: Transaction, player: int, reminder: Reminder, now: float) -> None:
    await store.put(transaction, player, reminder)
    if reminder.hour is None:
        await remind.cancel(transaction, player)
    else:
        await remind.schedule(transaction, player, now, reminder.due)


@job(store.JOB)
async def remind(app: App, player: int) -> float | None:
    await app.dm_pace.wait(app.now, app.sleep)
    app.outages.require_reach(None)
    async with app.store.transaction() as transaction:
        reminder, now = await store.find(transaction, player), app.now()
        if reminder is None or reminder.hour is None:
            return None
        if now < reminder.due:
            return reminder.due
        if not reminders.may_send(reminder, now):
            await save(transaction, player, reminders.moved_on(reminder, now), now)
            return None
        language = await language_of_absent(app, transaction, player)
    try:
        with speaking(language):
            await _look(app, player, reminder)
    except DELIVERY_ERRORS as error:
        log.warning("A reminder for user %s may not have been sent: %s", player, error)
        if not takes_no_dms(error):
            return app.now() + SECONDS_BEFORE_ANOTHER_TRY
        await _turn_off(app, player)
    return None


async def _look(app: App, player: int, reminder: Reminder) -> None:
    async with app.store.transaction() as transaction:
        known = await store.servers_of(transaction, player, app.now())
    guild_ids = [each for each in known if await _can_play_in(app, each, player)]
    waiting = await finding.everywhere(app, player, guild_ids)
    channel = None
    if matters := reminders.worth_telling(reminder, waiting, app.now()):
        await _take_a_turn(app)
        channel = await app.client.create_dm(discord.Object(player))
    async with app.store.transaction() as transaction:
        latest, now = await store.find(transaction, player), app.now()
        if not (latest and latest.hour is not None and latest.due == reminder.due):
            return  # They have stopped it, moved it or deleted it meanwhile.
        # Noted before it is sent, so a kill can lose a reminder but never repeat one.
        latest = reminders.after_looking(latest, waiting, now, is_sent=bool(matters))
        await save(transaction, player, latest, now)
    if channel:
        app.missed.add(player)
        shown = cards.reminding_card(app, matters, is_last=latest.is_paused)
        await _take_a_turn(app)
        await channel.send(view=render(shown, None), allowed_mentions=NOBODY)


async def _can_play_in(app: App, guild_id: int, player: int) -> bool:
    """The bot is not told who leaves a server, so it asks. As only a user's app, it cannot."""
    if app.outages.left(guild_id):
        return False
    if guild := app.client.get_guild(guild_id):
        await _take_a_turn(app)
        try:
            await guild.fetch_member(player)
        except discord.NotFound:
            return False
    return True


async def _take_a_turn(app: App) -> None:
    await app.channel_pace.wait(app.now, app.sleep)
    await app.channel_ceiling.wait(app.now, app.sleep)


async def _turn_off(app: App, player: int) -> None:
    async with app.store.transaction() as transaction:
        if reminder := await store.find(transaction, player):
            now = app.now()
            await save(
                transaction, player, reminders.set_to(reminder, None, reminder.zone, now), now
            )
            await news.undelivered().send(transaction, player, now)


@listener(PlayerReturned)
async def take_as_answered(_: App, transaction: Transaction, returned: PlayerReturned) -> None:
    if reminder := await store.find(transaction, returned.player):
        await store.put(transaction, returned.player, reminders.after_play(reminder))


async def miss_the_reminded(app: App) -> None:
    async with app.store.transaction() as transaction:
        app.missed.update(await store.unanswered(transaction))
