"""What every action of the terminal game is made of: choosing, acting and telling."""

from collections.abc import Callable
from itertools import takewhile

from bot.terminal import screens
from bot.terminal.console import Console
from bot.terminal.questions import choose
from bot.terminal.saves import Action, SavedGame
from game.choosing import Menu
from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import events
from game.exploring.events import Finished, Outcome
from game.exploring.scene import Scene

Handler = Callable[[Scene, str], None]
"""Takes the scene, and whatever was typed after the action's name."""

_CHANGES_THE_ROOM = (
    events.Lit
    | events.PlatePressed
    | events.PlateReleased
    | events.Outwitted
    | events.Taken
    | events.Opened
)


class Session:
    def __init__(self, game: SavedGame, console: Console, new_seed: Callable[[], int]) -> None:
        self.game, self.console = game, console
        self.answers: dict[Menu, str] = {}
        """To "Which one?", for when the action is run again."""
        self._new_seed = new_seed

    def dice(self) -> SeededDice:
        return SeededDice(self._new_seed())

    def target(self, menu: Menu, typed: str, question: str) -> int:
        if len(menu.options) == 1 and not typed:
            return 1
        return self.choose(menu, typed, "Here:", question)

    def slot(self, scene: Scene, typed: str, question: str = "Drop which?") -> int:
        return self.choose(scene.backpack_menu, typed, "In your backpack:", question)

    def choose(self, menu: Menu, typed: str, heading: str, question: str) -> int:
        return choose(self.console, menu, self.answers.get(menu, typed), heading, question)

    def act(self, seen: Scene, action: Action, *, show_room: bool = False) -> Scene:
        def unless_outdated(scene: Scene) -> Outcome:
            if scene.stamp != seen.stamp:
                raise Refusal("Things have moved on, perhaps in another window. Type look.")
            return action(scene)

        outcome = self.game.act(unless_outdated)
        self.tell(outcome, show_room=show_room)
        return outcome.scene

    def tell(self, outcome: Outcome, *, show_room: bool) -> None:
        scene, say = outcome.scene, self.console.say
        # An ending, and whatever follows from it, comes after the room.
        before = list(takewhile(lambda event: not isinstance(event, Finished), outcome.events))
        for event in before:
            say(*screens.event(scene, event))
        if show_room or any(isinstance(event, _CHANGES_THE_ROOM) for event in before):
            say(*screens.room(scene))
        for event in outcome.events[len(before) :]:
            say("", *screens.event(scene, event))
