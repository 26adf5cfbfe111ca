"""A little more of the adventure."""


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
