"""The buttons that only some kinds of duel have."""

from discord import ButtonStyle

from bot.features.duels.analysis import open_analysis
from bot.features.duels.planning import plan_button
from bot.features.duels.practice import open_knights, try_button
from bot.features.duels.stored import StoredDuel
from bot.ui.cards import Component
from bot.ui.controls import button


def while_open(record: StoredDuel) -> list[Component | None]:
    """For a challenge, and beside each pick."""
    return [plan_button(record.id) if record.duel.rules.takes_plans else None]


def on_replay(record: StoredDuel) -> list[Component | None]:
    duel = record.duel
    analysis = button("Analysis", open_analysis(record.id), emoji="📈")
    return [analysis if duel.rules.has_analysis and duel.fight else None]


def when_fought(record: StoredDuel) -> list[Component | None]:
    duel, onward = record.duel, None
    if duel.match and duel.match.after(duel.winning_side).is_won:
        onward = button("Who is next?", open_knights(duel.mode), style=ButtonStyle.success)
    elif duel.rules.leads_to and any(side.is_debutant for side in duel.sides):
        onward = try_button(duel.rules.leads_to)
    return [onward, *on_replay(record)]
