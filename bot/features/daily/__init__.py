"""The daily puzzle in Discord: one private card, with a save of its own."""

from bot.core.damage import OwnRecord
from bot.core.feature import Feature
from bot.features.daily import actions, news
from bot.features.daily.cards.reading import HELP
from bot.features.daily.store import runs

OWN_RECORDS = (OwnRecord(3, runs.RUNS, "run of this puzzle", actions.open_today),)

FEATURE = Feature(
    order=20,
    waiting=news.waiting,
    help=HELP,
    profile=news.profile_lines,
)
