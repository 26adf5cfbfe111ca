"""What a card says before its own business: a welcome, a refusal, or what has just happened."""

from collections.abc import Iterable, Sequence

from bot.ui.cards import Part, lines, rule
from bot.ui.markup import bold, escape, escape_passage, small
from game.errors import Refusal
from game.exploring.telling import Remark
from game.world.model import World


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


def above(notices: Sequence[str]) -> list[Part]:
    return [lines(*notices), rule()] if any(notices) else []
