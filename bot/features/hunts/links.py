"""Ways into a hunt, given by name since its cards import those that use them."""

from discord import ButtonStyle

from bot.store.live_messages import LiveMessage
from bot.ui.cards import Component
from bot.ui.controls import Press, button

ICON = "🐉"


def to_camp(hunt_id: int, label: str = "Back") -> Component:
    return button(label, Press("hunt-camp", (hunt_id,)))


def to_this_week(*, in_private: bool = False, label: str = "The hunt") -> Component:
    press = Press("hunt-join" if in_private else "hunt", ())
    return button(label, press, emoji=ICON, style=ButtonStyle.primary)


def to_tale(hunt_id: int, label: str = "The tale") -> Component:
    return button(label, Press("hunt-tale", (hunt_id,)), emoji="📜")


def to_trophies() -> Component:
    return button("Trophies", Press("hunt-trophies", ()), emoji="🏆")


def is_lost(message: LiveMessage) -> bool:
    return not (message.token or message.message_id)


def posting(hunt_id: int) -> Component:
    return button("Show everybody", Press("hunt-post", (hunt_id,)), emoji="📣")
