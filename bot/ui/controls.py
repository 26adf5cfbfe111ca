"""Buttons and menus that keep no state in memory, so they work after any restart.

A control's id is "grue:<act>:<number>:...". The numbers are its handler's arguments, and a menu
adds the chosen number at the end.
"""

import re
from collections.abc import Iterable
from typing import Any, Self

import discord
from discord import ButtonStyle, ui

from bot.ui.acts import Act
from bot.ui.markup import shorten
from bot.ui.request import Interaction, Route, answer
from game.errors import Refusal

MOST_BUTTONS = 5
MOST_OPTIONS = 25


class Control(
    ui.DynamicItem[ui.Item[Any]], template=r"grue:(?P<act>[a-z-]+)(?P<numbers>(?::[0-9]+)*)"
):
    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        chosen = getattr(self.item, "values", [])
        choices = [int(value) if isinstance(value, str) else value for value in chosen]
        dispatch(interaction, self.custom_id, *choices)


def dispatch(interaction: Interaction, custom_id: str, *given: object) -> None:
    _, act, *numbers = custom_id.split(":")
    route = interaction.client.routes.get(act, Route(_unknown))
    answer(
        interaction, lambda request: route.handler(request, *map(int, numbers), *given), route.opens
    )


async def _unknown(*_: object) -> None:
    raise Refusal("That control is from another version of the game. Type /look to carry on.")


def button(
    label: str,
    act: Act,
    *numbers: int,
    emoji: str | None = None,
    style: ButtonStyle = ButtonStyle.secondary,
    disabled: bool = False,
) -> Control:
    return Control(
        ui.Button(
            label=shorten(label, 80),
            custom_id=control_id(act, numbers),
            emoji=emoji,
            style=style,
            disabled=disabled,
        )
    )


def option(number: int, label: str, description: str = "") -> discord.SelectOption:
    return discord.SelectOption(
        label=shorten(label, 100), value=str(number), description=shorten(description, 100) or None
    )


def menu(prompt: str, options: Iterable[discord.SelectOption], act: Act, *numbers: int) -> Control:
    return Control(
        ui.Select(placeholder=prompt, options=list(options), custom_id=control_id(act, numbers))
    )


def user_menu(prompt: str, act: Act, *numbers: int) -> Control:
    return Control(ui.UserSelect(placeholder=prompt, custom_id=control_id(act, numbers)))


def channel_menu(prompt: str, act: Act, chosen: Iterable[int]) -> Control:
    kinds = discord.ChannelType
    return Control(
        ui.ChannelSelect(
            placeholder=prompt,
            custom_id=control_id(act, ()),
            channel_types=[kinds.text, kinds.news, kinds.voice, kinds.forum],
            min_values=0,
            max_values=MOST_OPTIONS,
            default_values=[discord.Object(channel) for channel in chosen],
        )
    )


def control_id(act: Act, numbers: Iterable[int]) -> str:
    return ":".join(["grue", act, *map(str, numbers)])
