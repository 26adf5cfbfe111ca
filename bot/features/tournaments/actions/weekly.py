"""The weekly league's page in /settings."""

from msgspec.structs import replace

from bot.arena.picking import NumberedMode
from bot.core.admin import Admin, admin_action
from bot.core.posting import obstacle_to_games
from bot.features.tournaments import controls, jobs
from bot.features.tournaments.cards.rules import weekly_page
from bot.features.tournaments.store import tournaments, weekly_leagues
from bot.features.tournaments.store.weekly_leagues import Weekly
from bot.store import servers
from bot.ui.cards import Card
from game.duels.modes import Mode, or_successor
from game.language.speech import say
from game.tournaments.model import WEEK
from game.tournaments.running import HALF_A_WEEK, next_week

show_weekly = admin_action(controls.weekly)(weekly_page)


@admin_action(controls.weekly_day)
async def choose_day(admin: Admin, weekday: int) -> Card:
    channel_id = admin.request.interaction.channel_id or 0
    if obstacle := await obstacle_to_games(admin.request, admin.transaction):
        admin.done.append(f"✋ {say('A league cannot open here.')} {obstacle}")
        return await weekly_page(admin)
    await servers.note_interest(admin.transaction, admin.guild_id, admin.now)
    transaction, guild_id, day = admin.transaction, admin.guild_id, weekday % WEEK
    first = next_week(admin.now, day, await servers.clock(transaction, guild_id))
    weekly = Weekly(guild_id, channel_id, Mode.TILT, day, first - HALF_A_WEEK)
    if was := await weekly_leagues.find(transaction, guild_id):
        weekly = replace(weekly, mode=was.mode, league=was.league)
    elif last := await tournaments.last_weekly(transaction, guild_id):
        # Turned off and on again, it keeps its members, and its week gets no second league.
        since = max(first, last.tournament.ends or 0) - HALF_A_WEEK
        weekly = replace(weekly, mode=last.tournament.mode, since=since, league=last.id)
    await _save(admin, weekly)
    return await weekly_page(admin)


@admin_action(controls.weekly_mode)
async def choose_mode(admin: Admin, mode: NumberedMode) -> Card:
    if weekly := await weekly_leagues.find(admin.transaction, admin.guild_id):
        await _save(admin, replace(weekly, mode=or_successor(mode)))
    return await weekly_page(admin)


@admin_action(controls.weekly_off)
async def turn_off(admin: Admin) -> Card:
    await weekly_leagues.stop(admin.transaction, admin.guild_id)
    admin.done.append(say("No more will open. One that is open or running carries on."))
    return await weekly_page(admin)


async def _save(admin: Admin, weekly: Weekly) -> None:
    await weekly.save(admin.transaction)
    await jobs.keep_time(admin.app, admin.transaction, admin.guild_id)
