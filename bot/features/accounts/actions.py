"""What the controls of /privacy and /settings do. None of them makes an explorer."""

from bot.core import erasing, personal
from bot.core.actions import action
from bot.core.admin import SECONDS_TO_CONFIRM, Admin, admin_action, managed_server, show_settings
from bot.core.events import PlayerBarred, ServerClockChanged, announce
from bot.core.personal import PersonalData
from bot.core.request import Opens, Request
from bot.features.accounts import cards, controls, store
from bot.store import members, servers
from bot.store.members import Restriction
from bot.ui.cards import Card, note
from bot.ui.forms import form, text_field
from game import time_zones
from game.errors import Refusal
from game.server_time import HOURS

LONGEST_ZONE = 60


@action(controls.privacy)
async def show_privacy(request: Request) -> None:
    async with request.app.store.transaction() as transaction:
        is_unnamed = await store.is_unnamed(transaction, request.player.id)
    await request.show(cards.privacy_card(request, is_unnamed))


@action(controls.be_named)
async def be_named(request: Request, is_named: bool) -> None:
    async with request.app.store.transaction() as transaction:
        await store.set_named(transaction, request.player.id, is_named)
    await show_privacy.run(request)


@action(controls.export_data, Opens.PRIVATE)
async def export_data(request: Request) -> None:
    app, player = request.app, request.player.id
    if not request.pictures.may_attach:
        raise Refusal("I may not attach files in this channel. Type /privacy in a DM with me.")
    most_bytes = min(personal.MOST_BYTES, request.interaction.filesize_limit)
    # One at a time, so that memory stays bounded however many ask.
    async with app.locks["export"]:
        part = 1
        async for file in personal.export_files(
            app.store, app.features.all(PersonalData), player, most_bytes
        ):
            await request.send_file(f"grue-data{f'-{part}' if part > 1 else ''}.json", file)
            part += 1


@action(controls.ask_erase)
async def ask_erase(request: Request) -> None:
    await request.show(cards.erase_card(request))


@action(controls.erase)
async def erase(request: Request, asked: int) -> None:
    # An old button must not delete what has been played since.
    if abs(request.arrived - asked) > SECONDS_TO_CONFIRM:
        await ask_erase.run(request)
    else:
        is_wiped = await erasing.erase(request.app, request.player.id)
        await request.show(note(cards.DELETED if is_wiped else cards.NOT_YET_WIPED))


@admin_action(controls.choose_channels)
async def choose_channels(admin: Admin) -> Card:
    await servers.set_duel_channels(
        admin.transaction, admin.guild_id, admin.request.chosen_channels
    )
    return await show_settings.step(admin)


@admin_action(controls.allow_everywhere)
async def allow_everywhere(admin: Admin) -> Card:
    await servers.set_duel_channels(admin.transaction, admin.guild_id, [])
    return await show_settings.step(admin)


@admin_action(controls.clock)
async def show_clock(admin: Admin) -> Card:
    return await cards.clock_card(admin)


@admin_action(controls.set_hour)
async def set_hour(admin: Admin, hour: int) -> Card:
    await set_clock(admin, None, hour)
    return await cards.clock_card(admin)


@action(controls.ask_zone)
async def ask_zone(request: Request) -> None:
    managed_server(request)
    field = text_field(
        "zone", "The nearest big city", "", LONGEST_ZONE, example="London", required=True
    )
    await request.open_form(form("Time zone", [field], controls.set_zone()))


@admin_action(controls.set_zone)
async def set_zone(admin: Admin) -> Card:
    await set_clock(admin, admin.request.answers.get("zone", ""), None)
    return await cards.clock_card(admin)


async def set_clock(admin: Admin, typed_zone: str | None, hour: int | None) -> None:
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


@admin_action(controls.players_page)
async def show_players(admin: Admin, page: int = 0) -> Card:
    return await cards.players_card(admin, page)


@admin_action(controls.choose_player)
async def choose_player(admin: Admin) -> Card:
    for person in admin.request.chosen_people:
        if not person.is_bot:
            return await cards.player_card(admin, person.id)
        admin.done.append("✋ That is a bot, and bots do not play.")
    return await cards.players_card(admin, 0)


@admin_action(controls.player)
async def show_player(admin: Admin, player: int) -> Card:
    return await cards.player_card(admin, player)


@admin_action(controls.ask_restrict)
async def ask_restrict(admin: Admin, player: int, kind: Restriction) -> Card:
    return await cards.restrict_card(admin, player, kind)


@admin_action(controls.restrict)
async def restrict(admin: Admin, player: int, kind: Restriction, asked: int) -> Card:
    if player <= 0:
        raise Refusal("That is not a player.")
    if not admin.is_fresh(asked):
        return await cards.restrict_card(admin, player, kind)
    await members.restrict(admin.transaction, admin.guild_id, player, kind, True)
    if kind is Restriction.BARRED:
        await announce(admin.app, admin.transaction, PlayerBarred(admin.guild_id, player))
    return await cards.player_card(admin, player)


@admin_action(controls.lift)
async def lift(admin: Admin, player: int, kind: Restriction) -> Card:
    await members.restrict(admin.transaction, admin.guild_id, player, kind, False)
    return await cards.player_card(admin, player)
