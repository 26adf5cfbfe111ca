"""The weekly league's page in /settings."""

from calendar import day_name
from dataclasses import replace

from bot.arena.modes import NumberedMode, mode_menu
from bot.arena.pinging import may_post
from bot.core.admin import Admin, Setting, admin_action, back_to_settings, open_settings
from bot.core.app import App
from bot.core.events import PostRefused, listener
from bot.core.inbox import Told, notice
from bot.core.panels import Panel
from bot.core.posting import elsewhere_card
from bot.core.request import admins_of
from bot.features.tournaments import jobs, store
from bot.features.tournaments.store import Weekly
from bot.store import servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card, lines, row
from bot.ui.controls import Option, button, menu
from bot.ui.markup import countdown, small
from game.duels.modes import Mode, or_successor
from game.errors import Refusal
from game.tournaments.model import WEEK
from game.tournaments.weekly import HALF_A_WEEK, next_week


@admin_action("weekly-league")
async def show_weekly(admin: Admin) -> Card:
    weekly = await store.find_weekly(admin.transaction, admin.guild_id)
    days = (
        Option(
            f"Every {day_name[day]}", choose_day(day), chosen=bool(weekly and weekly.weekday == day)
        )
        for day in range(WEEK)
    )
    state = "Choose a day, and one will open in this channel each week."
    if weekly:
        clock = await servers.clock(admin.transaction, admin.guild_id)
        due = max(next_week(weekly.since, weekly.weekday, clock), admin.now)
        state = f"{await _summary(admin)} The next is due {countdown(due)}."
    return admin.page(
        lines(
            "## 📅 Weekly league",
            state,
            small(
                "It opens at the server's hour, or once any other league is over, and fills its "
                "week. Members stay in until they leave, or sit out a whole league."
            ),
        ),
        row(menu("Open one here every…", days)),
        mode_menu(weekly.mode, choose_mode) if weekly else None,
        row(button("Turn it off", turn_off()) if weekly else None, back_to_settings()),
    )


@admin_action("weekly-league-day")
async def choose_day(admin: Admin, weekday: int) -> Card:
    channel_id = admin.request.interaction.channel_id or 0
    if not may_post(admin.app.client, admin.guild_id, channel_id):
        raise Refusal(
            "To open a league by itself, gRUe must be in this server, and have View Channel and "
            "Send Messages in this channel."
        )
    if await elsewhere_card(admin.request, admin.transaction):
        raise Refusal("This server keeps duels to other channels. Open /settings in one of those.")
    was, day = await store.find_weekly(admin.transaction, admin.guild_id), weekday % WEEK
    mode, league = (was.mode, was.league) if was else (Mode.TILT, None)
    first = next_week(admin.now, day, await servers.clock(admin.transaction, admin.guild_id))
    await _save(admin, Weekly(admin.guild_id, channel_id, mode, day, first - HALF_A_WEEK, league))
    return await show_weekly.step(admin)


@admin_action("weekly-league-mode")
async def choose_mode(admin: Admin, mode: NumberedMode) -> Card:
    if weekly := await store.find_weekly(admin.transaction, admin.guild_id):
        await _save(admin, replace(weekly, mode=or_successor(mode)))
    return await show_weekly.step(admin)


@admin_action("weekly-league-off")
async def turn_off(admin: Admin) -> Card:
    await store.stop_weekly(admin.transaction, admin.guild_id)
    admin.done.append("No more will open. One that is open or running carries on.")
    return await show_weekly.step(admin)


@listener(PostRefused)
async def stop_if_shut_out(app: App, transaction: Transaction, refused: PostRefused) -> None:
    weekly = await store.find_weekly(transaction, refused.guild_id)
    if weekly and weekly.channel_id == refused.channel_id:
        await store.stop_weekly(transaction, refused.guild_id)
        await stopped(refused.is_deleted).send(transaction, admins_of(refused.guild_id), app.now())


@notice("weekly-league-stopped")
async def stopped(panel: Panel, is_deleted: bool) -> Told | None:
    if await store.find_weekly(panel.transaction, panel.request.guild_id or 0):
        return None
    why = "its channel was deleted" if is_deleted else "I may no longer post in its channel"
    return Told(f"The weekly league is off, since {why}.", button("Settings", open_settings()))


async def _summary(admin: Admin) -> str:
    weekly = await store.find_weekly(admin.transaction, admin.guild_id)
    if weekly is None:
        return "The weekly league is **off**."
    return f"A league opens each **{day_name[weekly.weekday]}** in <#{weekly.channel_id}>."


async def _save(admin: Admin, weekly: Weekly) -> None:
    await weekly.save(admin.transaction)
    await jobs.keep_time(admin.app, admin.transaction, admin.guild_id)


SETTING = Setting(45, "📅", "League", _summary, show_weekly())
