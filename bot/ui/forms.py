"""Forms that, like controls, keep nothing in memory: one left open survives a restart."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import discord
from discord import ui

from bot.ui.controls import Press
from bot.ui.markup import shorten

Answers = dict[str, str]
Field = ui.Label[ui.Modal]


def form(title: str, fields: Sequence[Field], press: Press) -> ui.Modal:
    """Its action finds what was typed in `request.answers`, by field name."""
    modal = ui.Modal(title=title, custom_id=press.fresh_id())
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


def choice_field(name: str, label: str, value: str, choices: Mapping[str, str]) -> Field:
    """Takes each choice's label by its value, which is the same in every language."""
    options = [
        discord.SelectOption(label=shorten(shown, 100), value=choice, default=choice == value)
        for choice, shown in choices.items()
    ]
    return ui.Label(text=label, component=ui.Select(custom_id=name, options=options))


def answers_in(components: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    for part in components:
        if "component" in part:
            yield from answers_in([part["component"]])
        elif "custom_id" in part:
            yield part["custom_id"], part.get("value") or "".join(part.get("values") or ())
