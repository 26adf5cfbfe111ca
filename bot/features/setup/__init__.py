"""Setting a server up: Start here, its clock, and the command /settings."""

from bot.core.feature import Feature
from bot.features.setup import cards

FEATURE = Feature(order=81, today_parts=cards.on_today)
