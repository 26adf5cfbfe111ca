"""Exploring in Discord: one private panel, driven by commands or by taps."""

from bot.core.feature import Feature
from bot.features.exploring.cards.explorer import HELP
from bot.features.exploring.news import waiting, welcome

FEATURE = Feature(order=10, help=HELP, waiting=waiting, welcome=welcome)
