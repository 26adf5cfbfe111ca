"""Each docstring is the description that Discord shows."""

from discord import app_commands

from bot.accounts import privacy, server_settings
from bot.ui.acts import Act
from bot.ui.request import Commands, Interaction, Opens, Route, answer


@app_commands.command()
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
async def settings(interaction: Interaction) -> None:
    """Choose which channels allow duels."""
    answer(interaction, server_settings.show_settings)


@app_commands.command(name="privacy")
async def show_privacy(interaction: Interaction) -> None:
    """See what is stored about you, get a copy, or delete it."""
    answer(interaction, privacy.show_privacy)


COMMANDS: Commands = (settings, show_privacy)
ROUTES: dict[str, Route] = {
    Act.DUEL_CHANNELS: Route(server_settings.set_channels),
    Act.DUELS_EVERYWHERE: Route(server_settings.set_channels),
    Act.PRIVACY: Route(privacy.show_privacy),
    Act.EXPORT_DATA: Route(privacy.export_data, Opens.PRIVATE),
    Act.ASK_ERASE: Route(privacy.ask_erase),
    Act.ERASE: Route(privacy.erase_data),
}
