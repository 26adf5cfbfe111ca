"""Autocomplete for any option that takes a number or a name."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from discord import app_commands

from bot.core.app import Interaction
from bot.core.request import SECONDS_BEFORE_DEFERRING
from bot.logs import report_bug
from bot.store import explorers
from bot.ui.controls import MOST_OPTIONS
from bot.ui.markup import shorten
from game.choosing import Menu, is_numbered
from game.exploring.arrival import arrive
from game.exploring.scene import Scene

Typed = app_commands.Range[str, 1, 200]
Choices = list[app_commands.Choice[str]]


def suggesting(
    menu_in: Callable[[Scene], Menu],
) -> Callable[[Interaction, str], Coroutine[Any, Any, Choices]]:
    async def suggest(interaction: Interaction, typed: str) -> Choices:
        app = interaction.client.app
        try:
            # Suggestions cannot be deferred, so a slow database means none.
            async with (
                asyncio.timeout(SECONDS_BEFORE_DEFERRING),
                app.store.transaction() as transaction,
            ):
                explorer = await explorers.peek(transaction, interaction.user.id)
            menu = menu_in(arrive(app.world, explorer).scene)
            # One lint stands for all, unless another is asked for by its number.
            offered = menu.numbers if is_numbered(typed) else menu.distinct
            numbers = [number for number in menu.suggest(typed) if number in offered]
            return [_choice(menu, number) for number in numbers[:MOST_OPTIONS]]
        except TimeoutError:
            return []
        except Exception as error:
            report_bug("autocomplete", error)
            return []

    return suggest


def _choice(menu: Menu, number: int) -> app_commands.Choice[str]:
    value = f"[{number}] {menu.options[number - 1].name}"
    return app_commands.Choice(
        name=shorten(menu.line(number), 100),
        value=value if shorten(value, 100) == value else str(number),
    )
