"""The exploring slash commands. Each docstring is the description that Discord shows."""

from collections.abc import Awaitable, Callable
from operator import attrgetter

import discord
from discord import app_commands

from bot.exploring import steps
from bot.exploring.profile import profile
from bot.exploring.suggestions import suggesting
from bot.exploring.visit import Step, Visit, explore
from bot.ui.cards import Card
from bot.ui.request import Commands, Interaction, answer
from game.choosing import Menu
from game.exploring.actions import LONGEST_CHARACTER_WORD
from game.exploring.scene import Scene
from game.fights.combat import Pronoun

Typed = app_commands.Range[str, 1, 200]
Word = app_commands.Range[str, 1, LONGEST_CHARACTER_WORD]

BACKPACK, GROUND, EXITS, ROOMS, THINGS, PEOPLE, MONSTERS = (
    attrgetter(f"{name}_menu")
    for name in ("backpack", "ground", "exit", "travel", "thing", "people", "monster")
)


def show(interaction: Interaction, step: Step) -> None:
    answer(interaction, lambda request: explore(request, step))


def _choose(
    interaction: Interaction,
    step: Callable[[Visit, int], Awaitable[Card]],
    menu_in: Callable[[Scene], Menu],
    typed: str | None,
) -> None:
    show(interaction, lambda visit: step(visit, menu_in(visit.scene).choose(typed) if typed else 0))


@app_commands.command()
async def look(interaction: Interaction) -> None:
    """See where you are. Start here!"""
    show(interaction, Visit.room)


@app_commands.command()
async def inventory(interaction: Interaction) -> None:
    """See what is in your backpack."""
    show(interaction, steps.backpack)


@app_commands.command()
@app_commands.describe(
    drop="What to leave from your backpack: a number or a name",
    grab="What to take from the ground: a number or a name",
)
@app_commands.autocomplete(drop=suggesting(BACKPACK), grab=suggesting(GROUND))
async def swap(
    interaction: Interaction, drop: Typed | None = None, grab: Typed | None = None
) -> None:
    """Leave something from your backpack, and take something from the ground."""

    async def step(visit: Visit, slot: int) -> Card:
        return await steps.swap(visit, slot, visit.scene.ground_menu.choose(grab) if grab else 0)

    _choose(interaction, step, BACKPACK, drop)


@app_commands.command()
@app_commands.rename(way="exit")
@app_commands.describe(way="Which exit to take: a number or a name")
@app_commands.autocomplete(way=suggesting(EXITS))
async def go(interaction: Interaction, way: Typed | None = None) -> None:
    """Take an exit."""
    _choose(interaction, steps.go, EXITS, way)


@app_commands.command(name="map")
async def show_map(interaction: Interaction) -> None:
    """See the rooms that you have found, and which exits are left to try."""
    show(interaction, steps.show_map)


@app_commands.command()
@app_commands.describe(room="A room you have found, or something that is lying there")
@app_commands.autocomplete(room=suggesting(ROOMS))
async def travel(interaction: Interaction, room: Typed | None = None) -> None:
    """Go straight to any room that you have found."""
    _choose(interaction, steps.travel, ROOMS, room)


@app_commands.command()
@app_commands.describe(target="What to examine: a number or a name")
@app_commands.autocomplete(target=suggesting(THINGS))
async def examine(interaction: Interaction, target: Typed | None = None) -> None:
    """Look closely at a treasure, a person or a monster."""
    _choose(interaction, steps.examine, THINGS, target)


@app_commands.command()
@app_commands.describe(target="Whom to talk to: a number or a name")
@app_commands.autocomplete(target=suggesting(PEOPLE))
async def talk(interaction: Interaction, target: Typed | None = None) -> None:
    """Talk to somebody. People give clues."""
    _choose(interaction, steps.talk, PEOPLE, target)


@app_commands.command()
@app_commands.describe(target="Which monster: a number or a name")
@app_commands.autocomplete(target=suggesting(MONSTERS))
async def fight(interaction: Interaction, target: Typed | None = None) -> None:
    """See your chances against a monster, and fight it if you like them."""
    _choose(interaction, steps.size_up, MONSTERS, target)


@app_commands.command()
@app_commands.rename(kind="type")
@app_commands.describe(
    name="What you are called in fights",
    kind="What you are, as in: Maud the ratcatcher",
    pronoun="As in: with her broom",
)
async def character(
    interaction: Interaction,
    name: Word | None = None,
    kind: Word | None = None,
    pronoun: Pronoun | None = None,
) -> None:
    """Choose your name, type and pronoun for fights."""
    given = {"name": name, "type": kind, "pronoun": pronoun}
    answers = {part: text for part, text in given.items() if text}
    show(interaction, (lambda visit: steps.become(visit, answers)) if answers else steps.character)


@app_commands.command(name="profile")
@app_commands.describe(player="Whose profile; yours if left out")
async def show_profile(interaction: Interaction, player: discord.User | None = None) -> None:
    """See how far you have got, or a friend has."""
    show(interaction, lambda visit: profile(visit, player))


@app_commands.command()
async def restart(interaction: Interaction) -> None:
    """Begin the adventure again. You are asked first."""
    show(interaction, steps.ask_restart)


@app_commands.command(name="help")
async def show_help(interaction: Interaction) -> None:
    """How to play."""
    show(interaction, steps.show_help)


@app_commands.command(name="quit")
async def goodbye(interaction: Interaction) -> None:
    """Say goodbye. Your progress stays."""
    show(interaction, steps.goodbye)


COMMANDS: Commands = (
    *(look, inventory, swap, go, show_map, travel, examine, talk, fight),
    *(character, show_profile, restart, show_help, goodbye),
)
