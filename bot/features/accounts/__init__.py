"""What is not play: a server's settings, and a player's own data."""

from bot.core.feature import Feature, Help, actions_in
from bot.core.personal import own_rows
from bot.features.accounts import channels, privacy, restrictions, server_settings

HELP = """\
You can have a copy of all that is stored about you, delete it, or keep your name out of the news.
🔐 `/settings` is only for members who can manage the server."""

FEATURE = Feature(
    commands=(privacy.command, server_settings.command),
    actions=actions_in(channels, privacy, restrictions, server_settings),
    notices=(channels.none_left,),
    listeners=(channels.forget_the_deleted,),
    settings=(channels.SETTING, server_settings.SETTING, restrictions.SETTING),
    help=Help(4, "🔐 Privacy and settings", "Your data, and this server's rules", lambda _: HELP),
    personal_data=(
        restrictions.PERSONAL_DATA,
        own_rows("unnamed_in_news", "kept_out_of_the_news", "user_id"),
    ),
)
