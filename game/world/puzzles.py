"""What is solved by looking, answering or trading, and the questions that a journal keeps."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from game.world.answers import gist
from game.world.fields import (
    Description,
    Id,
    Name,
    OneOrMore,
    Passage,
    SomeTreasures,
    Table,
    TreasureId,
    TreasureIds,
    Word,
)
from game.world.milestones import When

MOST_ANSWERS = 20
MOST_HINTS = 5


def _typeable(answer: str) -> str:
    if not gist(answer):
        raise ValueError("has no word that a player could type.")
    return answer


_Answer = Annotated[Name, AfterValidator(_typeable)]
Answers = Annotated[list[_Answer], OneOrMore, Field(max_length=MOST_ANSWERS)]


class Puzzle(Table):
    """It is solved once, and for good."""

    id: Id | None = None
    after: When | None = None
    """Until then it cannot be solved."""
    gives: TreasureId | None = None
    text: Passage | None = None
    """Told when it is solved."""


class Scenery(Puzzle):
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


class Riddle(Puzzle):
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


class Trade(Puzzle):
    id: Id
    wants: SomeTreasures
    """Any one of them."""
    gives: TreasureId
    offer: Description
    refusal: Description | None = None
    near: dict[TreasureId, Description] = Field(default={}, max_length=MOST_ANSWERS)
    """Replies to likely wrong offers."""


class Question(Table):
    """Something that an explorer has met and not yet settled."""

    text: Description
    after: When | None = None
    until: When
    hints: list[Description] = Field(min_length=1, max_length=MOST_HINTS)
    """From a nudge to the answer."""
