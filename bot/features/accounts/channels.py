"""Which of a server's channels allow public play."""

from bot.core.admin import Admin, Setting, admin_action, open_settings, show_settings
from bot.core.app import App
from bot.core.events import ServerSeen, listener
from bot.core.inbox import Told, notice
from bot.core.panels import Panel
from bot.core.posting import mentions
from bot.core.request import admins_of
from bot.store import servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Part, row
from bot.ui.controls import button, channel_menu


async def _summary(admin: Admin) -> str:
    channels = await servers.duel_channels(admin.transaction, admin.guild_id)
    where = mentions(channels) or "**every channel**"
    return f"Duels, hunts, tournaments and shares are allowed in {where}."


async def _controls(admin: Admin) -> list[Part]:
    channels = await servers.duel_channels(admin.transaction, admin.guild_id)
    return [
        row(channel_menu("Allow them only in…", choose_channels(), channels)),
        row(button("Allow them everywhere", allow_everywhere()) if channels else None),
    ]


@admin_action("duel-channels")
async def choose_channels(admin: Admin) -> Card:
    await servers.set_duel_channels(
        admin.transaction, admin.guild_id, admin.request.chosen_channels
    )
    return await show_settings.step(admin)


@admin_action("duels-everywhere")
async def allow_everywhere(admin: Admin) -> Card:
    await servers.set_duel_channels(admin.transaction, admin.guild_id, [])
    return await show_settings.step(admin)


@listener(ServerSeen)
async def forget_the_deleted(app: App, transaction: Transaction, seen: ServerSeen) -> None:
    chosen = await servers.duel_channels(transaction, seen.guild_id)
    if seen.channels is not None and not seen.channels.issuperset(chosen):
        left = seen.channels.intersection(chosen)
        await servers.set_duel_channels(transaction, seen.guild_id, left)
        if not left:
            await none_left().send(transaction, admins_of(seen.guild_id), app.now())


@notice("duel-channels-gone")
async def none_left(panel: Panel) -> Told | None:
    if await servers.duel_channels(panel.transaction, panel.request.guild_id or 0):
        return None
    return Told(
        "For admins: the channel for duels has been deleted, so they are allowed everywhere.",
        button("Settings", open_settings(), emoji="⚙️"),
    )


SETTING = Setting(10, "⚔️", "Channels", _summary, None, _controls)
