"""New creations in the news. Where they are, and what a room is called, are left to be found."""

from collections.abc import Sequence

from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.ui.cards import lines
from bot.ui.markup import bold, small


@reporter("creation")
async def creations(edition: Edition, filed: Sequence[Happening]) -> Items:
    """The subject is the contribution."""
    approved, app = {each.subject for each in filed}, edition.app
    if not (made := [each for each in app.assembly.included.values() if each.id in approved]):
        return
    authors = {each.author: await edition.names.find(each.author) for each in made}
    first = next((each for each in made if authors[each.author]), made[0])
    author = await edition.names.markup(first.author) if authors[first.author] else "Somebody"
    if first.thing_id in app.world.rooms:
        deed = f"{author} has dug a new room, and will not say where."
    else:
        deed = f"{author} has made {bold(first.live_name)}, and left it lying about."
    yield Item(
        Weight.NOTABLE if authors[first.author] else Weight.SMALL,
        lines(f"🔨 {deed}", small(f"And {len(made) - 1} more besides.") if made[1:] else None),
        "Builders at large",
        "mallet",
    )
