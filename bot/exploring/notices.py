"""What a card says before its own business: a welcome, a refusal, or what has just happened."""

from collections.abc import Iterable, Sequence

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

Notice = str | Beside


def welcome(world: World) -> str:
    return lines(
        f"👋 Welcome to {bold(world.title)}!",
        "Wander, swap your lint for treasures, and `/duel` friends with what you find.",
    )


def refusal(refused: Refusal) -> str:
    return f"✋ {escape(str(refused))}"


def remarks(told: Iterable[Remark]) -> str:
    return lines(
        *(
            lines(f"{icon} {escape_passage(headline)}".lstrip(), detail and small(escape(detail)))
            for icon, headline, detail in told
        )
    )


def happened(scene: Scene, event: Event) -> Notice:
    told = remarks(telling.tell(scene, event))
    if isinstance(event, Swapped) and event.grabbed is not LINT:
        return Beside(told, drawings.portrait(scene.world, event.grabbed))
    return told


def above(notices: Sequence[Notice]) -> list[Part]:
    pictured = [notice for notice in notices if isinstance(notice, Beside)]
    text = lines(*(n.markup if isinstance(n, Beside) else n for n in notices))
    return [Beside(text, pictured[0].thumbnail) if pictured else text, rule()] if text else []
