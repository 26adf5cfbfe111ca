"""A rider in leagues and knock-outs, who remembers each entry, plan and prediction."""

import re

from bot.features.tournaments.news import TITLES
from bot.features.tournaments.store.tournaments import TOURNAMENTS
from bot.store.states import STATE
from game.duels.contest import Picks
from game.duels.modes import CHOOSABLE
from game.duels.plans import every_plan, in_words
from game.fights.tilt.plans import plan_numbered
from game.tournaments.entering import named_in
from game.tournaments.model import Format, Phase
from tests.soak.languages import says, wording
from tests.soak.players.player import APOLOGIES, REFUSED, Player, offered
from tests.soak.stage import said
from tests.support.loopback.payloads import EPHEMERAL, controls, numbers_in, text_of

ACTS = ("join", "seal-picks", "seal-plan", "open-plan", "predict")
"""The most pressing first."""
SEALED = ("Your plan is sealed.", "Both of you are ready, so you can watch it now.")
JOINED = (
    "**You are in.** Once it starts, `/tournament` shows your duel.",
    "**You are in.** Your knight has ridden this round, so you start in the next.",
)
CHAMPION = "{name} is champion!"


def _champion_in(text):
    crowning = says(text, CHAMPION) and wording(CHAMPION).search(text)
    return crowning and re.search(r"player\d+", crowning[0])


def tournaments(stage, condition="true"):
    rows = stage.query(f"SELECT id, {STATE} FROM tournaments WHERE {condition}")
    return {row[0]: TOURNAMENTS.decode(*row) for row in rows}


class Rider(Player):
    leisure = 1

    def __init__(self, stage, player, witness):
        super().__init__(stage, player)
        self._witness = witness
        self._joined, self._plans = set(), {}
        self._predictions, self._champions = {}, {}
        self._tournament = self._opening = None

    async def take_turn(self):
        if self._tournament is None:
            await self._open()
        elif champion := _champion_in(text_of(self.panel)):
            self._champions[self._tournament], self._tournament = champion[0], None
        elif choice := self._choose():
            await self._act(*choice)
        else:
            await self.pause(25)
            await self._look_again()

    async def play_on(self):
        await self.must_reach(("tournament-rules",), "tournament", format="league")

    async def _open(self):
        kind, mode = self.random.choice(list(Format)), self.random.choice(CHOOSABLE)
        exchange = self._opening = await self.type("tournament", format=kind, mode=mode)
        if exchange.message and exchange.message["flags"] & EPHEMERAL:
            for rules in controls(exchange.message, "tournament-rules"):
                (self._tournament,) = numbers_in(rules)
        elif exchange.message and self.random.random() < 0.15:
            self._witness.delete(exchange.message)
        if self._tournament is None:
            await self.pause(10)

    async def _look_again(self):
        for card in self._opening.cards[1:]:
            for again in controls(card, "tournament-post"):
                self._opening.cards.remove(card)
                await self._witness.post_again(self.id, card, again, "tournaments")
        exchange = await self.press(f"grue:tournament-home:{self._tournament}")
        has_lapsed = not controls(self.panel, "tournament-rules")
        if exchange.cards and has_lapsed and not _champion_in(said(exchange)):
            self._tournament = None

    def _choose(self):
        acts = ["plan-pace", "change"] * (self.random.random() < 0.5) + list(ACTS)
        acts += ["start"] * (self.random.random() < 0.4)
        acts += ["predictions"] * (self.random.random() < 0.4)
        for act in acts:
            found = offered(self.panel, f"tournament-{act}")
            blank = [c for c in found if not any(o["default"] for o in c.get("options", ()))]
            if choices := found if act == "change" else blank:
                return act, self.random.choice(choices)
        return None

    async def _act(self, act, control):
        exchange, option = await self.use(control)
        subject, *details = numbers_in(control)
        text = text_of(exchange.cards[0]) if exchange.cards else REFUSED
        if act == "predict":
            number, side = divmod(int(option["value"]), 2)
            self._predictions.pop((subject, number), None)  # It may have been replaced.
        if REFUSED in text or says(text, *APOLOGIES):
            pass
        elif act == "join" and says(text, *JOINED):
            self._note("tournament entries")
            self._joined.add(subject)
        elif act in ("seal-picks", "seal-plan") and says(text, *SEALED):
            self._note("tournament plans")
            self._plans[subject] = details[0]
        elif act == "predict" and says(text, "You are backing {names}."):
            self._note("predictions")
            self._predictions[subject, number] = side
        if act == "predict" or REFUSED in text:
            await self._look_again()

    def _note(self, deed):
        self.stage.tally[f"{deed} acknowledged"] += 1

    def audit(self):
        require, stored = self.stage.require, tournaments(self.stage)
        for number in self._joined:
            is_in = number in stored and self.id in named_in(stored[number])
            require(is_in, f"{self.who} lost their place in tournament {number}.")
        for bout_id, draft in self._plans.items():
            tournament, ridden = self._ridden(stored, bout_id)
            if tournament.mode.rules.takes_plans:
                plan = Picks(plan=plan_numbered(draft))
            else:
                plan = every_plan(tournament.mode, tournament.armoury)[draft]
            is_same = all(a == b.lower() for a, b in zip(ridden, in_words(plan), strict=False))
            require(is_same, f"{self.who}'s plan for duel {bout_id} was not ridden.")
        for (number, bout), side in self._predictions.items():
            made = [(each.player, each.side) for each in stored[number].bouts[bout].predictions]
            require((self.id, side) in made, f"{self.who} lost a prediction.")
        for number, name in self._champions.items():
            champion = stored[number].entrants[stored[number].champion or 0].rider
            is_same = champion.name == name or int(name[6:]) in self.stage.leavers
            require(is_same, f"Tournament {number} showed a champion other than the stored one.")

    def _ridden(self, stored, bout_id):
        """The tournament, and their picks in that bout. There are none if it was called off."""
        number = max(each for each in stored if each < bout_id)
        tournament = stored[number]
        bout = tournament.bouts[bout_id - number - 1]
        if not bout.is_fought:
            return tournament, []
        picks = tournament.mode.rules.shown(bout.duel.fight, bout.duel.side_of(self.id))
        return tournament, [each.lower() for each in picks]


def audit_champions(stage):
    titles = set(stage.query("SELECT user_id, title FROM titles"))
    for number, tournament in tournaments(stage).items():
        if tournament.phase is Phase.WON and tournament.closed:
            stage.tally[f"tournaments won: {tournament.format}"] += 1
            champion = tournament.entrants[tournament.champion].rider.id
            has_title = champion < 0 or (champion, TITLES[tournament.format].number) in titles
            stage.require(has_title, f"The champion of tournament {number} has no title.")
