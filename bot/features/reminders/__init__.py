"""A DM a day at most, for players who ask for one."""

from bot.core.feature import Feature
from bot.features.reminders import cards, jobs, news

FEATURE = Feature(
    order=75, help=cards.HELP, today_parts=news.today_parts, on_start=jobs.miss_the_reminded
)
