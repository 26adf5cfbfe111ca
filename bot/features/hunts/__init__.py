"""The weekly hunt in Discord: one public message, and private sorties."""

from bot.core.feature import Feature
from bot.features.hunts import news
from bot.features.hunts.cards.party import HELP

FEATURE = Feature(
    order=50,
    honours=news.honours,
    welcome=news.welcome,
    help=HELP,
    waiting=news.waiting,
    profile=news.profile_lines,
)
