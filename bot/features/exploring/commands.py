"""The exploring slash commands. Each docstring is the description that Discord shows."""

from collections.abc import Callable
from operator import attrgetter

import discord
from discord import app_commands

from bot.core.app import Interaction
from bot.core.people import user_of
from bot.core.suggestions import Typed, suggesting
from bot.core.visits import Visit, visit_command
from bot.features.exploring.actions import explorer, fights, rooms, things
from bot.features.exploring.typed import names_for
from bot.ui.cards import Card
from bot.ui.markup import escape
from game.choosing import Menu
from game.exploring.actions import LONGEST_CHARACTER_WORD
from game.exploring.journal import menu_of, notes
from game.exploring.scene import Scene
from game.fights.combat import Pronoun
from game.reading import hauling
from game.reading.naming import Names, no_reply
from game.reading.orders import order_for
from game.spelling import plain_words
from game.world.things import LINT

Word = app_commands.Range[str, 1, LONGEST_CHARACTER_WORD]
BACKPACK, GROUND, EXITS, ROOMS, THINGS, PEOPLE, MONSTERS = (
    attrgetter(f"{name}_menu")
    for name in ("backpack", "ground", "exit", "travel", "examine", "people", "monster")
)


def _typed(interaction: Interaction, action: str, typed: str | None) -> None:
    visit_command(interaction, lambda visit: _act(visit, action, typed or ""))


def _number(names: Names, menu_in: Callable[[Scene], Menu], typed: str | None) -> int:
    return names.choose(menu_in(names.scene), typed) if typed else 0


async def _swap(visit: Visit, drop: str, grab: str) -> Card:
    scene, names = visit.scene, names_for(visit)
    is_for_lint = not drop or plain_words(drop)[-1:] == plain_words(LINT.name)
    if is_for_lint and (places := names.several(scene.ground_menu, grab)) is not None:
        return await _haul(visit, hauling.take(scene, places))
    if not grab and (slots := names.several(scene.backpack_menu, drop)) is not None:
        return await _haul(visit, hauling.leave(scene, slots))
    slot, place = _number(names, BACKPACK, drop), _number(names, GROUND, grab)
    if place and not slot:
        return await things.grab.step(visit, place)
    return await things.swap.step(visit, slot, place, 0)


async def _haul(visit: Visit, haul: hauling.Haul) -> Card:
    visit.apply(haul.outcome)
    if haul.left:
        visit.status.refused(haul.left)
    return await visit.room()


async def _act(visit: Visit, action: str, typed: str) -> Card:
    """Does what the terminal would: "go to" may travel, and a dog that is talked to is examined."""
    names = names_for(visit)
    order = order_for(names, action, typed)
    step, menu_in = {
        "go": (rooms.go.step, EXITS),
        "travel": (rooms.travel.step, ROOMS),
        "examine": (things.examine.step, THINGS),
        "talk": (things.talk.step, PEOPLE),
        "address": (things.examine.step, THINGS),
        "fight": (fights.size_up.step, MONSTERS),
    }[order.action]
    number = _number(names, menu_in, order.thing)
    if order.action == "address":
        visit.status.add(escape(no_reply(names.scene.examine_menu.options[number - 1])))
    return await step(visit, number)


@app_commands.command()
async def look(interaction: Interaction) -> None:
    """See where you are. Start here!"""
    visit_command(interaction, rooms.linger.step)


@app_commands.command()
async def inventory(interaction: Interaction) -> None:
    """Open your backpack."""
    visit_command(interaction, lambda visit: things.backpack.step(visit, 0))


@app_commands.command()
@app_commands.describe(
    drop="What to leave from your backpack: a number or a name",
    grab="What to take from the ground: a number or a name",
)
@app_commands.autocomplete(drop=suggesting(BACKPACK), grab=suggesting(GROUND))
async def swap(
    interaction: Interaction, drop: Typed | None = None, grab: Typed | None = None
) -> None:
    """Leave one thing, take another."""
    visit_command(interaction, lambda visit: _swap(visit, drop or "", grab or ""))


