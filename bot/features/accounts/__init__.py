"""What is not play: a server's settings, and a player's own data."""

from bot.core.feature import Feature
from bot.features.accounts import cards

FEATURE = Feature(
    order=80,
    help=cards.HELP,
)
