"""A past season's table, and an admin's ways to end the present one."""

from bot.core.admin import Admin, admin_action
from bot.core.visits import panel_action
from bot.features.duels import controls
from bot.features.duels.cards.seasons import ending_page, season_card, seasons_page
from bot.features.duels.jobs import ladder
from bot.features.duels.store import duels, seasons
from bot.store.members import listed_since
from bot.ui.cards import Card
from game.duels.ladder import Placing
from game.language.speech import say

show_season = panel_action(controls.season)(season_card)
show_settings = admin_action(controls.season_settings)(seasons_page)


@admin_action(controls.ask_end_season)
async def ask_end(admin: Admin) -> Card:
    best = await _podium(admin)
    return await (ending_page(admin, best) if best else seasons_page(admin))


@admin_action(controls.monthly_seasons)
async def set_monthly(admin: Admin, is_monthly: bool) -> Card:
    await ladder.set_monthly(admin.transaction, admin.guild_id, is_monthly, admin.now)
    return await seasons_page(admin)


@admin_action(controls.end_season)
async def end(admin: Admin, season: int, asked: int) -> Card:
    if season != await seasons.current(admin.transaction, admin.guild_id):
        admin.done.append(say("Season {number} has already ended.", number=season))
    elif not admin.is_fresh(asked):
        return await ask_end.step(admin)
    elif await _podium(admin):
        await ladder.end(
            admin.transaction, admin.guild_id, listed_since(admin.now), admin.app.now()
        )
        said = say("Season {number} is in the hall of fame, under `/leaderboard`.", number=season)
        admin.done.append(f"✅ {said}")
    return await seasons_page(admin)


async def _podium(admin: Admin) -> list[Placing]:
    """Empty, with the reason told, if the season cannot end now."""
    if await duels.still_playing(admin.app, admin.transaction, admin.guild_id):
        admin.done.append(f"✋ {say('A duel is still playing. Give it half a minute.')}")
        return []
    if not (
        best := await seasons.podium(admin.transaction, admin.guild_id, listed_since(admin.now))
    ):
        admin.done.append(
            f"✋ {say('Nobody on the board has duelled this season, so it goes on.')}"
        )
    return best
