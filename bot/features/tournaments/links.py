"""The buttons that lead from card to card. They are spelt out, since the actions draw cards."""

from discord import ButtonStyle

from bot.features.tournaments.stored import StoredTournament
from bot.ui.cards import Component
from bot.ui.controls import Press, button


def to(action: str, *numbers: int) -> Press:
    return Press(f"tournament-{action}", numbers)


def back(any_id: int, label: str = "Back") -> Component:
    return button(label, to("home", any_id))


def from_afar(any_id: int, label: str = "My bout") -> Component:
    """For a message that must stay as it is."""
    return button(label, to("open", any_id), style=ButtonStyle.primary)


def join(record: StoredTournament, *, opens_a_seat: bool = False) -> Component:
    press = to("join-live" if opens_a_seat else "join", record.id)
    return button("Join", press, style=ButtonStyle.success)


def start(record: StoredTournament, *, opens_a_seat: bool = False) -> Component:
    press = to("start-live" if opens_a_seat else "start", record.id)
    return button("Start", press, style=ButtonStyle.primary)


def leave(record: StoredTournament) -> Component:
    return button("Leave", to("leave", record.id, 0))


def cancel(record: StoredTournament) -> Component:
    return button("Cancel", to("cancel", record.id, 0))


def rules(record: StoredTournament) -> Component:
    return button("Rules", to("rules", record.id))


def predict(record: StoredTournament) -> Component:
    return button("Predict", to("predictions", record.id))


def replays(record: StoredTournament) -> Component | None:
    tournament = record.tournament
    has_any = any(map(tournament.is_public, tournament.bouts))
    return button("Replays", to("results", record.id, 0)) if has_any else None


def standing_orders(record: StoredTournament) -> Component | None:
    has_picks = record.tournament.mode.rules.subjects
    return button("Standing orders", to("standing", record.id)) if has_picks else None
