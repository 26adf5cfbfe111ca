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
from game.words import counted

ENDINGS = ("the ending", "Explorer found alive"), ("the second ending", "Explorer ends twice")


@listener(ExplorerSaved)
async def note_ending(app: App, transaction: Transaction, saved: ExplorerSaved) -> None:
    for event in saved.events:
        if isinstance(event, Finished):
            score = progress(saved.scene).score
            ending = Happening(app.now(), saved.player, subject=int(event.sequel), detail=score)
            await endings.file_wherever_they_play(transaction, ending)


@reporter("ending")
async def endings(edition: Edition, filed: Sequence[Happening]) -> Items:
    """The subject is 1 for a world's second ending, and the detail is the score."""
    for subject, (ending, banner) in enumerate(ENDINGS):
        scores = {each.player: each.detail for each in filed if each.subject == subject}
        names = await edition.names.listed(list(scores))
        if len(scores) == 1:
            aside = edition.one_of(
                "will not say how", "is being modest about it at length", "wants a biscuit"
            )
            feat = f"{names} has reached {ending}, with {max(scores.values()):,} points"
            yield Item(Weight.HUGE + subject, f"🏁 {feat}, and {aside}.", banner, "crown")
        elif scores:
            feat = f"🏁 {names} have reached {ending}, and will not say how."
            yield Item(Weight.HUGE + subject, feat, banner, "crown")


@reporter("first-finds")
async def first_finds(edition: Edition, _: Sequence[Happening]) -> Items:
    finders = await edition.transaction.read(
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
            "Feet were not wiped.", "The dust is said to be shaken.", "Flags have been mentioned."
        )
        yield Item(Weight.SMALL + min(2 * rooms, 25), f"{feat}. {aside}", "More cave found", "flag")
    way_in = button("Explore", join(), emoji="🧭", style=ButtonStyle.secondary)
    yield Item(0, "", button=way_in, is_fixture=True)
