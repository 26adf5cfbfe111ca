"""A builder and a keeper, who take one thing after another into the world and out again."""

from bot.store.contributions import CONTRIBUTIONS
from game.building.contribution import MOST_CONTRIBUTIONS, Status
from tests.soak.languages import says
from tests.soak.players.player import APOLOGIES, Player, offered, verdict
from tests.soak.stage import said

THING = "SELECT state FROM contributions WHERE id = ?"
TREASURE, PERSON = 1, 4


def _standing(rows):
    things = (CONTRIBUTIONS.parse(*row) for row in rows)
    return next(((thing.status, thing.answers["description"]) for thing in things), None)


class Builder(Player):
    leisure = 8

    def __init__(self, stage, player):
        super().__init__(stage, player)
        self._keeper, self._desk = self.server.admins[0], None
        self._things = {}
        """The status and the description of each."""
        self._latest = None
        self._drafts = 0

    async def take_turn(self):
        status, _ = self._things.get(self._latest, (None, None))
        has_room = len(self._things) < MOST_CONTRIBUTIONS
        if not self.panel:
            await self.type("create")
        elif not self._desk:
            self._desk = (await self.stage.type(self._keeper, "review")).message
        elif status is None or (status is Status.WITHDRAWN and has_room):
            await self._write(f"grue:start-draft:{self.random.choice((TREASURE, PERSON))}", None)
        elif status is Status.DRAFT:
            exchange = await self.press(f"grue:submit-draft:{self._latest}")
            await self._judge("submissions", exchange, "Waiting for a keeper", Status.PENDING)
        elif status is Status.PENDING:
            await self._review()
        elif status is Status.APPROVED:
            await self._visit()
            await self._reject("live", "{name} is withdrawn.", Status.WITHDRAWN)
        else:
            await self._write(f"grue:open-draft-form:{self._latest}:0", self._latest)

    async def play_on(self):
        await self.must_reach(("start-draft",), "create")

    def audit(self):
        own = "SELECT id, state FROM contributions WHERE author_id = ?"
        stored = {n: _standing([(state,)]) for n, state in self.stage.query(own, self.id)}
        self.stage.require(
            stored == self._things, f"{self.who}'s things are not as they left them."
        )

    async def _write(self, control, edited):
        if not (form := (await self.press(control)).form):
            return
        self._drafts += 1
        words = f"Draft {self._drafts} of many"
        answers = {
            "name": f"gadget {self.id}",
            "description": words,
            "phrases": "Hm.",
            "weight": "1",
        }
        exchange = await self.stage.fill(self.id, self.panel, form, **answers)
        self._latest = edited or exchange.id
        await self._judge("drafts", exchange, words, Status.DRAFT, words)

    async def _review(self):
        if self.random.random() < 0.25:
            await self._reject("pending", "{name} has gone back to its author.", Status.RETURNED)
        elif exchange := await self._at_the_desk("pending", "approve"):
            await self._judge("verdicts", exchange, "{name} is in the world.", Status.APPROVED)

    async def _reject(self, shelf, sign, status):
        if (asking := await self._at_the_desk(shelf, "ask-reason")) and asking.form:
            exchange = await self.stage.fill(self._keeper, self._desk, asking.form, reason="No.")
            await self._judge("verdicts", exchange, sign, status)

    async def _at_the_desk(self, shelf, act):
        shown = await self.stage.press(
            self._keeper, self._desk, f"grue:review-{shelf}:{self._latest}"
        )
        for control in offered(shown.message, act)[:1]:
            return await self.stage.press(self._keeper, self._desk, control["custom_id"])
        return None

    async def _visit(self):
        await self.pause(20)
        text = said(await self.type("examine", target=f"gadget {self.id}"))
        if text and not says(text, *APOLOGIES):
            _, words = self._things[self._latest]
            self.stage.require(words in text, f"{self.who}'s approved thing is not in the world.")

    async def _judge(self, deed, exchange, sign, status, words=None):
        before = self._things.get(self._latest)
        stored = _standing(await self.read(THING, self._latest))
        self.judge(deed, verdict([exchange], sign), stored, before, (status, words or before[1]))
        if stored:
            self._things[self._latest] = stored
