"""Buttons and menus that keep no state in memory, so they work after any restart.

A control's id is "grue:<act>:<number>:...". The numbers are its handler's arguments, and a menu
adds the chosen number at the end.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Self

import discord
from discord import ButtonStyle, ui

from bot.ui.markup import shorten
from bot.ui.request import Interaction, Route, answer
from game.errors import Refusal

MOST_BUTTONS = 5
MOST_OPTIONS = 25


class Act(StrEnum):
    """These live on in old messages: never rename one, or change what its numbers mean."""

    LOOK = "look"
    JOIN = "join"
    BACKPACK = "backpack"
    HELP = "help"
    SHARE = "share"
    EXITS = "exits"
    GO = "go"
    GRAB = "grab"
    SWAP = "swap"
    DROP_CHOSEN = "drop-chosen"
    GRAB_CHOSEN = "grab-chosen"
    PLATE = "plate"
    THINGS = "things"
    EXAMINE = "examine"
    TALK = "talk"
    SIZE_UP = "size-up"
    FIGHT = "fight"
    BOUT_RESULT = "bout-result"
    BOUT_LOG = "bout-log"
    MAP = "map"
    TRAVEL = "travel"
    PROFILE = "profile"
    CHARACTER = "character"
    CHARACTER_FORM = "character-form"
    BECOME = "become"
    ASK_RESTART = "ask-restart"
    RESTART = "restart"
    RIVALS = "rivals"
    CHALLENGE = "challenge"
    CHALLENGE_ANYBODY = "challenge-anybody"
    ACCEPT = "accept"
    DECLINE = "decline"
    WITHDRAW = "withdraw"
    PICK = "pick"
    PICK_BUILD = "pick-build"
    PICK_STANCE = "pick-stance"
    REFRESH = "refresh"
    RESULT = "result"
    LOG = "log"
    LOG_PAGE = "log-page"
    REMATCH = "rematch"
    KNIGHTS = "knights"
    PRACTISE = "practise"
    PRACTISE_AGAIN = "practise-again"
    LADDER = "ladder"
    REPLAYS = "replays"
    REPLAY = "replay"
    SKIP_REPLAY = "skip-replay"


Target = tuple[Act, *tuple[int, ...]]
"""An act, and the numbers that go before the one that a control adds."""


class Control(
    ui.DynamicItem[ui.Item[Any]], template=r"grue:(?P<act>[a-z-]+)(?P<numbers>(?::[0-9]+)*)"
):
    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        chosen = self.item.values if isinstance(self.item, ui.Select | ui.UserSelect) else []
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


def control_id(act: Act, numbers: Iterable[int]) -> str:
    return ":".join(["grue", act, *map(str, numbers)])
