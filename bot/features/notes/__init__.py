"""Notes that friends leave each other, in rooms and with the questions that they are stuck on."""

from bot.core.feature import Feature
from bot.features.notes import cards, news

FEATURE = Feature(
    order=15,
    help=cards.HELP,
    waiting=news.waiting,
    pinned=news.pinned,
    room_buttons=news.room_buttons,
    hint_buttons=news.hint_buttons,
    after_ending=news.after_ending,
)
