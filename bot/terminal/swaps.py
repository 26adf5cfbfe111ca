"""The terminal's taking, dropping and swapping."""

from collections.abc import Callable, Sequence

from bot.terminal import screens
from bot.terminal.session import Session
from game.errors import Refusal
from game.exploring import actions
from game.exploring.scene import Scene
from game.language.speech import say, to_say
from game.reading import hauling
from game.reading.hauling import Haul

NO_LINT = to_say("There is no lint here to leave it in place of, so you must take something.")


class Swaps:
    def __init__(self, session: Session) -> None:
        self._session = session

    def grab(self, scene: Scene, thing: str) -> None:
        session = self._session
        if (places := session.names.all_of(scene.ground_menu, thing)) is not None:
            self._haul(scene, hauling.take, places)
            return
        if not thing and scene.ground and not any(scene.ground_places):
            raise Refusal(say(hauling.NOTHING_TO_TAKE))
        place = self._place(scene, thing)
        slot = actions.obvious_slot(scene, place) or session.ask(
            scene.backpack_menu, say("Drop which?"), screens.spares(scene)
        )
        self._exchange(scene, slot, place)

    def drop(self, scene: Scene, thing: str) -> None:
        """Takes lint in exchange, if there is any."""
        session = self._session
        if (slots := session.names.all_of(scene.backpack_menu, thing)) is not None:
            self._haul(scene, hauling.leave, slots)
            return
        scene.ground_menu.require_options()
        slot = self._slot(scene, thing)
        if None in scene.ground_places:
            self._exchange(scene, slot, scene.ground_places.index(None) + 1)
        else:
            session.console.write(say(NO_LINT))
            self._exchange(scene, slot, self._place(scene, ""))

    def swap(self, scene: Scene, drop: str, grab: str) -> None:
        scene.ground_menu.require_options()
        slot = self._slot(scene, drop)
        is_plain = not (grab or any(scene.ground_places) or scene.plate)
        self._exchange(scene, slot, 1 if is_plain else self._place(scene, grab))

    def load_plate(self, scene: Scene, thing: str) -> None:
        if not scene.plate:
            raise Refusal(say("No plate is waiting here."))
        self._exchange(scene, self._slot(scene, thing), scene.plate.place)

    def _slot(self, scene: Scene, typed: str) -> int:
        if not typed and not any(scene.backpack_places):
            return 1  # One lint is as good as another.
        return self._session.slot(scene, typed, say("Drop which?"))

    def _place(self, scene: Scene, typed: str) -> int:
        return self._session.choose(
            scene.ground_menu, typed, say("On the ground:"), say("Grab which?")
        )

    def _exchange(self, scene: Scene, slot: int, place: int) -> None:
        self._session.act(scene, lambda now: actions.swap(now, slot, place))

    def _haul(
        self, scene: Scene, move: Callable[[Scene, Sequence[int]], Haul], numbers: list[int]
    ) -> None:
        left = move(scene, numbers).left
        self._session.act(scene, lambda now: move(now, numbers).outcome)
        if left:
            self._session.console.write(left)
