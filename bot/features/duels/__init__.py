"""Duels in a channel: one public message, from the challenge to the result."""

from bot.core.feature import Feature, Help
from bot.features.duels import controls
from bot.features.duels.cards.lobby import help_text
from bot.features.duels.news.duels import on_profile, waiting
from bot.features.duels.news.ladder import honours
from bot.ui.controls import button
from game.language.speech import say, to_say

FEATURE = Feature(
    order=30,
    waiting=waiting,
    honours=honours,
    help=Help(
        2,
        to_say("⚔️ Duels"),
        to_say("Challenge a friend, or a knight from history"),
        lambda _: help_text(),
        lambda: (button(say("Duel"), controls.rivals()),),
        in_brief=to_say("⚔️ **Duel** a friend, or a knight from history. `/duel`"),
    ),
    profile=on_profile,
)
