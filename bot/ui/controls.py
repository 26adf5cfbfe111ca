"""Buttons and menus that keep no state in memory, so they work after any restart."""

import operator
import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, ParamSpec

from discord import ButtonStyle, ChannelType, ComponentType
from msgspec import Struct

from bot.ui.cards import Component
from bot.ui.markup import shorten

P = ParamSpec("P")

MOST_BUTTONS = 5
MOST_OPTIONS = 25


class Press(Struct, frozen=True):
    """What a control does: an action's name, and its arguments as numbers."""

    action: str
    numbers: tuple[int, ...]

    @property
    def id(self) -> str:
        return ":".join(["grue", self.action, *map(str, self.numbers)])

    def fresh_id(self) -> str:
        """For what a Discord app remembers by id: a form's text, and a menu's choice."""
        return f"{self.id}#{secrets.token_hex(4)}"


class Control(Generic[P]):
    """An action's name, and the types of its arguments. Calling it gives a press.

    Where the action has defaults, a second control of the same name may leave those out.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self.encode: Callable[[Sequence[Any], Mapping[str, Any]], tuple[int, ...]] = _as_numbers
        """Its action replaces this, to number other values as its signature says."""

    def __call__(self, *values: P.args, **named: P.kwargs) -> Press:
        return Press(self.name, self.encode(values, named))


def _as_numbers(values: Sequence[Any], _: Mapping[str, Any]) -> tuple[int, ...]:
    return tuple(map(operator.index, values))


class Option(Struct, frozen=True):
    label: str
    press: Press
    description: str = ""
    chosen: bool = False


def button(
    label: str,
    press: Press,
    *,
    emoji: str | None = None,
    style: ButtonStyle = ButtonStyle.secondary,
    disabled: bool = False,
) -> Component:
    made: Component = {
        "type": ComponentType.button.value,
        "custom_id": press.id,
        "label": shorten(label, 80),
        "style": style.value,
    }
    if emoji:
        made["emoji"] = {"name": emoji}
    if disabled:
        made["disabled"] = True
    return made


def plain(made: Component) -> Component:
    """For a grid of buttons from several features, which must look alike and fit three abreast."""
    kept = {key: value for key, value in made.items() if key != "emoji"}
    return kept if "url" in made else kept | {"style": ButtonStyle.secondary.value}


def link(label: str, url: str) -> Component:
    style = ButtonStyle.link.value
    return {"type": ComponentType.button.value, "style": style, "label": label, "url": url}


def menu(prompt: str, options: Iterable[Option]) -> Component | None:
    """Their presses may differ only in the last number, which is all that an option can hold."""
    listed = list(options)
    if not listed:
        return None
    (shared,) = {Press(each.press.action, each.press.numbers[:-1]) for each in listed}
    return _control(
        ComponentType.select, shared.id, placeholder=prompt, options=list(map(_option, listed))
    )


def user_menu(prompt: str, press: Press) -> Component:
    return _control(ComponentType.user_select, press.fresh_id(), placeholder=prompt)


def channel_menu(prompt: str, press: Press, chosen: Iterable[int]) -> Component:
    kinds = (ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.forum)
    return _control(
        ComponentType.channel_select,
        press.id,
        placeholder=prompt,
        channel_types=[kind.value for kind in kinds],
        required=False,
        min_values=0,
        max_values=MOST_OPTIONS,
        default_values=[{"id": str(channel), "type": "channel"} for channel in chosen],
    )


def _option(option: Option) -> Component:
    made = {
        "label": shorten(option.label, 100),
        "value": str(option.press.numbers[-1]),
        "default": option.chosen,
    }
    return made | {"description": shorten(option.description, 100)} if option.description else made


def _control(kind: ComponentType, custom_id: str, **fields: object) -> Component:
    return {"type": kind.value, "custom_id": custom_id, **fields}
