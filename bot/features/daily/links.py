"""Ways back to the puzzle, given by name since the puzzle's cards import those that use them."""

from discord import ButtonStyle

from bot.features.daily.days import day_of
from bot.ui.cards import Component
from bot.ui.controls import Press, button


def back_to(number: int, *, first: bool = False) -> Component:
    return button("Back", Press("daily-result" if first else "daily-show", (day_of(number),)))


def opening(number: int) -> Press:
    return Press("daily-open", (day_of(number),))


def invitation(post_id: int) -> Component:
    press = Press("daily-join", (post_id,))
    return button("Play today's puzzle", press, emoji="🧩", style=ButtonStyle.primary)


def to_today() -> Component:
    return button("Today's puzzle", Press("daily", ()), emoji="🧩", style=ButtonStyle.primary)
