"""How a feature gets into a server's daily news, which knows of no feature.

    @reporter("tea")
    async def tea(edition: Edition, filed: Sequence[Happening]) -> Items:
        for each in filed:
            yield Item(Weight.SMALL, f"🫖 {await edition.names.markup(each.player)} made tea.")

    await tea.file(saves, guild_id, Happening(now, player))

Every reporter is asked for every edition, with whatever it has filed since the last, oldest first.
It may be asked twice, so it only reads. Work that is due by then listens for `GoingToPress`.
"""

from collections.abc import AsyncIterator, Callable, Sequence
from datetime import date, tzinfo
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import astuple

from bot.core.app import App
from bot.core.jobs import job
from bot.core.naming import Names
from bot.store.transaction import Transaction
from bot.ui.cards import Component, Drawing, Part
from game.news import SECONDS_FIRST_COVERED

_IS_ON = "FROM newspapers WHERE channel_id NOTNULL"
_NO_PAPER_YET = "guild_id NOT IN (SELECT guild_id FROM newspapers)"
_MAY_PRINT = (
    "FROM servers LEFT JOIN newspapers USING (guild_id)"
    " WHERE (channel_id NOTNULL OR is_installed AND covered IS NULL)"
)


class Weight(IntEnum):
    """Any number will do, and the heaviest few are printed."""

    SMALL = 20
    NOTABLE = 40
    BIG = 60
    HUGE = 80


class Item(Struct, frozen=True):
    weight: int
    markup: str
    """An emoji and a sentence, and at most a line of small print. It gives nothing away."""
    banner: str = ""
    """Two to four words of our own for the front page, should it lead. Never a player's text."""
    sprite: str = ""
    """To stand beside the banner."""
    button: Component | None = None
    """Its action opens in private."""
    picture: Drawing | None = None
    """Takes the place of the front page, if the item is `BIG` and comes first."""
    controls: Part = None
    """A row of its own, such as a menu."""
    is_fixture: bool = False
    """Printed at the foot of every edition, whatever its weight."""
    cannot_wait: bool = False
    """Always printed, and reason enough for an edition if nobody has played since the last."""


class Happening(Struct, frozen=True):
    """It names players only in `player` and `rival`, which become 0 if they delete their data."""

    time: float
    player: int = 0
    rival: int = 0
    subject: int = 0
    detail: int = 0


class Edition(Struct, frozen=True):
    app: App
    transaction: Transaction
    guild_id: int
    zone: tzinfo
    day: date
    since: float
    until: float
    """It covers the time from `since` to just before this, which may be several days."""
    names: Names
    """The only source of names for it, since a player may keep theirs out."""

    def one_of(self, *wordings: str) -> str:
        """Each in turn, by the day."""
        return wordings[self.day.toordinal() % len(wordings)]


Items = AsyncIterator[Item]
Report = Callable[[Edition, Sequence[Happening]], Items]


class Reporter(Struct, frozen=True):
    name: str
    report: Report

    async def file(self, transaction: Transaction, guild_id: int, happening: Happening) -> None:
        """Before a server has a paper, a day's is kept for its first. None is, once it is off."""
        await self._file(transaction, happening, "guild_id = ?7", guild_id)

    async def file_wherever_they_play(self, transaction: Transaction, happening: Happening) -> None:
        theirs = "guild_id IN (SELECT guild_id FROM members WHERE user_id = ?3 AND is_listed)"
        await self._file(transaction, happening, theirs)

    async def file_everywhere(self, transaction: Transaction, happening: Happening) -> None:
        await self._file(transaction, happening, "true")

    async def _file(
        self, transaction: Transaction, happening: Happening, where: str, *values: int
    ) -> None:
        await transaction.write(
            "INSERT INTO happenings SELECT guild_id, ?1, ?2, ?3, ?4, ?5, ?6"
            f" {_MAY_PRINT} AND {where}",
            *(self.name, *astuple(happening), *values),
        )
        if not await forget_unprinted.is_scheduled(transaction, 0):
            now = happening.time
            await forget_unprinted.schedule(transaction, 0, now, now + SECONDS_FIRST_COVERED)


@job("forget-unprinted")
async def forget_unprinted(app: App, _: int) -> None:
    now = app.now()
    async with app.store.transaction() as transaction:
        await transaction.write(
            f"DELETE FROM happenings WHERE {_NO_PAPER_YET} AND abs(? - happened) >= ?",
            *(now, SECONDS_FIRST_COVERED),
        )
        if await transaction.read(f"SELECT 1 FROM happenings WHERE {_NO_PAPER_YET} LIMIT 1"):
            await forget_unprinted.schedule(transaction, 0, now, now + SECONDS_FIRST_COVERED)
        else:
            await forget_unprinted.cancel(transaction, 0)


def reporter(name: str) -> Callable[[Report], Reporter]:
    """The name is stored, so it never changes."""
    return lambda report: Reporter(name, report)


async def news_is_on(transaction: Transaction, guild_id: int | None) -> bool:
    return bool(await transaction.read(f"SELECT 1 {_IS_ON} AND guild_id = ?", guild_id))
