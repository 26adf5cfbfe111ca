"""What is said above a card: a welcome, a refusal, or what has just happened."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.cards import Part, lines, row, rule
from bot.ui.controls import Act, button
from bot.ui.markup import bold, escape, small
from game.errors import Refusal
from game.exploring import telling
from game.exploring.actions import Event
from game.world.model import World


def welcome(world: World) -> str:
    return lines(
        f"👋 Welcome to {bold(world.title)}!",
        "Wander, swap your lint for treasures, and `/duel` friends with what you find.",
    )


def refusal(refused: Refusal) -> str:
    return f"✋ {escape(str(refused))}"


def event(world: World, happened: Event) -> str:
    return lines(
        *(
            lines(escape(headline), detail and small(escape(detail)))
            for headline, detail in telling.tell(world, happened)
        )
    )


def above(notices: Sequence[str]) -> list[Part]:
    return [lines(*notices), rule()] if notices else []


def explore_row(label: str = "Look around") -> Part:
    return row(button(label, Act.LOOK, 0, style=ButtonStyle.primary))
