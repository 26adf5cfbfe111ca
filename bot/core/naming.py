"""What to call players who are known only by id, in one server."""

from collections.abc import Sequence

from bot.core.request import Request
from bot.store.members import OFF_THE_BOARDS
from bot.store.transaction import Transaction
from bot.ui.markup import bold, mention
from game.language.speech import all_of, say, say_count, to_say
from game.words import look_alike

UNNAMED = to_say("Somebody")
MOST_LISTED = 3
MOST_NAMESAKES_SOUGHT = 100
"""Among those who played last."""


async def name_of(request: Request, transaction: Transaction, user_id: int) -> str:
    """For a private card about somebody who was chosen from a menu, and may never have played."""
    guild_id, chosen = request.guild_id, request.app.chosen_names
    for person in request.chosen_people:
        chosen[guild_id, person.id] = person.name
    if name := chosen.get((guild_id, user_id)):
        return name
    statement = "SELECT name FROM members WHERE guild_id = ? AND user_id = ?"
    rows = await transaction.read(statement, guild_id, user_id)
    return str(rows[0][0]) if rows else say("User {number}", number=user_id)


class Names:
    """Those who have deleted their data, or been taken off the boards, are `UNNAMED`."""

    def __init__(
        self, transaction: Transaction, guild_id: int, *, in_the_news: bool = False
    ) -> None:
        self._transaction, self._guild_id, self._in_the_news = transaction, guild_id, in_the_news
        self._known: dict[int, str | None] = {}
        self._regulars: dict[int, str] | None = None

    async def find(self, player: int) -> str | None:
        """Plain text, or None for somebody who is not to be named."""
        if player not in self._known:
            rows = await self._transaction.read(
                "SELECT name FROM members WHERE guild_id = ?1 AND user_id = ?2"
                f" AND ?2 NOT IN ({OFF_THE_BOARDS}) AND NOT (?3 AND ?2 IN unnamed_in_news)",
                *(self._guild_id, player, self._in_the_news),
            )
            self._known[player] = rows[0][0] if rows else None
        return self._known[player]

    async def markup(self, player: int) -> str:
        """A name that two players share is followed by a mention, which opens a profile."""
        if (name := await self.find(player)) is None:
            return bold(say(UNNAMED))
        others = (await self._the_regulars() | self._known).items()
        is_shared = any(
            who != player and other and look_alike(name, other) for who, other in others
        )
        return mention(player, name) if is_shared else bold(name)

    async def listed(self, players: Sequence[int], count: int = 0) -> str:
        """The first few, and how many others there are of `count`, if not all are given."""
        count = max(count, len(players))
        named = players[: MOST_LISTED + (count == MOST_LISTED + 1)]
        names = [await self.markup(each) for each in named]
        if others := count - len(named):
            # Translators: ends a list of players, as in "Ann, Bob and 3 others".
            names.append(say_count("{count} other", "{count} others", others))
        return all_of(names)

    async def _the_regulars(self) -> dict[int, str]:
        if self._regulars is None:
            self._regulars = dict(
                await self._transaction.read(
                    "SELECT user_id, name FROM members WHERE guild_id = ? AND is_listed = 1"
                    " ORDER BY played DESC LIMIT ?",
                    *(self._guild_id, MOST_NAMESAKES_SOUGHT),
                )
            )
        return self._regulars
