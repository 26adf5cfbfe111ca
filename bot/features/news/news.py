"""What a server's admins are told about its paper."""

from bot.core.inbox import Reader, Told, notice
from bot.features.news import controls, store


@notice("news-stopped")
async def stopped(reader: Reader, channel_id: int, is_a_thread: bool) -> Told | None:
    """The channel is 0 if it was deleted."""
    if await store.running(reader.transaction, reader.guild_id or 0):
        return None
    sending = "Send Messages in Threads** there, and the thread unlocked" if is_a_thread else ""
    why = (
        f"gRUe may no longer post in <#{channel_id}>. It needs **View Channel** and "
        f"**{sending or 'Send Messages** there'}."
        if channel_id
        else "its channel has been deleted."
    )
    return Told(
        f"For admins: the paper is off, because {why}",
        controls.to_page(),
    )
