"""What is solved by looking, answering or trading, and the milestones that things wait for."""

from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.language.speech import (
    say_as,
)
from game.world.answers import gist
from game.world.fields import (
    IF_USED,
    MOST_NEEDS,
    Description,
    Id,
    KeyPath,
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
    WorldTable,
)
from game.world.objections import objecting

MOST_ANSWERS = 20
MOST_HINTS = 5


class Milestone(WorldTable):
    """A point in a game. It is passed, for good, when all that it names is true."""

    visited: RoomId | None = None
    grabbed: TreasureId | None = None
    beaten: MonsterId | None = None
    finished: bool = False
    seen: Annotated[TreasureId | None, IF_USED] = None
    lit: Annotated[RoomId | None, IF_USED] = None
    pressed: Annotated[RoomId | None, IF_USED] = None
    solved: Annotated[PuzzleIds, IF_USED] = Field(default=[])
    sequel: Annotated[bool, IF_USED] = False
    """Whether the second ending has been reached."""
    either: Annotated[list["Milestone"], IF_USED] = Field(default=[], max_length=MOST_NEEDS)
    """Any one of these will do."""

    @property
    def parts(self) -> list["Milestone"]:
        """Itself, and every one within it."""
        return [self, *(part for each in self.either for part in each.parts)]

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not any(value for _, value in self):
            raise ValueError(
                "needs one of visited, grabbed, beaten or finished, "
                "or of seen, lit, pressed, solved or sequel."
            )
        return self


When = Annotated[
    Milestone,
    BeforeValidator(lambda value: {"either": value} if isinstance(value, list) else value),
]
"""A milestone, or a list of which any one will do."""


def _typeable(answer: str) -> str:
    if not gist(answer):
        raise objecting(lambda: say_as("objection", "has no word that a player could type."))
    return answer


_Answer = Annotated[Name, AfterValidator(_typeable)]
Answers = Annotated[list[_Answer], OneOrMore, Field(max_length=MOST_ANSWERS)]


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
    also: list[Word] = Field(default=[], max_length=MOST_ANSWERS)
    description: Passage
    needs: TreasureIds = Field(default=[])
    """To be carried while it is examined."""

    @model_validator(mode="after")
    def _matters_by_its_id(self) -> Self:
        if not self.id and (self.gives or self.needs or self.text):
            raise ValueError("needs an id, by which saved games will know that it is solved.")
        return self


class Riddle(Solvable):
    id: Id
    name: Name
    """Of whoever or whatever asks it."""
    question: Description
    answers: Answers = Field(min_length=1)
    wrong: Description | None = None
    near: dict[_Answer, Description] = Field(default={}, max_length=MOST_ANSWERS)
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
    near: dict[TreasureId, Description] = Field(default={}, max_length=MOST_ANSWERS)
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
    hints: list[Description] = Field(min_length=1, max_length=MOST_HINTS)
    """From a nudge to the answer."""
