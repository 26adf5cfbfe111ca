"""Creature combat: nothing to pick, so it is fought as soon as it is accepted."""

from dataclasses import replace

from game.dice import Dice
from game.duels.contest import AnyContest
from game.duels.modes.protocol import DuelMode
from game.fights.combat import fight_after_coin_toss
from game.fights.odds import combat_odds


class CombatMode(DuelMode):
    number = 0
    icon, title, event = "⚔️", "Creature combat", "combat"
    pitch = "Your best gear against theirs."
    explanation = (
        "A coin says who strikes first, and the dice do the rest.",
        "A roll up to your skill must reach their armor class. Strength and your weapon set the "
        "damage.",
    )
    uses_gear = True

    def match(self, duel: AnyContest) -> AnyContest:
        return replace(duel, odds=combat_odds(duel.creatures, opener=None))

    def resolve(self, duel: AnyContest, dice: Dice) -> AnyContest:
        return replace(duel, fight=fight_after_coin_toss(duel.creatures, dice))
