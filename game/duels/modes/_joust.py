"""The joust: one secret weapon each, and then the dice."""

from dataclasses import replace
from typing import Any, ClassVar

from game.dice import Dice
from game.duels.model import Duel, Picks, with_side
from game.duels.modes.protocol import Choice, DuelMode, Question, made
from game.duels.roster import PracticeKnight, usually
from game.fights.combat import Creature
from game.fights.joust import DUEL_STAMINA, Knight, Lance, joust
from game.fights.odds import joust_odds
from game.fights.story import Fight, lance_figures
from game.fights.views import DuelView, Side
from game.words import counted


class JoustMode(DuelMode):
    number = 1
    icon, title, event = "🏇", "Joust", "a joust"
    pitch = "Pick a weapon in secret. One hit unhorses."
    briefing = (
        f"You have {DUEL_STAMINA} stamina. Unhorse your rival before it runs out, or outlast them."
    )
    subjects: ClassVar[tuple[str, ...]] = ("weapon",)
    uses_armoury = True
    uses_characters = False

    def questions(self, duel: Duel) -> tuple[Question, ...]:
        choices = tuple(Choice(each, each.name, self._figures(each)) for each in duel.armoury)
        return (Question("weapon", choices, "take the {}", "taken the {}"),)

    def habit(self, knight: PracticeKnight, duel: Duel, dice: Dice, side: int = 1) -> Picks:
        weapons = sorted(duel.armoury, key=lambda weapon: weapon.hit_chance)
        return Picks(usually(weapons[round(knight.lance * (len(weapons) - 1))], weapons, dice))

    def shown(self, fight: Any, side: int) -> tuple[str, ...]:  # noqa: ANN401
        return (fight.knights[side].weapon.name,)

    def resolve(self, duel: Duel, dice: Dice) -> Duel:
        knights = self._knights(duel)
        return replace(duel, fight=joust(knights, dice), odds=joust_odds(knights))

    def view(self, duel: Duel) -> DuelView:
        # Lances come from the fight, so no pick can show before it.
        knights = getattr(duel.fight, "knights", None)
        first, second = (Side(knights[side].weapon.name if knights else None) for side in (0, 1))
        return DuelView("joust", (first, second))

    def recast(self, fight: Any, side: int, creature: Creature) -> Fight:  # noqa: ANN401
        knight = replace(fight.knights[side], name=creature.name)
        recast: Fight = replace(fight, knights=with_side(fight.knights, side, knight))
        return recast

    def _knights(self, duel: Duel) -> tuple[Knight, Knight]:
        first, second = (
            Knight(side.name, DUEL_STAMINA, made(side.picks.weapon)) for side in duel.sides
        )
        return first, second

    def _figures(self, weapon: Lance) -> str:
        lasts = counted(weapon.rounds_from(DUEL_STAMINA), "round")
        return f"{lance_figures(weapon)}, lasts {lasts}"
