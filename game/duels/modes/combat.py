"""Creature combat: nothing to pick, so it is fought as soon as it is accepted."""

from dataclasses import replace

from game.dice import Dice
from game.duels.contest import AnyContest
from game.duels.modes.protocol import DuelMode
from game.fights.combat import fight_after_coin_toss
from game.fights.odds import combat_odds
from game.language.speech import say, say_as


class CombatMode(DuelMode):
    number = 0
    icon = "⚔️"
    uses_gear = True

    @property
    def title(self) -> str:
        return say_as("kind of duel", "Creature combat")

    @property
    def event(self) -> str:
        # Translators: a name that sentences bend: "a challenge to ...", "your move in ...".
        return say_as("kind of duel", "combat")

    @property
    def pitch(self) -> str:
        # Translators: at most 100 letters.
        return say("Your best gear against theirs.")

    @property
    def explanation(self) -> tuple[str, ...]:
        return (
            say("A coin says who strikes first, and the dice do the rest."),
            say(
                "A roll up to your skill must reach their armor class. "
                "Strength and your weapon set the damage."
            ),
        )

    def match(self, duel: AnyContest) -> AnyContest:
        return replace(duel, odds=combat_odds(duel.creatures, opener=None))

    def resolve(self, duel: AnyContest, dice: Dice) -> AnyContest:
        return replace(duel, fight=fight_after_coin_toss(duel.creatures, dice))
