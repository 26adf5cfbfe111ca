"""Tactics: creature combat in exchanges, each fought in the stances that were picked for it."""

from dataclasses import replace
from enum import StrEnum

from msgspec import Struct, structs

from game.dice import Dice
from game.fights.combat import MOST_ROUNDS, Attack, Combat, Creature, fight
from game.language.speech import say_as, to_say_as

ROUNDS_AN_EXCHANGE = 3


class Stance(StrEnum):
    RECKLESS = "reckless"
    GUARDED = "guarded"
    PRECISE = "precise"

    @property
    def label(self) -> str:
        return say_as(*_LABELS[self])

    @property
    def loses_to(self) -> "Stance":
        return STANCES[(STANCES.index(self) + 1) % len(STANCES)]

    @property
    def beats(self) -> "Stance":
        return self.loses_to.loses_to


STANCES = tuple(Stance)
_LABELS = {
    # Translators: one of three stances in a fight, and a button: three share a phone's width. It
    # must suit a fighter of any gender. Sentences can bend it.
    Stance.RECKLESS: to_say_as("stance", "reckless"),
    Stance.GUARDED: to_say_as("stance", "guarded"),
    Stance.PRECISE: to_say_as("stance", "precise"),
}
CHANGES = {
    Stance.RECKLESS: (+3, -3, -2),
    Stance.GUARDED: (-5, +1, +3),
    Stance.PRECISE: (+1, +10, -4),
}
"""To strength, skill and armor class."""

Stances = tuple[Stance | None, Stance | None]


class Exchange(Struct, frozen=True):
    stances: Stances
    rounds: tuple[tuple[Attack, ...], ...]


class Tactics(Struct, frozen=True, tag_field="kind", tag="tactics"):
    creatures: tuple[Creature, Creature]
    opener: int
    exchanges: tuple[Exchange, ...] = ()
    winner: int | None = None

    @property
    def rounds(self) -> tuple[tuple[Attack, ...], ...]:
        return tuple(attacks for exchange in self.exchanges for attacks in exchange.rounds)

    @property
    def over(self) -> bool:
        return self.winner is not None or len(self.rounds) >= MOST_ROUNDS

    def hit_points(self, side: int) -> int:
        blows = (a.damage or 0 for attacks in self.rounds for a in attacks if a.side != side)
        return self.creatures[side].hit_points - sum(blows)

    def as_combat(self) -> Combat:
        return Combat(self.creatures, self.opener, self.rounds, self.winner)


def in_stance(creature: Creature, stance: Stance | None) -> Creature:
    strength, skill, armor_class = CHANGES[stance] if stance else (0, 0, 0)
    return replace(
        creature,
        strength=creature.strength + strength,
        skill=creature.skill + skill,
        armor_class=creature.armor_class + armor_class,
    )


def exchange(tactics: Tactics, stances: Stances, dice: Dice) -> Tactics:
    first, second = (
        replace(in_stance(creature, stances[side]), hit_points=tactics.hit_points(side))
        for side, creature in enumerate(tactics.creatures)
    )
    rounds = min(ROUNDS_AN_EXCHANGE, MOST_ROUNDS - len(tactics.rounds))
    fought = fight((first, second), dice, tactics.opener, most_rounds=rounds)
    exchanges = (*tactics.exchanges, Exchange(stances, fought.rounds))
    return structs.replace(tactics, exchanges=exchanges, winner=fought.winner)
