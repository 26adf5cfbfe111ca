"""The duelling slash commands. Each docstring is the description that Discord shows."""

import discord
from discord import app_commands

from bot.duels.cards import rivals_card
from bot.duels.challenges import challenge_person
from bot.exploring.buttons import back as back_button
from bot.exploring.notices import above
from bot.exploring.visit import Visit, explore
from bot.ui.cards import Card
from bot.ui.request import Commands, Interaction, Opens, answer
from game.fights.duel import Mode

WHOM = "The friend to challenge"


def _challenge(interaction: Interaction, opponent: discord.User | None, mode: Mode | None) -> None:
    async def ask_whom(visit: Visit) -> Card:
        return rivals_card(
            [mode] if mode else list(Mode), back_button("Cancel"), above(visit.notices)
        )

    if opponent is None:
        answer(interaction, lambda request: explore(request, ask_whom))
    else:
        answer(
            interaction,
            lambda request: challenge_person(request, opponent, mode or Mode.COMBAT),
            Opens.PUBLIC,
        )


@app_commands.command()
@app_commands.describe(opponent=WHOM, mode="What kind of duel; combat if left out")
@app_commands.choices(
    mode=[app_commands.Choice(name=mode.value, value=mode.value) for mode in Mode]
)
async def duel(
    interaction: Interaction, opponent: discord.User | None = None, mode: str | None = None
) -> None:
    """Challenge a friend to creature combat or a joust."""
    _challenge(interaction, opponent, Mode(mode) if mode else None)


@app_commands.command()
@app_commands.describe(opponent=WHOM)
async def joust(interaction: Interaction, opponent: discord.User | None = None) -> None:
    """Challenge a friend to a joust."""
    _challenge(interaction, opponent, Mode.JOUST)


COMMANDS: Commands = (duel, joust)
