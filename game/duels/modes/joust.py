"""The joust: one secret weapon each, and then the dice."""

from dataclasses import replace
from typing import Any, ClassVar

from msgspec import structs

from game.dice import Dice
from game.duels.contest import AnyContest, Contest, Fight, Picks, with_side
from game.duels.modes.protocol import DuelMode, PickAnswer, PickQuestion, made
from game.duels.roster import PracticeKnight, usually
from game.fights.combat import Creature
from game.fights.joust import DUEL_STAMINA, Knight, Lance, joust
from game.fights.odds import joust_odds
from game.fights.story import lance_figures
from game.fights.views import DuelView, Side
from game.language.speech import say, say_as, to_say


class JoustMode(DuelMode):
    number = 1
    icon = "🏇"
    subjects: ClassVar[tuple[str, ...]] = ("weapon",)
    uses_armoury = True
    uses_characters = False

    @property
    def title(self) -> str:
        return say_as("kind of duel", "Joust")

    @property
    def event(self) -> str:
        # Translators: a name that sentences bend: "a challenge to ...", "your move in ...".
        return say_as("kind of duel", "a joust")

    @property
    def pitch(self) -> str:
        # Translators: at most 100 letters.
        return say("Pick a weapon in secret. One hit unhorses.")

    @property
    def briefing(self) -> str:
        return say("A weapon that hits more often tires you sooner.")

    @property
    def explanation(self) -> tuple[str, ...]:
        return (
            say(
                "You have {stamina} stamina, and pay your weapon's cost each round.",
                stamina=DUEL_STAMINA,
            ),
            say("Unhorse your rival before it runs out, or outlast them."),
        )

    def questions(self, duel: Contest) -> tuple[PickQuestion, ...]:
        weapon = PickQuestion(
            "weapon",
            # Translators: a name that sentences bend, as in "Pick your weapon".
            say_as("secret pick", "weapon"),
            tuple(PickAnswer(each, each.label, self._figures(each)) for each in duel.armoury),
            # Translators: here and in the next, the choice is a weapon.
            to_say("You take the {choice}."),
            to_say("You have already taken the {choice}."),
        )
        return (weapon,)

    def habit(self, knight: PracticeKnight, duel: Contest, dice: Dice, side: int) -> Picks:
        weapons = sorted(duel.armoury, key=lambda weapon: weapon.hit_chance)
        return Picks(usually(weapons[round(knight.lance * (len(weapons) - 1))], weapons, dice))

    def shown(self, fight: Any, side: int) -> tuple[str, ...]:  # noqa: ANN401
        return (fight.knights[side].weapon.name,)

    def resolve(self, duel: AnyContest, dice: Dice) -> AnyContest:
        knights = self._knights(duel)
        return replace(duel, fight=joust(knights, dice), odds=joust_odds(knights))

    def view(self, duel: Contest) -> DuelView:
        # Lances come from the fight, so no pick can show before it.
        knights = getattr(duel.fight, "knights", None)
        first, second = (Side(knights[side].weapon.name if knights else None) for side in (0, 1))
        return DuelView("joust", (first, second))

    def recast(self, fight: Any, side: int, creature: Creature) -> Fight:  # noqa: ANN401
        knight = structs.replace(fight.knights[side], name=creature.name)
        recast: Fight = structs.replace(fight, knights=with_side(fight.knights, side, knight))
        return recast

    def _knights(self, duel: Contest) -> tuple[Knight, Knight]:
        first, second = (
            Knight(side.name, DUEL_STAMINA, made(side.picks.weapon)) for side in duel.sides
        )
        return first, second

    def _figures(self, weapon: Lance) -> str:
        return lance_figures(weapon, DUEL_STAMINA)
