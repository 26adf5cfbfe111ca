"""Exactly what a duel's picture shows, as a value to cache it by."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.language.speech import say_as

COLOURS = ("blue", "red")
"""Of the left side and the right."""


def colour_label(side: int) -> str:
    return say_as("side", "red") if side else say_as("side", "blue")


class Side(Struct, frozen=True):
    weapon: str | None
    """In combat, a sprite's name or None for bare hands. In a joust, a lance's name or None
    while it is secret."""
    monster: tuple[str, str | None] | None = None
    """The sprite and colour of a monster that fights in place of an explorer."""
    weapon_colour: str | None = None


class DuelView(Struct, frozen=True):
    kind: Literal["combat", "joust"]
    sides: tuple[Side, Side]
    outcome: int | Literal["draw"] | None = None
    """The winner, 0 or 1. None until the end."""

    @property
    def winner(self) -> int | None:
        return self.outcome if isinstance(self.outcome, int) else None

    def won_by(self, winner: int | None) -> "DuelView":
        return replace(self, outcome="draw" if winner is None else winner)

    def pose(self, side: int) -> Literal["ready", "cheering", "down"]:
        if self.outcome == "draw":
            # A joust is drawn when both are out, and a combat when neither can fell the other.
            return "down" if self.kind == "joust" else "ready"
        return "ready" if self.outcome is None else "cheering" if side == self.winner else "down"


def combat_view(sides: tuple[Side, Side], winner: int | None, *, over: bool) -> DuelView:
    view = DuelView("combat", sides)
    return view.won_by(winner) if over else view
