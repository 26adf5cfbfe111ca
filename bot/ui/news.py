"""What a card says besides its own business: a welcome, a refusal, or what has just happened."""

from collections.abc import Iterable, Iterator

from bot.ui import drawings
from bot.ui.cards import Beside, Part, lines, rule
from bot.ui.markup import bold, escape, escape_passage, small
from game.errors import Refusal
from game.exploring import telling
from game.exploring.events import Event, Swapped
from game.exploring.scene import Scene
from game.exploring.telling import Remark
from game.world.model import World
from game.world.things import LINT


class News:
    """Spread it into a card, as `*news`."""

    def __init__(self) -> None:
        self._told: list[str | Beside] = []

    def __iter__(self) -> Iterator[Part]:
        pictured = [each for each in self._told if isinstance(each, Beside)]
        if text := lines(*(n.markup if isinstance(n, Beside) else n for n in self._told)):
            yield Beside(text, pictured[0].thumbnail) if pictured else text
            yield rule()

    def add(self, markup: str) -> None:
        self._told.append(markup)

    def refused(self, reason: Refusal | str) -> None:
        self.add(f"✋ {escape(str(reason))}")

    def happened(self, scene: Scene, event: Event) -> None:
        told = remarks(telling.tell(scene, event))
        if isinstance(event, Swapped) and event.grabbed is not LINT:
            self._told.append(Beside(told, drawings.portrait(scene.world, event.grabbed)))
        else:
            self._told.append(told)


def welcome(world: World) -> str:
    return lines(
        f"👋 Welcome to {bold(world.title)}!",
        "Wander, swap your lint for treasures, and `/duel` friends with what you find.",
    )


def remarks(told: Iterable[Remark]) -> str:
    return lines(
        *(
            lines(f"{icon} {escape_passage(headline)}".lstrip(), detail and small(escape(detail)))
            for icon, headline, detail in told
        )
    )
