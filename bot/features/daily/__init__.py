"""The daily puzzle in Discord: one private card, with a save of its own."""

from bot.core.feature import Feature
from bot.features.daily import news
from bot.features.daily.cards.reading import HELP

FEATURE = Feature(
    order=20,
    waiting=news.waiting,
    welcome=news.welcome,
    help=HELP,
    profile=news.profile_lines,
)
