"""Honours that any feature can award. A player may wear one beside their name."""

from msgspec import Struct

from bot.core.app import App
from bot.core.inbox import Reader, Told, notice
from bot.store.transaction import Quick, Transaction
from bot.ui.controls import Control, button
from bot.ui.markup import bold, escape, small
from game.errors import Refusal
from game.language.speech import say

NO_TITLE = 0

show_titles = Control[[]]("titles")
wear_at_once = Control[[int]]("wear-title-at-once")


class Title(Struct, frozen=True):
    number: int
    """What is stored, so it never changes. Each feature has the hundred of its help page."""
    name: str
    deed: str
    """How it is earned, as an instruction."""

    async def award(self, transaction: Transaction, player: int, now: float) -> None:
        """The player hears of it the first time."""
        if self.number not in await held_by(transaction, player):
            await transaction.write(
                "INSERT INTO titles VALUES (?, ?, ?, 0)", player, self.number, now
            )
            await earned(self.number).send(transaction, player, now)


async def worn_by(app: App, transaction: Transaction, player: int) -> Title | None:
    rows = await transaction.read(
        Quick("SELECT title FROM titles WHERE user_id = ? AND worn"), player
    )
    return next((app.features.numbered(Title).get(number) for (number,) in rows), None)


@notice("title-earned")
async def earned(reader: Reader, number: int) -> Told | None:
    title = reader.app.features.numbered(Title).get(number)
    if title is None or await worn_by(reader.app, reader.transaction, reader.player) is title:
        return None
    wearing = button(say("Wear the title"), wear_at_once(number))
    told = say("You have earned a title: {title}.", title=bold(say(title.name)))
    return Told(f"🎖️ {told}\n{small(escape(say(title.deed)))}", wearing)


async def put_on(transaction: Transaction, player: int, number: int) -> None:
    if number != NO_TITLE and number not in await held_by(transaction, player):
        raise Refusal(say("You have not earned that title yet."))
    await transaction.write("UPDATE titles SET worn = title = ? WHERE user_id = ?", number, player)
    transaction.stir(player)


async def held_by(transaction: Transaction, player: int) -> dict[int, bool]:
    """Whether each is worn, by its number."""
    rows = await transaction.read("SELECT title, worn FROM titles WHERE user_id = ?", player)
    return {number: bool(worn) for number, worn in rows}
