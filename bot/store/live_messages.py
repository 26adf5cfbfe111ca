"""Where each live message is, and the means of editing it."""

from dataclasses import dataclass, field, fields

from bot.store.outages import EVERYWHERE
from bot.store.transaction import Quick, Transaction

TOKEN_SECONDS = 15 * 60
NOT_YET_SENT = 0.0


@dataclass(frozen=True)
class LiveMessage:
    id: int
    """Of the thing on show or, for a private panel, of the message."""
    kind: str
    subject: int
    since: float
    viewer_id: int | None
    guild_id: int | None
    channel_id: int
    message_id: int | None
    token: str | None = field(repr=False)
    """Of an interaction whose original response is that message."""
    token_issued: float
    may_attach: bool
    posting: float | None = None
    """While the bot has yet to post it: `NOT_YET_SENT`, or when it first tried."""
    language: str | None = None
    """Its viewer's or, for a public one, that of whoever began it."""
    is_private: bool = False

    @property
    def url(self) -> str | None:
        where = f"{self.guild_id or '@me'}/{self.channel_id}/{self.message_id}"
        return f"https://discord.com/channels/{where}" if self.message_id else None

    @property
    def token_expires(self) -> float | None:
        return self.token_issued + TOKEN_SECONDS if self.token else None


_PUT = Quick(
    f"INSERT OR REPLACE INTO live_messages VALUES ({', '.join('?' for _ in fields(LiveMessage))})"
)


async def find(transaction: Transaction, live_id: int) -> LiveMessage | None:
    rows = await transaction.read(Quick("SELECT * FROM live_messages WHERE id = ?"), live_id)
    return next((LiveMessage(*row) for row in rows), None)


async def showing(transaction: Transaction, kind: str, subject: int) -> list[int]:
    statement = Quick("SELECT id FROM live_messages WHERE subject = ? AND kind = ?")
    return [live_id for (live_id,) in await transaction.read(statement, subject, kind)]


async def in_channel(transaction: Transaction, channel_id: int) -> list[int]:
    rows = await transaction.read("SELECT id FROM live_messages WHERE channel_id = ?", channel_id)
    return [live_id for (live_id,) in rows]


async def in_place(transaction: Transaction, place: int) -> list[int]:
    """In a server, or `EVERYWHERE`."""
    statement = f"SELECT id FROM live_messages WHERE ? IN ({EVERYWHERE}, guild_id)"
    return [live_id for (live_id,) in await transaction.read(statement, place)]


async def put(transaction: Transaction, live: LiveMessage) -> None:
    await transaction.write(_PUT, *vars(live).values())


async def lose(transaction: Transaction, live_id: int) -> None:
    """For one whose message has been deleted."""
    statement = "UPDATE live_messages SET message_id = NULL, token = NULL WHERE id = ?"
    await transaction.write(statement, live_id)


async def remove(transaction: Transaction, live_id: int) -> None:
    await transaction.write(Quick("DELETE FROM live_messages WHERE id = ?"), live_id)
