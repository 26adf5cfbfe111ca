"""What is solved by looking, answering or trading, and the milestones that things wait for."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec.structs import astuple

from game.language.speech import (
    say_as,
)
from game.world.answers import gist
from game.world.fields import (
    MOST_NEEDS,
    Description,
    Id,
    MonsterId,
    Name,
    OneOrMore,
    Passage,
    PuzzleIds,
    RoomId,
    SomeTreasures,
    TreasureId,
    TreasureIds,
    Word,
    at_most,
    not_empty,
)
from game.world.objections import objecting
from game.world.tables import First, KeyPath, Mistake, WorldTable

MOST_ANSWERS = 20
MOST_HINTS = 5


class Milestone(WorldTable):
    """A point in a game. It is passed, for good, when all that it names is true."""

    visited: RoomId | None = None
    grabbed: TreasureId | None = None
    beaten: MonsterId | None = None
    finished: bool = False
    seen: TreasureId | None = None
    lit: RoomId | None = None
    pressed: RoomId | None = None
    solved: PuzzleIds = []
    sequel: bool = False
    """Whether the second ending has been reached."""
    either: Annotated[list["Milestone"], at_most(MOST_NEEDS)] = []
    """Any one of these will do."""

    @property
    def parts(self) -> list["Milestone"]:
        """Itself, and every one within it."""
        return [self, *(part for each in self.either for part in each.parts)]

    def mistakes(self) -> Iterator[Mistake]:
        if not any(astuple(self)):
            yield (
                (),
                (
                    "needs one of visited, grabbed, beaten or finished, "
                    "or of seen, lit, pressed, solved or sequel."
                ),
            )


When = Annotated[
    Milestone,
    First(lambda value: {"either": value} if isinstance(value, list) else value),
]
"""A milestone, or a list of which any one will do."""


def _typeable(answer: str) -> str:
    if not gist(answer):
        raise objecting(lambda: say_as("objection", "has no word that a player could type."))
    return answer


_Answer = Annotated[Name, _typeable]
Answers = Annotated[list[_Answer], OneOrMore, at_most(MOST_ANSWERS)]


class Solvable(WorldTable):
    """It is solved once, and for good."""

    id: Id | None = None
    after: When | None = None
    """Until then it cannot be solved."""
    gives: TreasureId | None = None
    text: Passage | None = None
    """Told when it is solved."""


class Scenery(Solvable):
    """Without an id, it is only there to be looked at."""

    name: Name
    also: Annotated[list[Word], at_most(MOST_ANSWERS)] = []
    description: Passage
    needs: TreasureIds = []
    """To be carried while it is examined."""

    def mistakes(self) -> Iterator[Mistake]:
        if not self.id and (self.gives or self.needs or self.text):
            yield (), "needs an id, by which saved games will know that it is solved."


class Riddle(Solvable):
    id: Id
    name: Name
    """Of whoever or whatever asks it."""
    question: Description
    answers: Annotated[Answers, not_empty]
    wrong: Description | None = None
    near: Annotated[dict[_Answer, Description], at_most(MOST_ANSWERS)] = {}
    """Replies to likely wrong answers."""
    source: When | None = None
    """Where the answer is found. Only the checker waits for it."""


class Trade(Solvable):
    id: Id
    wants: SomeTreasures
    """Any one of them."""
    gives: TreasureId
    offer: Description
    refusal: Description | None = None
    near: Annotated[dict[TreasureId, Description], at_most(MOST_ANSWERS)] = {}
    """Replies to likely wrong offers."""


class PlacedPuzzle(NamedTuple):
    id: str
    puzzle: Solvable
    room: str
    path: KeyPath
    person: str | None = None
    """Who trades."""

    @property
    def source(self) -> str:
        """Stands for it in a room's stock, where no monster's id could be the same."""
        return f"puzzle {self.id}"


class Question(WorldTable):
    """Something that an explorer has met and not yet settled."""

    text: Description
    after: When | None = None
    until: When
    hints: Annotated[list[Description], not_empty, at_most(MOST_HINTS)]
    """From a nudge to the answer."""
