"""The news."""

from bot.core.feature import Feature

FEATURE = Feature()
