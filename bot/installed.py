"""The bot's features. This is the only list of them."""

from bot.core import basics
from bot.core.feature import Features
from bot.features import accounts, building, daily, duels, exploring, hunts, news, tournaments

FEATURES = Features(
    basics.FEATURE,
    exploring.FEATURE,
    daily.FEATURE,
    duels.FEATURE,
    tournaments.FEATURE,
    hunts.FEATURE,
    news.FEATURE,
    building.FEATURE,
    accounts.FEATURE,
)
