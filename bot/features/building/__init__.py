"""Building the world from inside Discord: /create for authors, and /review for keepers."""

from bot.core.feature import Feature
from bot.features.building import controls, jobs, news
from bot.features.building.cards.authoring import HELP

FEATURE = Feature(
    order=70,
    help=HELP,
    waiting=news.waiting,
    profile=news.profile_lines,
    thing_button=controls.thing_button,
    after_ending=news.after_ending,
    on_start=jobs.load_contributions,
)
