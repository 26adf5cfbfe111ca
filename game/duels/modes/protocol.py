"""What a kind of duel must say: its picks, how it is resolved and how it is told."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from msgspec import Struct, structs

from game.dice import Dice
from game.duels.contest import AnyContest, Contest, Fight, Picks, with_side
from game.duels.roster import PracticeKnight
from game.fights.combat import Creature
from game.fights.story import tell
from game.fights.story_parts import Story
from game.fights.tilt.views import TiltView
from game.fights.views import DuelView

_T = TypeVar("_T")


class PickAnswer(Struct, frozen=True):
    value: Any
    name: str
    """In the reader's language, as is the rest. The value is what is stored."""
    detail: str = ""
    icon: str = ""
    barred: tuple[str, str] = ("", "")
    """Why each side cannot pick it, if it cannot."""


class PickQuestion(Struct, frozen=True):
    """One secret pick."""

    subject: str
    """The field of `Picks` that holds the answer."""
    noun: str
    """What the reader calls that."""
    choices: tuple[PickAnswer, ...]
    chosen: str
    chosen_already: str
    """These two are sentences that are still to be said, with the place `{choice}`."""
    hint: str = ""

    def answer_in(self, picks: Picks) -> PickAnswer | None:
        value = getattr(picks, self.subject)
        return next((choice for choice in self.choices if choice.value == value), None)


class DuelMode(ABC):
    number: ClassVar[int]
    """Stands for the mode in controls, so it never changes."""
    icon: ClassVar[str]
    subjects: ClassVar[tuple[str, ...]] = ()
    """Of its questions, in order: up to two before the fight, or one before each exchange."""
    uses_armoury: ClassVar[bool] = False
    uses_gear: ClassVar[bool] = False
    uses_characters: ClassVar[bool] = True
    """Whether its story calls the sides by their creatures' names."""
    takes_plans: ClassVar[bool] = False
    has_analysis: ClassVar[bool] = False
    has_knights_ladder: ClassVar[bool] = False
    """Whether practice is a best of three, for the knight's title."""
    lingers: ClassVar[bool] = False
    """Whether its last round has a picture of its own, to be seen before the result's."""

    @property
    @abstractmethod
    def title(self) -> str:
        """In the reader's language, as are the next four."""

    @property
    @abstractmethod
    def event(self) -> str:
        """A name that sentences bend, as in "a challenge to a joust"."""

    @property
    @abstractmethod
    def pitch(self) -> str: ...

    @property
    def briefing(self) -> str:
        """Said once, before the first pick."""
        return ""

    @property
    def explanation(self) -> tuple[str, ...]:
        """The rest of its rules, for whoever asks."""
        return ()

    def match(self, duel: AnyContest) -> AnyContest:
        """Whatever follows from who the two sides are."""
        return duel

    def begin(self, duel: AnyContest, dice: Dice) -> AnyContest:
        """A mode that is fought in exchanges starts its fight here, before the first picks."""
        return duel

    def questions(self, duel: Contest) -> tuple[PickQuestion, ...]:
        return ()

    def foregone(self, duel: Contest, side: int) -> Picks:
        """That side's picks, with any filled in that there is no need to ask for."""
        return duel.sides[side].picks

    def hint(self, knight: PracticeKnight) -> str:
        """A clue to his habit."""
        return knight.told_hint

    def habit(self, knight: PracticeKnight, duel: Contest, dice: Dice, side: int) -> Picks:
        """A practice knight's answers, which are at random unless the mode gives him a habit."""
        picks = Picks()
        for question in self.questions(duel):
            answer = question.choices[dice.roll(0, len(question.choices) - 1)]
            picks = replace(picks, **{question.subject: answer.value})
        return picks

    def shown(self, fight: Any, side: int) -> tuple[str, ...]:  # noqa: ANN401
        """The stored words for the choices that one side was seen to make, in order."""
        return ()

    @abstractmethod
    def resolve(self, duel: AnyContest, dice: Dice) -> AnyContest:
        """Fights as far as the picks decide, once both sides have made them all."""

    def exchanges(self, duel: Contest) -> int:
        """How many have been fought, in a mode that has several."""
        return 0

    def is_over(self, duel: Contest) -> bool:
        """After `resolve`. If it is not, the players pick again."""
        return True

    def tell(self, fight: Any) -> Story:  # noqa: ANN401
        return tell(fight)

    def view(self, duel: Contest) -> DuelView:
        """Its picture, without the outcome. It must show no secret pick."""
        return DuelView("combat", (duel.challenger.look, duel.opponent.look))

    def picture(self, duel: Contest, shown: int | None, *, over: bool) -> DuelView | TiltView:
        """After that many rounds, or all of them."""
        view = self.view(duel)
        return view.won_by(duel.winning_side) if over else view

    def recast(self, fight: Any, side: int, creature: Creature) -> Fight:  # noqa: ANN401
        """The same fight, with that creature's words in place of one side's own."""
        recast: Fight = structs.replace(fight, creatures=with_side(fight.creatures, side, creature))
        return recast


def made(pick: _T | None) -> _T:
    if pick is None:
        raise ValueError("A fight cannot be resolved before every pick is made.")
    return pick


def evened(duel: AnyContest) -> AnyContest:
    """Default figures for both sides, with the same words."""
    challenger, opponent = (
        replace(
            side,
            creature=Creature(
                side.creature.name,
                side.creature.type,
                side.creature.pronoun,
                weapon=replace(side.creature.weapon, damage_modifier=0),
            ),
        )
        for side in duel.sides
    )
    return replace(duel, challenger=challenger, opponent=opponent)
