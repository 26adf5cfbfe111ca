"""The news."""

from bot.core.feature import Feature
from bot.features.news import personal

FEATURE = Feature(personal_data=personal.PERSONAL_DATA)
