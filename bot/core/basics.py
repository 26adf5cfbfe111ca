"""What the core itself declares, as a feature like any other."""

from bot.core import admin, boards, damage, erasing, fame, live, posting, titles, today, visits
from bot.core import help as help_pages
from bot.core.app import App
from bot.core.feature import Feature, actions_in
from bot.core.personal import own_rows
from bot.store import members


async def _on_start(app: App) -> None:
    async with app.store.transaction() as transaction:
        for veteran in await members.undated(transaction):
            await today.offered().send(transaction, veteran, app.now())
        await members.date_the_undated(transaction, app.now())


FEATURE = Feature(
    commands=(help_pages.command,),
    actions=actions_in(visits, damage, admin, boards, titles, today, help_pages),
    jobs=(live.keep_up, erasing.finish_erasing, erasing.wipe_remains, posting.forget_posts),
    notices=(titles.earned, today.offered),
    listeners=(today.offer_once_settled_in,),
    personal_data=(
        own_rows("titles", "titles", "title, earned, worn"),
        own_rows("explorers", "explorer", "state"),
        own_rows("members", "servers", "guild_id, name, room, arrived, played, score"),
        own_rows("notices", "inbox", "notice, sent"),
        own_rows("live_messages", "panels_playing", "kind, channel_id, since", "viewer_id"),
        own_rows("damaged_rows", "damaged_records", "source, set_aside, state"),
    ),
    boards=(fame.HALL_OF_FAME,),
    on_start=_on_start,
    own_records=(visits.SAVE,),
    profile=titles.on_profile,
)
