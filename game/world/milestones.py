"""Points in an explorer's progress. One that has been passed stays so."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from game.world.fields import IF_USED, MOST_NEEDS, MonsterId, PuzzleIds, RoomId, Table, TreasureId


class Milestone(Table):
    """It is passed when all that it names is true."""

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
