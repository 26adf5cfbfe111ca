"""Two friends in one room, who leave notes, thank each other, and ask and answer."""

from bot.features.notes.controls import code_of
from game.notes import MOST_EACH_IN_A_PLACE, Place
from tests.soak.players.player import Player, offered, verdict
from tests.soak.setting import scribes_of

ROOM, QUESTION = Place("green"), Place("goose", True)
OWN = "SELECT id, place, text FROM notes WHERE author_id = ? ORDER BY id"
THANKED = "SELECT count(thanked) FROM note_readers WHERE note = ? AND user_id = ?"
PINNED = ("Your note is pinned up, for anybody in this server to find.",)
ASKED = ("You have asked {who}.",)
ANSWERED = (
    "Nobody is stuck on that any more. Your answer stays for whoever is next.",
    "Your answer goes to {who}, and stays for whoever is stuck next.",
)


class Scribe(Player):
    leisure = 8

    def __init__(self, stage, player):
        super().__init__(stage, player)
        self._is_ahead = player == scribes_of(self.server)[0]
        (self._friend,) = set(scribes_of(self.server)) - {player}
        self._notes = []

    async def take_turn(self):
        if not self.panel:
            await self.type("today")
            return
        helping = self._answer if self._is_ahead else self._ask
        await self.random.choice((self._write, self._thank, helping))()

    async def play_on(self):
        await self.must_reach(("go", "look", "more"), "look")

    def audit(self):
        is_same = self.stage.query(OWN, self.id) == self._notes
        self.stage.require(is_same, f"{self.who}'s notes are not as they left them.")

    async def _write(self):
        if await self._has_space(ROOM):
            exchange = await self.type("note", text=(text := self._words()))
            added = [*self._notes, (exchange.id, ROOM.id, text)]
            await self._judge("notes", [exchange], PINNED, added)

    async def _answer(self):
        opening = f"grue:write-note:{code_of(QUESTION)}"
        if await self._has_space(QUESTION) and (form := (await self.press(opening)).form):
            exchange = await self.stage.fill(
                self.id, self.panel, form, text=(text := self._words())
            )
            added = [*self._notes, (exchange.id, QUESTION.id, text)]
            await self._judge("answers", [exchange], ANSWERED, added)

    async def _ask(self):
        """One that is unanswered stands, and any other is replaced. There are never two."""
        exchanges = await self.tap(f"grue:ask-a-friend:{code_of(QUESTION)}")
        others = [note for note in self._notes if note[2]]
        afters = [[*others, (each.id, QUESTION.id, "")] for each in exchanges]
        afters += [self._notes] if others != self._notes else []
        await self._judge("asks", exchanges, ASKED, *afters)

    async def _thank(self):
        theirs = [note for note, place, _ in await self.read(OWN, self._friend) if place == ROOM.id]
        page = self.random.randrange(2 * MOST_EACH_IN_A_PLACE)
        shown = await self.press(f"grue:turn-notes:{code_of(ROOM)}:{page}")
        for control in offered(shown.message, "thank-note") if shown.cards else ():
            note = int(control["custom_id"].split(":")[2])
            outcome = verdict(await self.tap(control["custom_id"]), "From {who}")
            ((stored,),) = await self.read(THANKED, note, self.id)
            # Its author may have removed it meanwhile.
            if note in theirs and await self.read("SELECT 1 FROM notes WHERE id = ?", note):
                self.judge("thanks", outcome, stored, 0, 1)

    async def _has_space(self, place):
        """If not, it makes some for the next turn."""
        there = [note for note in self._notes if note[1] == place.id and note[2]]
        if len(there) < MOST_EACH_IN_A_PLACE:
            return True
        exchanges = await self.tap(f"grue:remove-note:{there[0][0]}:0")
        left = [note for note in self._notes if note != there[0]]
        await self._judge("note removals", exchanges, ("The note is removed.",), left)
        return False

    def _words(self):
        return f"Note {self.random.getrandbits(32):x}"

    async def _judge(self, deed, exchanges, signs, *afters):
        stored = await self.read(OWN, self.id)
        self.judge(deed, verdict(exchanges, *signs), stored, self._notes, *afters)
        self._notes = stored
