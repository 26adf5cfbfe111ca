"""Every title that the manual has, and the best of three against each knight."""

from collections import Counter, defaultdict

from tests.month.model.ladder import SEASON_TITLES

KNIGHTS = {
    "Ulrich von Liechtenstein": "Critic of Poets",
    "Suero de Quiñones": "Crosser of Bridges",
    "Geoffroi de Charny": "Spoiler of Endings",
    "Jacques de Lalaing": "Haver of the Last Word",
    "Boucicaut": "Stopper of Somersaults",
    "William Marshal": "The One That Got Away",
}
OUT_OF_REACH = {"Home by Supper", "the Plausible", "the Unsurprised", "Running Out of Wall"}
"""The crypt has one ending and three monsters, and a month has fewer than six hunts."""
TITLES = {
    *OUT_OF_REACH,
    *KNIGHTS.values(),
    *SEASON_TITLES.values(),
    *("Back by Tea", "Meant to Do That", "Sunday Best", "Top of the Table", "Last in the Saddle"),
    *("Was There", "No, After You", "All Together Now"),
}
WINS_NEEDED = 2


class Climb:
    """One player's way up the knights' ladder."""

    def __init__(self):
        self.beaten, self._scores = [], defaultdict(Counter)

    @property
    def next_knight(self):
        return next((each for each in KNIGHTS if each not in self.beaten), None)

    def enter(self, knight, how):
        """Takes "won", "lost" or "drawn". Returns the titles that it earns."""
        score = self._scores[knight]
        score[how] += 1
        if WINS_NEEDED in (score["won"], score["lost"]):
            del self._scores[knight]
        if score["won"] < WINS_NEEDED:
            return set()
        self.beaten.append(knight)
        return {KNIGHTS[knight]}

    def rungs(self):
        return [self._rung(knight) for knight in KNIGHTS]

    def _rung(self, knight):
        if knight != self.next_knight:
            return f"{'✅' if knight in self.beaten else '▫️'} {knight}"
        won, lost = (self._scores[knight][how] for how in ("won", "lost"))
        return f"👉 {knight} · " + (f"{won}–{lost}" if won or lost else "next")
