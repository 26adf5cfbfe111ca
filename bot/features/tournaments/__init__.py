"""Tournaments in a server: a league over a week, and a knock-out at the group's own pace."""

from bot.core.feature import Feature, Help
from bot.features.tournaments import controls, news
from bot.features.tournaments.cards import rules
from bot.ui.controls import button
from game.language.speech import to_say
from game.tournaments.model import Format

FEATURE = Feature(
    order=40,
    help=Help(
        6,
        to_say("🏆 Tournaments"),
        to_say("A league over a week, or a knock-out"),
        lambda _: rules.help_text(),
        lambda: (button(controls.label_of(Format.LEAGUE), controls.latest()),),
        in_brief=to_say("🏆 **Ride** in the league, a duel a day. `/tournament`"),
    ),
    waiting=news.waiting,
    welcome=news.welcome,
    honours=news.honours,
)
