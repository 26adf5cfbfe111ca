"""The exploring slash commands. Each docstring is the description that Discord shows."""

from discord import app_commands

from bot.exploring import steps
from bot.exploring.suggestions import suggesting
from bot.exploring.visit import Step, Visit, explore
from bot.ui.cards import Card
from bot.ui.request import Commands, Interaction, answer

Typed = app_commands.Range[str, 1, 200]


def _explore(interaction: Interaction, step: Step) -> None:
    answer(interaction, lambda request: explore(request, step))


@app_commands.command()
async def look(interaction: Interaction) -> None:
    """See where you are. Start here!"""
    _explore(interaction, Visit.room)


@app_commands.command()
async def inventory(interaction: Interaction) -> None:
    """See what is in your backpack."""
    _explore(interaction, steps.backpack)


@app_commands.command()
@app_commands.describe(
    drop="What to leave from your backpack: a number or a name",
    grab="What to take from the ground: a number or a name",
)
@app_commands.autocomplete(
    drop=suggesting(lambda scene: scene.backpack_menu),
    grab=suggesting(lambda scene: scene.ground_menu),
)
async def swap(
    interaction: Interaction, drop: Typed | None = None, grab: Typed | None = None
) -> None:
    """Leave something from your backpack, and take something from the ground."""

    def step(visit: Visit) -> Card:
        slot = visit.scene.backpack_menu.choose(drop) if drop else 0
        place = visit.scene.ground_menu.choose(grab) if grab else 0
        return steps.swap(visit, slot, place)

    _explore(interaction, step)


@app_commands.command()
@app_commands.rename(way="exit")
@app_commands.describe(way="Which exit to take: a number or a name")
@app_commands.autocomplete(way=suggesting(lambda scene: scene.exit_menu))
async def go(interaction: Interaction, way: Typed | None = None) -> None:
    """Take an exit."""

    def step(visit: Visit) -> Card:
        return steps.go(visit, visit.scene.exit_menu.choose(way)) if way else steps.exits(visit)

    _explore(interaction, step)


@app_commands.command(name="help")
async def show_help(interaction: Interaction) -> None:
    """How to play."""
    _explore(interaction, steps.show_help)


@app_commands.command(name="quit")
async def goodbye(interaction: Interaction) -> None:
    """Say goodbye. Your progress stays."""
    _explore(interaction, steps.goodbye)


COMMANDS: Commands = (look, inventory, swap, go, show_help, goodbye)
