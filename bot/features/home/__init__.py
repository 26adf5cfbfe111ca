"""What ties the other features together: /today, /help, the boards and titles."""

from bot.core.feature import Feature
from bot.features.home import jobs, news

FEATURE = Feature(order=0, profile=news.titles_on_profile, on_start=jobs.date_the_veterans)
