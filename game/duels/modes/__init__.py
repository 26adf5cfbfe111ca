"""The kinds of duel. Each is one module, and this is the only list of them."""

from collections.abc import Mapping
from enum import StrEnum

from game.duels.modes.combat import CombatMode
from game.duels.modes.grand_joust import GrandJoustMode
from game.duels.modes.joust import JoustMode
from game.duels.modes.protocol import DuelMode
from game.duels.modes.tactics import TacticsMode
from game.duels.modes.tilt import TiltMode


class Mode(StrEnum):
    COMBAT = "combat"
    JOUST = "joust"
    TACTICS = "tactics"
    GRAND_JOUST = "grand-joust"
    TILT = "tilt"

    @property
    def rules(self) -> DuelMode:
        return _RULES[self]

    @property
    def sequel(self) -> "Mode | None":
        """What is offered to a player who has just fought their first."""
        return Mode.TILT if self is Mode.COMBAT else None


_RULES: Mapping[Mode, DuelMode] = {
    Mode.COMBAT: CombatMode(),
    Mode.JOUST: JoustMode(),
    Mode.TACTICS: TacticsMode(),
    Mode.GRAND_JOUST: GrandJoustMode(),
    Mode.TILT: TiltMode(),
}

CHOOSABLE = tuple(mode for mode in Mode if mode is not Mode.TACTICS)
"""For a new duel or tournament. Tactics is retired: it replays, and one under way is fought out."""


def or_successor(mode: Mode) -> Mode:
    """Whatever still asks for tactics gets the tilt."""
    return mode if mode in CHOOSABLE else Mode.TILT
