"""Tournaments in a server: a league over a week, and a knock-out at the group's own pace."""

from bot.core.feature import Feature, Help
from bot.features.tournaments import controls, news
from bot.features.tournaments.cards import rules
from bot.ui.controls import button

FEATURE = Feature(
    order=40,
    help=Help(
        6,
        "🏆 Tournaments",
        "A league over a week, or a knock-out",
        lambda _: rules.HELP,
        lambda: (button("League", controls.latest()),),
        in_brief="🏆 **Ride** in the league, a duel a day. `/tournament`",
    ),
    waiting=news.waiting,
    welcome=news.welcome,
    honours=news.honours,
)
