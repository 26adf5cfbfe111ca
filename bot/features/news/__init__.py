"""How friends hear of each other: a server's daily paper."""

from bot.core.feature import Feature
from bot.features.news import cards

FEATURE = Feature(
    order=60,
    help=cards.HELP,
)
