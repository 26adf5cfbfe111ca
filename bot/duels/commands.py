"""The duelling slash commands. Each docstring is the description that Discord shows."""

import discord
from discord import app_commands

from bot.duels import lobby, replays, standings
from bot.duels.billing import MODES
from bot.duels.challenges import Terms, challenge_person, practise
from bot.exploring.commands import Typed, show
from bot.exploring.suggestions import suggesting
from bot.ui.request import Commands, Interaction, Opens, Request, answer
from game.duels.model import Mode
from game.duels.roster import roster, roster_menu

WHOM = "The friend to challenge; if left out, anybody may accept"
KIND = "What kind of duel; combat if left out"
EVEN = "Give both sides default figures, whatever they carry"
MODE_CHOICES = [app_commands.Choice(name=mode.value, value=mode.value) for mode in MODES]


def _challenge(interaction: Interaction, opponent: discord.User | None, terms: Terms) -> None:
    answer(interaction, lambda request: challenge_person(request, opponent, terms), Opens.PUBLIC)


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
    """Duel a knight from history, in private and unrated."""

    async def start(request: Request) -> None:
        chosen = roster()[roster_menu().choose(knight or "") - 1]
        await practise(request, chosen, Terms(Mode(mode), even))

    if knight:
        answer(interaction, start)
    else:
        show(interaction, lambda visit: lobby.knights(visit, int(even), MODES.index(Mode(mode))))


@app_commands.command()
async def leaderboard(interaction: Interaction) -> None:
    """See this server's ladder, and your place on it."""
    show(interaction, standings.leaderboard)


@app_commands.command()
@app_commands.describe(player="Whose duels; yours if left out")
async def replay(interaction: Interaction, player: discord.User | None = None) -> None:
    """Watch a past duel again."""
    show(interaction, lambda visit: replays.replays(visit, player))


COMMANDS: Commands = (duel, joust, practice, leaderboard, replay)
