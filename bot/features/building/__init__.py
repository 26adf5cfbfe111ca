"""Building the world from inside Discord: /create for authors, and /review for keepers."""

from bot.core.feature import Feature, Help, actions_in
from bot.features.building import (
    announcements,
    authoring,
    finds,
    notices,
    personal,
    publishing,
    reporting,
    reviewing,
)
from bot.ui.controls import button

HELP = """\
Make something with your name on it. Once a keeper approves it, \
players in every server on this bot can find it.
📣 If a creation should not be here, tap **Report** on its card.
🔐 `/review` is only for keepers, whom the bot's host chooses."""

FEATURE = Feature(
    commands=(authoring.command, reviewing.command),
    actions=actions_in(authoring, reporting, reviewing),
    jobs=(publishing.republish, notices.call_owners),
    notices=(notices.work_waits, notices.judged),
    listeners=(finds.note_finds,),
    reporters=(announcements.creations,),
    help=Help(
        3,
        "🔨 Building",
        "Add your own rooms and things",
        lambda _: HELP,
        (button("Create", authoring.workshop(0)),),
    ),
    personal_data=personal.PERSONAL_DATA,
    own_records=(authoring.CREATION,),
    on_start=publishing.load_contributions,
    profile=finds.creations,
    thing_button=reporting.report_button,
)
