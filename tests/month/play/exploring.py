"""A little more of the adventure."""

from tests.month.model.crypt import BEST_SCORE
from tests.month.play.reading import find

SHARER = "Bob"


async def explore(month, name):
    books, player = month.books, month.players[name]
    if not (ahead := books.crypt.ahead_of(name)):
        return
    stretch, card = ahead[0], await player.types("look")
    for tap in stretch.taps:
        label, *choices = [tap] if isinstance(tap, str) else tap
        await player.taps(card, label)
        for choice in choices:
            await player.picks(card, choice)
    books.paper.finds.update(name for _ in books.crypt.walk(name))
    if stretch.is_the_end:
        books.titles[name].add("Back by Tea")
        books.paper.endings[name] = books.crypt.scores[name]
        month.tally["endings"] += 1
    if stretch.is_the_end or (name == SHARER and stretch.rooms):
        await _share(month, name, stretch.is_the_end)


async def _share(month, name, is_the_end):
    player = month.players[name]
    await player.taps(await player.types("look"), "Share")
    text = month.channel.expect(("share",))["share"].text
    find(f"{name} {'has finished' if is_the_end else 'is exploring'} The Crypt", text)
    find(f"\\b{month.books.crypt.scores[name]} of {BEST_SCORE} points", text)
    month.tally["endings shared" if is_the_end else "rooms shared"] += 1
