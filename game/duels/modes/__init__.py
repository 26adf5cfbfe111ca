"""The kinds of duel. Each is one module, and this is the only list of them."""

from collections.abc import Mapping

from game.duels.model import Mode
from game.duels.modes._combat import CombatMode
from game.duels.modes._grand_joust import GrandJoustMode
from game.duels.modes._joust import JoustMode
from game.duels.modes._tactics import TacticsMode
from game.duels.modes._tilt import TiltMode
from game.duels.modes.protocol import DuelMode

MODES: Mapping[Mode, DuelMode] = {
    Mode.COMBAT: CombatMode(),
    Mode.JOUST: JoustMode(),
    Mode.TACTICS: TacticsMode(),
    Mode.GRAND_JOUST: GrandJoustMode(),
    Mode.TILT: TiltMode(),
}

CHOOSABLE = tuple(mode for mode in MODES if mode is not Mode.TACTICS)
"""For a new duel or tournament. Tactics is retired: it replays, and one under way is fought out."""


def or_successor(mode: Mode) -> Mode:
    """Whatever still asks for tactics gets the tilt."""
    return mode if mode in CHOOSABLE else Mode.TILT
