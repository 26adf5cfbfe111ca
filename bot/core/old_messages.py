"""Discord takes only about three edits in six seconds to a channel's messages over an hour old."""

import discord

SECONDS_UNTIL_OLD = 3600
MOST_EDITS = 3
SECONDS_COUNTED = 6.2  # A little over, since requests take unequal times to arrive.


def is_old(message_id: int | None, now: float) -> bool:
    sent = discord.utils.snowflake_time(message_id).timestamp() if message_id else now
    return now - sent >= SECONDS_UNTIL_OLD


class OldEdits:
    """When each channel's old messages were lately edited."""

    def __init__(self) -> None:
        self._latest: list[tuple[int, float]] = []

    def claim(self, channel_id: int, now: float, *, is_passing: bool = False) -> float | None:
        """Counts an edit as made now, or else returns when to ask again.

        Passing frames are spread out, which leaves room for one that stays.
        """
        self._latest = [each for each in self._latest if 0 <= now - each[1] < SECONDS_COUNTED]
        made = [when for channel, when in self._latest if channel == channel_id]
        turn = made[0] + SECONDS_COUNTED if len(made) >= MOST_EDITS else now
        if made and is_passing:
            turn = max(turn, made[-1] + SECONDS_COUNTED / (MOST_EDITS - 1))
        if turn > now:
            return turn + 0.001  # A timer may wake a hair early.
        self._latest.append((channel_id, now))
        return None
