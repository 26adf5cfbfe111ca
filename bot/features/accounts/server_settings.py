"""/settings: which of a server's channels allow duels and shares."""

from collections.abc import Sequence

from discord import app_commands

from bot.core.actions import action
from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.posting import mentions
from bot.core.request import Request
from bot.store import servers
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import button, channel_menu
from bot.ui.markup import small
from game.errors import Refusal


@app_commands.command(name="settings")
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
async def command(interaction: Interaction) -> None:
    """Choose which channels allow duels and shares."""
    answer(interaction, _show_settings)


@action("duel-channels")
async def choose_channels(request: Request) -> None:
    await _set_channels(request, request.chosen_channels)


@action("duels-everywhere")
async def allow_everywhere(request: Request) -> None:
    await _set_channels(request, [])


async def _show_settings(request: Request) -> None:
    async with request.app.store.transaction() as saves:
        channels = await servers.duel_channels(saves, _managed_server(request))
    await request.show(_settings_card(channels))


async def _set_channels(request: Request, channels: Sequence[int]) -> None:
    async with request.app.store.transaction() as saves:
        await servers.set_duel_channels(saves, _managed_server(request), channels)
    await request.show(_settings_card(channels))


def _managed_server(request: Request) -> int:
    if request.guild_id is None or not request.interaction.permissions.manage_guild:
        raise Refusal("Settings are for members who can manage this server.")
    return request.guild_id


def _settings_card(channels: Sequence[int]) -> Card:
    return card(
        Colour.QUIET,
        lines(
            "## ⚙️ Settings",
            f"Duels and shares are allowed in {mentions(channels) or 'every channel'}.",
            small("Exploring and practice are private, and work everywhere."),
        ),
        row(channel_menu("Allow them only in…", choose_channels(), channels)),
        row(button("Allow them everywhere", allow_everywhere(), disabled=not channels)),
    )
