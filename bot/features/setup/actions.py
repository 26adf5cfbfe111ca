"""Starting a server, and setting its clock."""

from bot.core import live
from bot.core.actions import action
from bot.core.admin import Admin, admin_action, managed_server, show_settings
from bot.core.events import ServerClockChanged, ServerStarted, announce
from bot.core.posting import obstacle_to_games, parent_channel, without_pictures
from bot.core.request import Opens, Request
from bot.features.setup import cards, controls
from bot.store import servers
from bot.ui.cards import Card, Colour, card, row
from bot.ui.controls import Press
from bot.ui.forms import form, text_field
from game import time_zones
from game.errors import Refusal
from game.language.speech import say
from game.server_time import HOURS

LONGEST_ZONE = 60


@action(controls.ask_start, Opens.PRIVATE)
async def ask_start(request: Request) -> None:
    if not request.is_admin:
        raise Refusal(
            say("That is for somebody who can manage this server. Meanwhile, try /today.")
        )
    async with request.app.store.transaction() as transaction:
        admin = Admin(request, request.app, transaction, managed_server(request), request.arrived)
        excuse = await _cannot_start(admin)
    if excuse:
        await request.show(excuse)
    else:
        await _ask_the_time(request, say("Start here"), controls.start())


@admin_action(controls.start, Opens.PRIVATE)
async def start(admin: Admin) -> Card:
    typed = admin.request.answers.get("zone", "")
    if len(zones := time_zones.meant(typed, admin.now)) != 1:
        return cards.time_question(admin, typed, zones, is_starting=True)
    return await start_in.step(admin, controls.code_of(zones[0]))


@admin_action(controls.start_in)
async def start_in(admin: Admin, code: int) -> Card:
    """All in one transaction, so a second press finds it done."""
    if excuse := await _cannot_start(admin):
        return excuse
    request, transaction, guild_id = admin.request, admin.transaction, admin.guild_id
    channel_id, now = request.interaction.channel_id or 0, admin.app.now()
    await set_clock(admin, controls.zone_of(code), None)
    await servers.note_interest(transaction, guild_id, now)
    started = ServerStarted(guild_id, channel_id, parent_channel(request))
    await announce(admin.app, transaction, started)
    await cards.welcome.post(
        transaction, request.interaction.id, guild_id, guild_id, channel_id, now
    )
    await live.refresh(transaction, guild_id, now)
    return await cards.started_card(admin, without_pictures(request))


async def _cannot_start(admin: Admin) -> Card | None:
    if await servers.has_started(admin.transaction, admin.guild_id):
        admin.done.append(f"✅ {say('This server has already started.')}")
        return await show_settings.step(admin)
    if obstacle := await obstacle_to_games(admin.request, admin.transaction):
        excuse = f"✋ {say('It cannot start here.')} {obstacle}"
        return card(Colour.QUIET, excuse, row(controls.start_button()))
    return None


async def _ask_the_time(request: Request, title: str, then: Press) -> None:
    field = text_field(
        *("zone", say(cards.QUESTION), "", LONGEST_ZONE),
        hint=say("Or name your city. A new puzzle comes at your midnight."),
        # Translators: an example in a form. Write it as your readers would, such as 19:45.
        example=say("7:45 pm"),
        required=True,
    )
    await request.open_form(form(title, [field], then))


show_clock = admin_action(controls.clock)(cards.clock_card)


@admin_action(controls.set_hour)
async def set_hour(admin: Admin, hour: int) -> Card:
    await set_clock(admin, None, hour)
    return await cards.clock_card(admin)


@action(controls.ask_zone)
async def ask_zone(request: Request) -> None:
    managed_server(request)
    await _ask_the_time(request, say("Time zone"), controls.set_zone())


@admin_action(controls.set_zone)
async def set_zone(admin: Admin) -> Card:
    typed = admin.request.answers.get("zone", "")
    if len(zones := time_zones.meant(typed, admin.now)) != 1:
        return cards.time_question(admin, typed, zones, is_starting=False)
    return await choose_zone.step(admin, controls.code_of(zones[0]))


@admin_action(controls.choose_zone)
async def choose_zone(admin: Admin, code: int) -> Card:
    await set_clock(admin, controls.zone_of(code), None)
    return await cards.clock_card(admin)


async def set_clock(admin: Admin, zone: str | None, hour: int | None) -> None:
    transaction, guild_id = admin.transaction, admin.guild_id
    before = await servers.clock(transaction, guild_id)
    if zone is not None:
        await servers.set_time_zone(transaction, guild_id, zone)
    if hour is not None:
        if hour not in HOURS:
            raise Refusal(say("An hour is from 0 to 23, and not {hour}.", hour=hour))
        await servers.set_hour(transaction, guild_id, hour)
    if before != await servers.clock(transaction, guild_id):
        await announce(admin.app, transaction, ServerClockChanged(guild_id, before))
