"""Building the world from inside Discord: /create for authors, and /review for keepers."""

from bot.core.feature import Feature, Help
from bot.features.building import (
    authoring,
    finds,
    publishing,
    reporting,
)
from bot.ui.controls import button

HELP = """\
Make something with your name on it. Once a keeper approves it, \
players in every server on this bot can find it.
📣 If a creation should not be here, tap **Report** on its card.
🔐 `/review` is only for keepers, whom the bot's host chooses."""

FEATURE = Feature(
    order=70,
    help=Help(
        3,
        "🔨 Building",
        "Add your own rooms and things",
        lambda _: HELP,
        (button("Create", authoring.workshop(0)),),
    ),
    on_start=publishing.load_contributions,
    profile=finds.creations,
    thing_button=reporting.report_button,
)
