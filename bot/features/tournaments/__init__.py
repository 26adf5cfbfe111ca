"""Tournaments in a server: a league over a week, and a knock-out at the group's own pace."""

from bot.core.feature import Feature, Help
from bot.features.tournaments import news
from bot.features.tournaments.cards import rules

FEATURE = Feature(
    order=40,
    help=Help(6, "🏆 Tournaments", "A league over a week, or a knock-out", lambda _: rules.HELP),
    waiting=news.waiting,
    welcome=news.WELCOME,
    honours=news.honours,
)
