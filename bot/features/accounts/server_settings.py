"""/settings, and a server's clock."""

from datetime import datetime
from typing import Literal

from discord import ButtonStyle, app_commands

from bot.core.actions import action
from bot.core.admin import (
    Admin,
    Setting,
    admin_action,
    administer,
    back_to_settings,
    managed_server,
    show_settings,
)
from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.events import NewsInvited, ServerClockChanged, announce
from bot.core.request import Request
from bot.core.suggestions import Choices, Typed
from bot.store import servers
from bot.ui.cards import Card, lines, row
from bot.ui.controls import MOST_OPTIONS, Option, button, menu
from bot.ui.forms import form, text_field
from bot.ui.markup import bold, small
from game import time_zones
from game.errors import Refusal

HOURS = range(24)
LONGEST_ZONE = 60


async def _suggest_zones(_: Interaction, typed: str) -> Choices:
    names = time_zones.suggest(typed)[:MOST_OPTIONS]
    return [app_commands.Choice(name=name, value=name) for name in names]


@app_commands.command(name="settings")
@app_commands.describe(
    timezone="Where midnight brings a new daily puzzle, such as Europe/London",
    news="Post the daily paper in this channel, or stop it",
    hour="When the news is posted, from 0 to 23, in the server's time zone",
)
@app_commands.autocomplete(timezone=_suggest_zones)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
async def command(
    interaction: Interaction,
    timezone: Typed | None = None,
    news: Literal["here", "off"] | None = None,
    hour: app_commands.Range[int, 0, 23] | None = None,
) -> None:
    """Choose this server's channels, time zone, news and seasons, and restrict players."""

    async def step(admin: Admin) -> Card:
        await _set_clock(admin, timezone, hour)
        if news:
            await announce(admin.app, admin.transaction, NewsInvited(admin, news == "here"))
        return await show_settings.step(admin)

    answer(interaction, lambda request: administer(request, step))


async def _summary(admin: Admin) -> str:
    zone = await servers.time_zone(admin.transaction, admin.guild_id)
    local = datetime.fromtimestamp(admin.now, zone)
    return f"The time zone is {bold(str(zone))}, where it is {local:%H:%M on %A}."


@admin_action("clock-settings")
async def clock_page(admin: Admin) -> Card:
    chosen = await servers.hour(admin.transaction, admin.guild_id)
    hours = (Option(f"{each:02}:00", set_hour(each), chosen=each == chosen) for each in HOURS)
    return admin.page(
        lines(
            "## 🕰️ Time",
            await _summary(admin),
            small("The daily puzzle changes at midnight there. What is under way keeps its time."),
        ),
        row(button("Change the time zone", ask_zone(), style=ButtonStyle.primary)),
        f"The news and a league's rounds come at **{chosen:02}:00**.",
        row(menu("At what hour?", hours)),
        row(back_to_settings()),
    )


@admin_action("set-hour")
async def set_hour(admin: Admin, hour: int) -> Card:
    await _set_clock(admin, None, hour)
    return await clock_page.step(admin)


@action("ask-zone")
async def ask_zone(request: Request) -> None:
    managed_server(request)
    field = text_field(
        "zone", "The nearest big city", "", LONGEST_ZONE, example="London", required=True
    )
    await request.open_form(form("Time zone", [field], set_zone()))


@admin_action("set-zone")
async def set_zone(admin: Admin) -> Card:
    await _set_clock(admin, admin.request.answers.get("zone", ""), None)
    return await clock_page.step(admin)


async def _set_clock(admin: Admin, typed_zone: str | None, hour: int | None) -> None:
    transaction, guild_id = admin.transaction, admin.guild_id
    before = await servers.clock(transaction, guild_id)
    if typed_zone is not None:
        await servers.set_time_zone(transaction, guild_id, time_zones.named(typed_zone))
    if hour is not None:
        if hour not in HOURS:
            raise Refusal(f"An hour is from 0 to 23, and not {hour}.")
        await servers.set_hour(transaction, guild_id, hour)
    if before != await servers.clock(transaction, guild_id):
        await announce(admin.app, transaction, ServerClockChanged(guild_id, before))


SETTING = Setting(20, "🕰️", "Time", _summary, clock_page())
