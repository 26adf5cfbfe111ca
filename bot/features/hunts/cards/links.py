"""Buttons that several cards share. Actions are given by name, since they import the cards."""

from discord import ButtonStyle

from bot.ui.cards import Component
from bot.ui.controls import Press, button

ICON = "🐉"


def press(action: str, *numbers: int) -> Press:
    return Press(action, tuple(map(int, numbers)))


def to_camp(hunt_id: int, label: str = "Back") -> Component:
    return button(label, press("hunt-camp", hunt_id))


def to_this_week(*, in_private: bool = False, label: str = "The hunt") -> Component:
    action = "hunt-join" if in_private else "hunt"
    return button(label, press(action), emoji=ICON, style=ButtonStyle.primary)


def to_notes(hunt_id: int) -> Component:
    return button("Notes", press("hunt-notes", hunt_id), emoji="📓")


def to_tale(hunt_id: int, label: str = "The tale") -> Component:
    return button(label, press("hunt-tale", hunt_id), emoji="📜")


def to_trophies() -> Component:
    return button("Trophies", press("hunt-trophies"), emoji="🏆")
