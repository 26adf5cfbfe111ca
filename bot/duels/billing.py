"""How each mode is announced."""

from dataclasses import dataclass

from bot.fights import story_cards
from game.duels.model import Duel, Mode


@dataclass(frozen=True)
class Billing:
    icon: str
    title: str
    event: str
    pitch: str


BILLINGS = {
    Mode.COMBAT: Billing("⚔️", "Creature combat", "combat", "Your best gear against theirs."),
    Mode.JOUST: Billing("🏇", "Joust", "a joust", "Pick a weapon in secret. One hit unhorses."),
    Mode.TACTICS: Billing(
        "🧠", "Tactics", "tactics", "Even figures. Outguess their stance every three rounds."
    ),
    Mode.GRAND_JOUST: Billing(
        "🏰", "Grand joust", "a grand joust", "Pick a weapon and a build. Hits can be ridden out."
    ),
}
MODES = tuple(BILLINGS)
"""Controls name a mode by its position here, so add new ones at the end."""


def title(duel: Duel) -> str:
    billing = BILLINGS[duel.mode]
    return story_cards.title(billing.icon, billing.title + " practice" * duel.is_practice)
