"""Buttons and menus that keep no state in memory, so they work after any restart.

A control's id is "grue:<act>:<number>:...". The numbers are its handler's arguments, and a menu
adds the chosen number at the end.
"""

import re
from collections.abc import Iterable
from typing import Any, Self

import discord
from discord import ButtonStyle, ChannelType, ComponentType, ui

from bot.ui.acts import Act
from bot.ui.cards import Component
from bot.ui.markup import shorten
from bot.ui.request import Interaction, Route, answer
from game.errors import Refusal

MOST_BUTTONS = 5
MOST_OPTIONS = 25


class Control(
    ui.DynamicItem[ui.Item[Any]], template=r"grue:(?P<act>[a-z-]+)(?P<numbers>(?::[0-9]+)*)"
):
    """Receives every press."""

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
) -> Component:
    made = _control(ComponentType.button, act, numbers, label=shorten(label, 80), style=style.value)
    if emoji:
        made["emoji"] = {"name": emoji}
    if disabled:
        made["disabled"] = True
    return made


def link(label: str, url: str) -> Component:
    style = ButtonStyle.link.value
    return {"type": ComponentType.button.value, "style": style, "label": label, "url": url}


def option(number: int, label: str, description: str = "", *, chosen: bool = False) -> Component:
    made = {"label": shorten(label, 100), "value": str(number), "default": chosen}
    return made | {"description": shorten(description, 100)} if description else made


def menu(prompt: str, options: Iterable[Component], act: Act, *numbers: int) -> Component:
    return _control(ComponentType.select, act, numbers, placeholder=prompt, options=list(options))


def user_menu(prompt: str, act: Act, *numbers: int) -> Component:
    return _control(ComponentType.user_select, act, numbers, placeholder=prompt)


def channel_menu(prompt: str, act: Act, chosen: Iterable[int]) -> Component:
    kinds = (ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.forum)
    return _control(
        ComponentType.channel_select,
        act,
        (),
        placeholder=prompt,
        channel_types=[kind.value for kind in kinds],
        min_values=0,
        max_values=MOST_OPTIONS,
        default_values=[{"id": str(channel), "type": "channel"} for channel in chosen],
    )


def _control(kind: ComponentType, act: Act, numbers: Iterable[int], **fields: object) -> Component:
    return {"type": kind.value, "custom_id": control_id(act, numbers), **fields}


def control_id(act: Act, numbers: Iterable[int]) -> str:
    return ":".join(["grue", act, *map(str, numbers)])
