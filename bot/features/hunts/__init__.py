"""The hunts."""

from bot.core.feature import Feature

FEATURE = Feature()
