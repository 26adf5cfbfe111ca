"""The daily puzzle. Players know the way, but take hints, dawdle and give up."""

from tests.month.model.checks import agree, places
from tests.month.model.puzzles import number_of
from tests.month.play.reading import check_streak, find
from tests.support.daily import give_up, perfect_taps, tap_all

HINTS = 0, 0, 0, 1, 1, 2, 5
COST_OF_A_HINT = 2
GIVES_UP, DAWDLES, SHARES = 0.05, 0.1, 0.25


class Puzzling:
    def __init__(self, month):
        self.month = month
        self._begun, self._half_done = set(), {}

    async def begin(self, name):
        month, day = self.month, self.month.today
        if (name, day) in self._begun:
            return
        self._begun.add((name, day))
        player, dice = month.players[name], month.dice
        card = await player.types("daily")
        agree("The puzzle's number", int(find(r"Daily #(\d+)", card.text)[1]), number_of(day))
        title, par = find("### 🧩 (.+)", card.text)[1], int(find(r"Par (\d+)", card.text)[1])
        month.books.puzzles.note(day, title, par)
        if dice.random() < GIVES_UP:
            await give_up(player, await tap_all(player, card, perfect_taps(number_of(day))[:1]))
            return
        moves, hints = perfect_taps(number_of(day)), dice.choice(HINTS)
        taps = [label for move in moves[:hints] for label in ("Hint", move)] + moves[hints:]
        await tap_all(player, card, taps[:-1])
        self._half_done[name] = day, card, taps[-1], len(moves) + COST_OF_A_HINT * hints
        if dice.random() >= DAWDLES:
            await self.finish(name)

    async def finish(self, name):
        """On the card that they left open, however long ago."""
        if name not in self._half_done:
            return
        month, books, player = self.month, self.month.books, self.month.players[name]
        day, card, last_move, score = self._half_done.pop(name)
        await player.taps(card, last_move)
        books.titles[name] |= books.puzzles.finish(name, day, score)
        results = books.puzzles.over_par[day]
        place = places({who: -over for who, over in results.items()})[name]
        find(f"#{place} of {len(results)} here" if len(results) > 1 else "the first to", card.text)
        check_streak(month, card.text)
        month.tally["puzzles finished"] += 1
        month.tally["puzzles finished after their day"] += day != month.today
        if month.dice.random() < SHARES:
            await player.taps(card, "Share")
            shared = month.channel.expect(("share",))["share"].text
            find(
                f"{name} played .*\ngRUe #{number_of(day)} · {score}/{books.puzzles.par(day)}",
                shared,
            )
