"""Honours that any feature can award. A player may wear one beside their name."""

from dataclasses import dataclass

from bot.core.actions import action
from bot.core.app import App
from bot.core.inbox import Told, notice
from bot.core.panels import Panel
from bot.core.people import User
from bot.core.request import Opens, Request
from bot.core.visits import Visit, back, panel_action
from bot.store.transaction import Quick, Transaction
from bot.ui.cards import Card, Colour, card, lines, note, row
from bot.ui.controls import MOST_OPTIONS, Option, button, menu
from bot.ui.markup import bold, escape, small
from bot.ui.paging import page_of
from game.errors import Refusal
from game.words import counted

NO_TITLE = 0
TITLES_A_PAGE = MOST_OPTIONS // 2


@dataclass(frozen=True)
class Title:
    number: int
    """What is stored, so it never changes. Each feature has the hundred of its help page."""
    name: str
    deed: str
    """How it is earned, as an instruction."""

    async def award(self, transaction: Transaction, player: int, now: float) -> None:
        """The player hears of it the first time."""
        if self.number not in await _held(transaction, player):
            await transaction.write(
                "INSERT INTO titles VALUES (?, ?, ?, 0)", player, self.number, now
            )
            await earned(self.number).send(transaction, player, now)


async def worn_by(app: App, transaction: Transaction, player: int) -> Title | None:
    rows = await transaction.read(
        Quick("SELECT title FROM titles WHERE user_id = ? AND worn"), player
    )
    return next((app.features.titles.get(number) for (number,) in rows), None)


@notice("title-earned")
async def earned(panel: Panel, number: int) -> Told | None:
    title = panel.app.features.titles.get(number)
    if title is None or await worn_by(panel.app, panel.transaction, panel.player.id) is title:
        return None
    wearing = button("Wear it", wear_at_once(number), emoji="🎖️")
    return Told(f"You have earned a title: {bold(title.name)}.", wearing)


@panel_action("titles")
async def show_titles(visit: Visit, page: int = 0) -> Card:
    held = await _held(visit.transaction, visit.player.id)
    shown = page_of(
        sorted(visit.app.features.titles.values(), key=lambda each: each.number not in held),
        page,
        TITLES_A_PAGE,
    )
    listing = (
        f"🎖️ {bold(each.name)}" + " · worn" * held[each.number]
        if each.number in held
        else small(f"🔒 {escape(each.name)}: {escape(each.deed)}")
        for each in shown.items
    )
    options = [
        Option(each.name, wear(each.number), each.deed, held[each.number])
        for each in shown.items
        if each.number in held
    ]
    bare = Option("No title", wear(NO_TITLE), chosen=not any(held.values()))
    return card(
        Colour.VICTORY,
        *visit.status,
        lines("## 🎖️ Titles", "The one that you wear is shown on your duels."),
        lines(*listing),
        row(menu("Wear…", [*options, bare])) if options else None,
        shown.turner(show_titles),
        row(back()),
    )


@panel_action("wear-title")
async def wear(visit: Visit, number: int) -> Card:
    await _put_on(visit.transaction, visit.player.id, number)
    return await show_titles.step(visit)


@action("wear-title-at-once", Opens.PRIVATE)
async def wear_at_once(request: Request, number: int) -> None:
    """It leaves the card that brought the news as it is, and starts no adventure."""
    async with request.app.store.transaction() as transaction:
        await _put_on(transaction, request.player.id, number)
    await request.show(
        note("You are wearing it, and your duels will show it. /profile changes it.")
    )


async def _put_on(transaction: Transaction, player: int, number: int) -> None:
    if number != NO_TITLE and number not in await _held(transaction, player):
        raise Refusal("You have not earned that title yet.")
    await transaction.write("UPDATE titles SET worn = title = ? WHERE user_id = ?", number, player)


async def on_profile(visit: Visit, person: User) -> str | None:
    if not (held := await _held(visit.transaction, person.id)):
        return None
    worn = await worn_by(visit.app, visit.transaction, person.id)
    wearing = f"{bold(worn.name)} · " if worn else ""
    return f"🎖️ {wearing}{counted(len(held), 'title')}"


async def _held(transaction: Transaction, player: int) -> dict[int, bool]:
    """Whether each is worn, by its number."""
    rows = await transaction.read("SELECT title, worn FROM titles WHERE user_id = ?", player)
    return {number: bool(worn) for number, worn in rows}