@app_commands.command()
@app_commands.rename(way="exit")
@app_commands.describe(way="Which exit to take: a number or a name")
@app_commands.autocomplete(way=suggesting(EXITS))
async def go(interaction: Interaction, way: Typed | None = None) -> None:
    """Take an exit."""
    _typed(interaction, "go", way)


@app_commands.command(name="map")
async def show_map(interaction: Interaction) -> None:
    """See what is left to explore."""
    visit_command(interaction, lambda visit: rooms.show_map.step(visit, 0, 0))


@app_commands.command()
@app_commands.describe(room="A room you have found, or something that is lying there")
@app_commands.autocomplete(room=suggesting(ROOMS))
async def travel(interaction: Interaction, room: Typed | None = None) -> None:
    """Go to any room you know."""
    _typed(interaction, "travel", room)


@app_commands.command()
@app_commands.describe(target="What to examine: a number or a name")
@app_commands.autocomplete(target=suggesting(THINGS))
async def examine(interaction: Interaction, target: Typed | None = None) -> None:
    """Look closely at a thing."""
    _typed(interaction, "examine", target)


@app_commands.command()
@app_commands.describe(target="Whom to talk to: a number or a name")
@app_commands.autocomplete(target=suggesting(PEOPLE))
async def talk(interaction: Interaction, target: Typed | None = None) -> None:
    """Ask somebody for a clue."""
    _typed(interaction, "talk", target)


@app_commands.command()
@app_commands.describe(target="Which monster: a number or a name")
@app_commands.autocomplete(target=suggesting(MONSTERS))
async def fight(interaction: Interaction, target: Typed | None = None) -> None:
    """Size up a monster, then fight."""
    _typed(interaction, "fight", target)


@app_commands.command(name="bestiary")
async def show_bestiary(interaction: Interaction) -> None:
    """See the monsters you know."""
    visit_command(interaction, lambda visit: explorer.show_bestiary.step(visit, 0))


@app_commands.command(name="journal")
async def show_journal(interaction: Interaction) -> None:
    """See what you were doing."""
    visit_command(interaction, lambda visit: explorer.show_journal.step(visit, 0))


@app_commands.command()
@app_commands.describe(question="Which question in your journal: a number or a few words")
@app_commands.autocomplete(question=suggesting(lambda scene: menu_of(notes(scene))))
async def hint(interaction: Interaction, question: Typed | None = None) -> None:
    """Get a nudge, a step at a time."""
    visit_command(interaction, lambda visit: explorer.hints_on(visit, question))


@app_commands.command(name="character")
@app_commands.rename(kind="type")
@app_commands.describe(
    name="What you are called in fights",
    kind="What you are, as in: Maud the ratcatcher",
    pronoun="As in: with her broom",
)
async def choose_character(
    interaction: Interaction,
    name: Word | None = None,
    kind: Word | None = None,
    pronoun: Pronoun | None = None,
) -> None:
    """Be somebody in fights."""
    given = {"name": name, "type": kind, "pronoun": pronoun}
    answers = {part: text for part, text in given.items() if text}
    visit_command(
        interaction,
        (lambda visit: explorer.become(visit, answers))
        if answers
        else explorer.show_character.step,
    )


@app_commands.command(name="profile")
@app_commands.describe(player="Whose profile; yours if left out")
async def show_profile(interaction: Interaction, player: discord.User | None = None) -> None:
    """See your progress, or a friend's in this server."""
    visit_command(
        interaction, lambda visit: explorer.profile_of(visit, user_of(player or interaction.user))
    )


@app_commands.command()
async def restart(interaction: Interaction) -> None:
    """Begin again. It asks first."""
    visit_command(interaction, explorer.ask_restart.step)


@app_commands.command(name="quit")
async def goodbye(interaction: Interaction) -> None:
    """Say goodbye. Progress stays."""
    visit_command(interaction, explorer.goodbye)
