"""The adventure in the news: who finished it, and who found most. No room is ever named."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.core.app import App
from bot.core.events import ExplorerSaved, listener
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.features.exploring.sharing import join
from bot.store.transaction import Transaction
from bot.ui.controls import button
from game.exploring.events import Finished
from game.exploring.progress import progress
from game.words import counted, listed

MOST_NAMED = 3


@listener(ExplorerSaved)
async def note_ending(app: App, saves: Transaction, saved: ExplorerSaved) -> None:
    if any(isinstance(event, Finished) for event in saved.events):
        ending = Happening(app.now(), saved.player, detail=progress(saved.scene).score)
        await endings.file_wherever_they_play(saves, ending)


@reporter("ending")
async def endings(edition: Edition, filed: Sequence[Happening]) -> Items:
    if not (scores := {each.player: each.detail for each in filed}):
        return
    names = [await edition.names.markup(player) for player in list(scores)[:MOST_NAMED]]
    if len(scores) == 1:
        feat = f"{names[0]} has reached the ending, with {filed[-1].detail:,} points"
    else:
        others = len(scores) - len(names)
        feat = f"{listed(names + [counted(others, 'other')] * bool(others))} reached the ending"
    aside = edition.one_of(
        "and will not say how", "and is being modest about it at length", "and wants a biscuit"
    )
    if len(scores) > 1:
        aside = "and will not say how"
    yield Item(Weight.HUGE, f"🏁 {feat}, {aside}.", "Explorer found alive", "crown")


@reporter("first-finds")
async def first_finds(edition: Edition, _: Sequence[Happening]) -> Items:
    finders = await edition.saves.read(
        "SELECT user_id, count(*) FROM discoveries WHERE guild_id = ? AND room != ?"
        " AND found >= ? AND found < ? GROUP BY user_id ORDER BY 2 DESC, min(found)",
        *(edition.guild_id, edition.app.world.start, edition.since, edition.until),
    )
    if finders:
        (first, rooms), *rest = finders
        feat = f"🚩 {await edition.names.markup(first)} was first into {counted(rooms, 'room')}"
        if rest:
            feat += f", and {await edition.names.markup(rest[0][0])} into {rest[0][1]}"
        aside = edition.one_of(
            "Nothing was wiped.", "The dust is said to be shaken.", "Flags have been mentioned."
        )
        yield Item(Weight.SMALL + min(2 * rooms, 25), f"{feat}. {aside}", "More cave found", "flag")
    way_in = button("Explore", join(), emoji="🧭", style=ButtonStyle.secondary)
    yield Item(0, "", button=way_in, is_fixture=True)
