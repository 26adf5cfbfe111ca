"""The tournaments."""

from bot.core.feature import Feature

FEATURE = Feature()
