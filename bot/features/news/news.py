"""What a server's admins are told about its paper."""

from bot.core.inbox import Reader, Told, notice
from bot.features.news import controls, store
from game.language.speech import say, to_say


@notice("news-stopped")
async def stopped(reader: Reader, channel_id: int, is_a_thread: bool) -> Told | None:
    """The channel is 0 if it was deleted."""
    if await store.running(reader.transaction, reader.guild_id or 0):
        return None
    if not channel_id:
        told = to_say("For admins: the paper is off, because its channel has been deleted.")
    elif is_a_thread:
        told = to_say(
            # Translators: use Discord's own names for the permissions.
            "For admins: the paper is off, because gRUe may no longer post in {channel}. It needs "
            "**View Channel** and **Send Messages in Threads** there, and the thread unlocked."
        )
    else:
        told = to_say(
            # Translators: use Discord's own names for the permissions.
            "For admins: the paper is off, because gRUe may no longer post in {channel}. It needs "
            "**View Channel** and **Send Messages** there."
        )
    return Told(say(told, channel=f"<#{channel_id}>"), controls.to_page())
