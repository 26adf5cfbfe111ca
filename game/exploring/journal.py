"""What an explorer has met and not yet settled, and hints for it, a step at a time."""

from dataclasses import replace
from enum import StrEnum

from msgspec import Struct

from game.choosing import Candidate, Menu
from game.errors import Refusal
from game.exploring.events import Outcome
from game.exploring.scene import Scene
from game.language.speech import say, to_say

NOTHING_OPEN = to_say("Nothing is puzzling you just now. The map marks whatever is left to try.")


class HintStep(StrEnum):
    NUDGE = "a nudge"
    STRONGER = "a stronger hint"
    ANSWER = "the answer"


class OpenQuestion(Struct, frozen=True):
    id: str
    text: str
    hints: tuple[str, ...]
    """Those that have been asked for."""
    hints_left: int

    @property
    def next_step(self) -> HintStep | None:
        if self.hints_left <= 1:
            return HintStep.ANSWER if self.hints_left else None
        return HintStep.STRONGER if self.hints else HintStep.NUDGE


def notes(scene: Scene) -> list[OpenQuestion]:
    """The open questions. The latest in the world's files comes first."""
    world, explorer = scene.world, scene.explorer
    return [
        OpenQuestion(
            name, question.text, tuple(question.hints[:taken]), len(question.hints[taken:])
        )
        for name, question in reversed(world.questions.items())
        if explorer.is_between(question.after, question.until, world)
        for taken in [explorer.hints.get(name, 0)]
    ]


def menu_of(open_notes: list[OpenQuestion]) -> Menu:
    options = tuple(Candidate(note.text, note.id) for note in open_notes)
    # Translators: {wanted} is what was typed, in quotation marks, or is like "number 7".
    return Menu(options, to_say("There is no {wanted} in your journal."), say(NOTHING_OPEN))


def note_on(scene: Scene, question_id: str) -> OpenQuestion:
    for note in notes(scene):
        if note.id == question_id:
            return note
    raise Refusal(say("That question is no longer open."))


def take_hint(scene: Scene, question_id: str) -> Outcome:
    """It is no move, and costs no points."""
    note, explorer = note_on(scene, question_id), scene.explorer
    if not note.hints_left:
        return Outcome(scene)
    hints = {**explorer.hints, question_id: len(note.hints) + 1}
    return Outcome(Scene(scene.world, replace(explorer, hints=hints)))
