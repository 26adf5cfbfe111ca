"""What a card says besides its own business: a welcome, a refusal, or what has just happened."""

from collections.abc import Iterable, Iterator

from bot.settings import Settings
from bot.ui.cards import Part, lines, rule
from bot.ui.markup import bold, escape, escape_passage, small
from game.errors import Refusal
from game.exploring import telling
from game.exploring.events import Event, Remark
from game.exploring.scene import Scene
from game.language.speech import say
from game.world.model import World


class StatusLine:
    """Spread it into a card, as `*status`."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self._told: list[str] = []

    def __iter__(self) -> Iterator[Part]:
        if self.markup:
            yield self.markup
            yield rule()

    @property
    def markup(self) -> str:
        return lines(*self._told)

    def add(self, markup: str) -> None:
        self._told.append(markup)

    def refused(self, reason: Refusal | str) -> None:
        self.add(f"✋ {escape(str(reason))}")

    def happened(self, scene: Scene, event: Event) -> None:
        self.events.append(event)
        self.add(remarks(telling.tell(scene, event)))


def welcome(world: World) -> str:
    return "👋 " + say("Welcome to {world}!", world=bold(world.title))


def where_to_report(settings: Settings) -> str:
    whom = escape(settings.contact) if settings.contact else say("whoever hosts this bot")
    return small(say("To report a problem, or anything offensive: {contact}", contact=whom))


def remarks(told: Iterable[Remark]) -> str:
    return lines(
        *(
            lines(f"{icon} {escape_passage(headline)}".lstrip(), detail and small(escape(detail)))
            for icon, headline, detail in told
        )
    )
