"""What the controls of /privacy and /settings do. None of them makes an explorer."""

from bot.core import erasing, personal
from bot.core.actions import action
from bot.core.admin import SECONDS_TO_CONFIRM, Admin, admin_action, show_settings
from bot.core.events import PlayerBarred, announce
from bot.core.personal import PersonalData
from bot.core.request import Opens, Request
from bot.features.accounts import cards, controls, store
from bot.store import members, servers
from bot.store.members import Restriction
from bot.ui.cards import Card, note
from game.errors import Refusal
from game.language.speech import say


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
        raise Refusal(say("I may not attach files in this channel. Type /privacy in a DM with me."))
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
        await request.show(note(say(cards.DELETED if is_wiped else cards.NOT_YET_WIPED)))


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


@admin_action(controls.players_page)
async def show_players(admin: Admin, page: int = 0) -> Card:
    return await cards.players_card(admin, page)


@admin_action(controls.choose_player)
async def choose_player(admin: Admin) -> Card:
    for person in admin.request.chosen_people:
        if not person.is_bot:
            return await cards.player_card(admin, person.id)
        admin.done.append(f"✋ {say('That is a bot, and bots do not play.')}")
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
        raise Refusal(say("That is not a player."))
    if not admin.is_fresh(asked):
        return await cards.restrict_card(admin, player, kind)
    await members.restrict(admin.transaction, admin.guild_id, player, kind, True)
    admin.transaction.stir(-admin.guild_id)
    if kind is Restriction.BARRED:
        await announce(admin.app, admin.transaction, PlayerBarred(admin.guild_id, player))
    return await cards.player_card(admin, player)


@admin_action(controls.lift)
async def lift(admin: Admin, player: int, kind: Restriction) -> Card:
    await members.restrict(admin.transaction, admin.guild_id, player, kind, False)
    admin.transaction.stir(-admin.guild_id)
    return await cards.player_card(admin, player)
