"""The buttons that lead from card to card. They are spelt out, since the actions draw cards."""

from discord import ButtonStyle

from bot.features.tournaments.store import View
from bot.ui.cards import Component
from bot.ui.controls import Press, button
from game.tournaments.model import Format
from game.tournaments.telling import FORMAT_NAMES

FORMAT_NUMBERS = {Format.LEAGUE: 0, Format.KNOCKOUT: 1}


def to(action: str, *numbers: int) -> Press:
    return Press(f"tournament-{action}", numbers)


def back(any_id: int, label: str = "Back") -> Component:
    return button(label, to("home", any_id))


def from_afar(any_id: int, label: str = "My bout") -> Component:
    """For a message that must stay as it is."""
    return button(label, to("open", any_id), style=ButtonStyle.primary)


def new(kind: Format) -> Component:
    return button(f"New {FORMAT_NAMES[kind]}", to("new", FORMAT_NUMBERS[kind]))


def join(view: View) -> Component:
    return button("Join", to("join", view.id), style=ButtonStyle.success)


def start(view: View) -> Component:
    return button("Start", to("start", view.id), style=ButtonStyle.primary)


def plan(view: View) -> Component:
    return button("Plan", to("open-plan", view.id), emoji="🔏", style=ButtonStyle.primary)


def leave(view: View) -> Component:
    return button("Leave", to("leave", view.id, 0))


def cancel(view: View) -> Component:
    return button("Cancel", to("cancel", view.id, 0))


def rules(view: View) -> Component:
    return button("Rules", to("rules", view.id))


def predict(view: View) -> Component:
    return button("Predict", to("predictions", view.id))


def replays(view: View) -> Component | None:
    has_any = any(map(view.tournament.is_public, view.tournament.bouts))
    return button("Replays", to("results", view.id, 0)) if has_any else None
