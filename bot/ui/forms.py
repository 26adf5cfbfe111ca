"""Forms that, like controls, keep nothing in memory: one left open survives a restart."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import discord
from discord import ui

from bot.ui.acts import Act
from bot.ui.controls import control_id, dispatch
from bot.ui.request import Interaction

Answers = dict[str, str]
Field = ui.Label[ui.Modal]


def form(title: str, fields: Sequence[Field], act: Act, *numbers: int) -> ui.Modal:
    """Its handler gets the numbers, and then the answers by field name."""
    modal = ui.Modal(title=title, custom_id=control_id(act, numbers))
    for field in fields:
        modal.add_item(field)
    modal.stop()
    return modal


def text_field(
    name: str,
    label: str,
    value: str,
    longest: int,
    *,
    hint: str | None = None,
    example: str | None = None,
    required: bool = False,
) -> Field:
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=name,
        default=value or None,
        placeholder=example,
        max_length=longest,
        required=required,
        style=discord.TextStyle.paragraph if longest > 100 else discord.TextStyle.short,
    )
    return ui.Label(text=label, description=hint, component=box)


def choice_field(name: str, label: str, value: str, choices: Sequence[str]) -> Field:
    options = [discord.SelectOption(label=choice, default=choice == value) for choice in choices]
    return ui.Label(text=label, component=ui.Select(custom_id=name, options=options))


def dispatch_form(interaction: Interaction) -> None:
    data: Mapping[str, Any] = interaction.data or {}
    dispatch(interaction, data["custom_id"], dict(_answers(data["components"])))


def _answers(components: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    for part in components:
        if "component" in part:
            yield from _answers([part["component"]])
        elif "custom_id" in part:
            yield part["custom_id"], part.get("value") or "".join(part.get("values") or ())
