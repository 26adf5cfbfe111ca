"""What is known of the bot's messages. It is only in memory: to forget costs an edit or upload."""

import math
from collections.abc import Callable
from enum import Enum, auto

from cachetools import TTLCache
from msgspec import Struct, field

SECONDS_TO_REMEMBER_A_REFUSAL = 3600
REFUSALS_THAT_MAKE_A_RULE = 3
KEEPING = "keeping"


class Sent(Struct, frozen=True):
    message_id: int | None
    private: bool
    pictures: dict[str, int] | None = None
    """The ids of those that it now has, by file name. None if they are not known."""


class Edit(Enum):
    DONE = auto()
    FAILED = auto()
    """Worth trying again."""
    IMPOSSIBLE = auto()
    """The message is out of reach until somebody presses one of its buttons."""
    GONE = auto()
    """It was deleted, or never arrived."""
    CLOSED = auto()
    """Its thread is archived or locked."""
    IN_DOUBT = auto()
    """It may have been posted, and it is too late to find out without posting it twice."""


class MessagePictures(Struct):
    """The pictures on one message, so that an edit does not upload them again."""

    may_attach: bool
    message_id: int | None = None
    attached: dict[str, int] = field(default_factory=dict)
    """Their ids by file name, as a press found them."""


class OnScreen(Struct):
    pictures: MessagePictures
    key: object = None
    """Of the frame that the message is known to show."""
    failures: int = 0
    obstacle: Edit | None = None
    """Why the last edit was of no use."""


class PictureRefusals:
    def __init__(self, now: Callable[[], float]) -> None:
        self.recent = TTLCache[object, bool](math.inf, SECONDS_TO_REMEMBER_A_REFUSAL, now)
        """The messages that Discord took no pictures on, and `KEEPING` one through an edit."""
        self._unkept = 0

    def note_keeping(self, *, has_worked: bool) -> None:
        """One failure may be down to a stale id. Only several in a row tell of Discord's ways."""
        self._unkept = 0 if has_worked else self._unkept + 1
        if self._unkept >= REFUSALS_THAT_MAKE_A_RULE:
            self.recent[KEEPING] = True
