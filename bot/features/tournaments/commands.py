"""/tournament: with no options it only shows, and with any it opens one."""

from discord import app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.features.tournaments.actions import entering
from game.duels.modes import CHOOSABLE, Mode
from game.tournaments.model import Format


@app_commands.command(name="tournament")
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.rename(kind="format")
@app_commands.describe(
    kind="Open a league, which takes a week, or a knock-out",
    mode="What kind of duel; the tilt if left out",
)
@app_commands.choices(
    kind=[app_commands.Choice(name=each.value, value=each.value) for each in Format],
    mode=[app_commands.Choice(name=each.value, value=each.value) for each in CHOOSABLE],
)
async def command(
    interaction: Interaction, kind: str | None = None, mode: str | None = None
) -> None:
    """See this server's league or knock-out, or open one."""
    if kind or mode:
        wanted = Format(kind or Format.LEAGUE), Mode(mode) if mode else None
        answer(interaction, lambda request: entering.open_or_show(request, *wanted))
    else:
        answer(interaction, entering.show_latest.run)
