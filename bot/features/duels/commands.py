"""The duelling slash commands. Each docstring is the description that Discord shows."""

import discord
from discord import app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.people import user_of
from bot.core.request import Opens, Request
from bot.core.suggestions import Typed, suggesting
from bot.core.visits import visit_command
from bot.features.duels.actions import lobby
from bot.features.duels.actions.challenges import Terms, challenge, practise
from bot.features.duels.cards.lobby import knights_card
from bot.features.duels.cards.replays import replays_card
from game.duels.modes import CHOOSABLE, Mode
from game.duels.roster import roster, roster_menu

WHOM = "The friend to challenge; if left out, anybody may accept"
KIND = "What kind of duel; combat if left out"
EVEN = "Give both sides default figures, whatever they carry"
MODE_CHOICES = [app_commands.Choice(name=mode.value, value=mode.value) for mode in CHOOSABLE]


def _challenge(interaction: Interaction, opponent: discord.User | None, terms: Terms) -> None:
    rival = user_of(opponent) if opponent else None
    answer(interaction, lambda request: challenge(request, rival, terms), Opens.PUBLIC)


@app_commands.command()
@app_commands.describe(opponent=WHOM, mode=KIND, even=EVEN)
@app_commands.choices(mode=MODE_CHOICES)
async def duel(
    interaction: Interaction,
    opponent: discord.User | None = None,
    mode: str = Mode.COMBAT.value,
    even: bool = False,
) -> None:
    """Challenge a friend, or anybody, to a duel."""
    _challenge(interaction, opponent, Terms(Mode(mode), even))


@app_commands.command()
@app_commands.describe(opponent=WHOM)
async def joust(interaction: Interaction, opponent: discord.User | None = None) -> None:
    """Challenge a friend, or anybody, to a joust."""
    _challenge(interaction, opponent, Terms(Mode.JOUST))


@app_commands.context_menu(name="Challenge to a duel")
async def duel_member(interaction: Interaction, opponent: discord.User) -> None:
    _challenge(interaction, opponent, Terms(Mode.COMBAT))


@app_commands.command()
async def duels(interaction: Interaction) -> None:
    """See your open duels, and whose move it is."""
    visit_command(interaction, lambda visit: lobby.listing.step(visit, 0))


@app_commands.command()
@app_commands.describe(knight="Which knight: a number or a name", mode=KIND, even=EVEN)
@app_commands.choices(mode=MODE_CHOICES)
@app_commands.autocomplete(knight=suggesting(lambda _: roster_menu()))
async def practice(
    interaction: Interaction,
    knight: Typed | None = None,
    mode: str = Mode.COMBAT.value,
    even: bool = False,
) -> None:
    """Duel a knight from history, in private and for fun."""

    async def start(request: Request) -> None:
        chosen = roster()[roster_menu().choose(knight or "") - 1]
        await practise(request, chosen, Terms(Mode(mode), even))

    if knight:
        answer(interaction, start)
    else:
        visit_command(interaction, lambda visit: knights_card(visit, even, Mode(mode)))


@app_commands.command()
@app_commands.describe(player="Whose duels; yours if left out")
async def replay(interaction: Interaction, player: discord.User | None = None) -> None:
    """Watch a past duel again."""
    visit_command(
        interaction, lambda visit: replays_card(visit, user_of(player or interaction.user))
    )
