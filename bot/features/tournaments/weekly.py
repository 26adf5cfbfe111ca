"""A league that opens itself each week, and its page in /settings."""

from calendar import day_name
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.arena.modes import NumberedMode, mode_menu
from bot.arena.pinging import may_post
from bot.core.admin import Admin, Setting, admin_action, back_to_settings, open_settings
from bot.core.app import App
from bot.core.events import PostRefused, ServerClockChanged, listener
from bot.core.inbox import Told, notice
from bot.core.jobs import server_job
from bot.core.panels import Panel
from bot.core.posting import elsewhere_card
from bot.core.request import admins_of
from bot.features.tournaments import stored
from bot.features.tournaments.message import tournament_message
from bot.store import servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card, lines, row
from bot.ui.controls import Option, button, menu
from bot.ui.markup import countdown, small
from game.duels.model import Mode
from game.errors import Refusal
from game.server_time import date_at, hour_on
from game.tournaments import running
from game.tournaments.model import NO_ORGANISER, Format

WEEK = range(7)


@dataclass(frozen=True)
class Weekly:
    guild_id: int
    channel_id: int
    mode: Mode
    weekday: int
    since: float

    async def due(self, saves: Transaction) -> float:
        """The server's hour on the first such day after `since`."""
        zone = await servers.time_zone(saves, self.guild_id)
        hour, day = await servers.hour(saves, self.guild_id), date_at(self.since, zone)
        day += timedelta(days=(self.weekday - day.weekday()) % len(WEEK))
        if hour_on(day, hour, zone) <= self.since:
            day += timedelta(weeks=1)
        return hour_on(day, hour, zone)

    async def save(self, saves: Transaction, now: float) -> None:
        await saves.write(
            "INSERT OR REPLACE INTO weekly_leagues VALUES (?, ?, ?, ?, ?)",
            *(self.guild_id, self.channel_id, self.mode.value, self.weekday, self.since),
        )
        await open_weekly.schedule(saves, self.guild_id, now, await self.due(saves))


@server_job("weekly-league")
async def open_weekly(app: App, guild_id: int) -> float | None:
    """While another tournament is running, it looks again each day."""
    async with app.store.transaction() as saves:
        weekly, now = await _find(saves, guild_id), app.now()
        if weekly is None or now < await weekly.due(saves):
            return await weekly.due(saves) if weekly else None
        other, clock = (
            await stored.current(app, saves, guild_id),
            await stored.hours_of(saves, guild_id),
        )
        if other and not other.tournament.is_over:
            return clock(now)
        opened = running.opened(
            Format.LEAGUE, weekly.mode, NO_ORGANISER, app.armoury, app.new_seed(), now, clock
        )
        record = await stored.begin(saves, guild_id, weekly.channel_id, opened)
        await tournament_message.post(saves, record.id, record.id, guild_id, weekly.channel_id, now)
        await replace(weekly, since=now).save(saves, now)
    return None


@admin_action("weekly-league")
async def show_weekly(admin: Admin) -> Card:
    weekly = await _find(admin.saves, admin.guild_id)
    days = (
        Option(
            f"Every {day_name[day]}", choose_day(day), chosen=bool(weekly and weekly.weekday == day)
        )
        for day in WEEK
    )
    state = "Choose a day, and one will open in this channel each week."
    if weekly:
        due = max(await weekly.due(admin.saves), admin.now)
        state = f"{await _summary(admin)} The next is due {countdown(due)}."
    return admin.page(
        lines(
            "## 📅 Weekly league",
            state,
            small(
                "It opens at the server's hour, or on the first day with no other tournament "
                "running. A day later it starts, or lapses quietly if fewer than two have joined."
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
    if await elsewhere_card(admin.request, admin.saves):
        raise Refusal("This server keeps duels to other channels. Open /settings in one of those.")
    was = await _find(admin.saves, admin.guild_id)
    mode, day = was.mode if was else Mode.TILT, weekday % len(WEEK)
    await Weekly(admin.guild_id, channel_id, mode, day, admin.now).save(admin.saves, admin.now)
    return await show_weekly.step(admin)


@admin_action("weekly-league-mode")
async def choose_mode(admin: Admin, mode: NumberedMode) -> Card:
    if weekly := await _find(admin.saves, admin.guild_id):
        await replace(weekly, mode=mode).save(admin.saves, admin.now)
    return await show_weekly.step(admin)


@admin_action("weekly-league-off")
async def turn_off(admin: Admin) -> Card:
    await _stop(admin.saves, admin.guild_id)
    admin.done.append("No more will open. One that is open or running carries on.")
    return await show_weekly.step(admin)


@listener(ServerClockChanged)
async def follow_the_hour(app: App, saves: Transaction, change: ServerClockChanged) -> None:
    if weekly := await _find(saves, change.guild_id):
        await weekly.save(saves, app.now())


@listener(PostRefused)
async def stop_if_shut_out(app: App, saves: Transaction, refused: PostRefused) -> None:
    weekly = await _find(saves, refused.guild_id)
    if weekly and weekly.channel_id == refused.channel_id:
        await _stop(saves, refused.guild_id)
        await stopped(refused.is_deleted).send(saves, admins_of(refused.guild_id), app.now())


@notice("weekly-league-stopped")
async def stopped(panel: Panel, is_deleted: bool) -> Told | None:
    if await _find(panel.saves, panel.request.guild_id or 0):
        return None
    why = "its channel was deleted" if is_deleted else "I may no longer post in its channel"
    return Told(f"The weekly league is off, since {why}.", button("Settings", open_settings()))


async def _summary(admin: Admin) -> str:
    weekly = await _find(admin.saves, admin.guild_id)
    if weekly is None:
        return "The weekly league is **off**."
    return f"A league opens each **{day_name[weekly.weekday]}** in <#{weekly.channel_id}>."


async def _find(saves: Transaction, guild_id: int) -> Weekly | None:
    statement = "SELECT channel_id, mode, weekday, since FROM weekly_leagues WHERE guild_id = ?"
    for channel_id, mode, weekday, since in await saves.read(statement, guild_id):
        if mode in tuple(Mode) and weekday in WEEK and isinstance(since, float):
            return Weekly(guild_id, channel_id, Mode(mode), weekday, since)
    return None


async def _stop(saves: Transaction, guild_id: int) -> None:
    await saves.write("DELETE FROM weekly_leagues WHERE guild_id = ?", guild_id)
    await open_weekly.cancel(saves, guild_id)


SETTING = Setting(45, "📅", "League", _summary, show_weekly())
