"""The buttons that only some kinds of duel have."""

from bot.features.duels.analysis import open_analysis
from bot.features.duels.stored import StoredDuel
from bot.ui.cards import Component
from bot.ui.controls import button


def while_open(record: StoredDuel) -> list[Component | None]:
    """For a challenge, and beside each pick."""
    return []


def on_replay(record: StoredDuel) -> list[Component | None]:
    duel = record.duel
    analysis = button("Analysis", open_analysis(record.id), emoji="📈")
    return [analysis if duel.rules.has_analysis and duel.fight else None]


def when_fought(record: StoredDuel) -> list[Component | None]:
    return on_replay(record)
