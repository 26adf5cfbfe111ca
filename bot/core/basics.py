"""What the core itself declares, as a feature like any other."""

from bot.core import erasing, live, posting, titles, visits
from bot.core import help as help_pages
from bot.core.feature import Feature, actions_in
from bot.core.personal import own_rows
from bot.store.explorers import EXPLORERS

FEATURE = Feature(
    commands=(help_pages.command,),
    actions=actions_in(visits, titles, help_pages),
    jobs=(live.keep_up, erasing.finish_erasing, erasing.wipe_remains, posting.forget_posts),
    notices=(titles.earned,),
    personal_data=(
        own_rows("titles", "titles", "title, earned, worn"),
        own_rows("explorers", "explorer", "state"),
        own_rows("members", "servers", "guild_id, name, room, arrived"),
        own_rows("notices", "inbox", "notice, sent"),
        own_rows("live_messages", "panels_playing", "kind, channel_id, since", "viewer_id"),
        own_rows("damaged_rows", "damaged_records", "source, set_aside, state"),
    ),
    state_tables=(EXPLORERS,),
    profile=titles.on_profile,
)
