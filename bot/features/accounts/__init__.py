"""What is not play: a server's settings, and a player's own data."""

from bot.core.feature import Feature, Help, actions_in
from bot.features.accounts import privacy, server_settings

HELP = """\
You can have a copy of all that is stored about you, or delete it.
🔐 `/settings` is only for members who can manage the server."""

FEATURE = Feature(
    commands=(privacy.command, server_settings.command),
    actions=actions_in(privacy, server_settings),
    help=Help(4, "🔐 Privacy and settings", "Your data, and this server's rules", lambda _: HELP),
)
