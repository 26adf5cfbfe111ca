"""A player of the daily puzzle, with their own copy of each first run."""

from collections import Counter

from bot.features.daily.controls import day_of, number_of
from bot.features.daily.store.runs import RUNS
from game.daily.boards import Result, week_board
from game.daily.calendar import number_at, week_of
from game.daily.dungeon import Go
from game.daily.runs import Play, Run
from tests.soak.players.player import Player, offered, verdict
from tests.soak.setting import ZONES
from tests.support.loopback.payloads import controls, numbers_in

FIRST_RUNS = "SELECT number, state FROM daily_runs WHERE user_id = ? AND is_first"
WAYS = ("north", "west", "east", "south")


class Puzzler(Player):
    leisure = 0

    def __init__(self, stage, player):
        super().__init__(stage, player)
        self._runs, self._ranked = {}, set()
        self._number = self._stamp = None

    async def take_turn(self):
        if self._number is None:
            await self._open()
        elif self._stamp is None:
            self._see(await self.press(f"grue:daily-show:{day_of(self._number)}"))
        else:
            await self._move(Play(self._runs[self._number]))

    async def play_on(self):
        await self.must_reach(("daily-go", "daily-again"), "daily")

    def audit(self):
        stage = self.stage
        stored = {number: RUNS.parse(state) for number, state in stage.query(FIRST_RUNS, self.id)}
        is_kept = all(stored.get(number) == run for number, run in self._runs.items())
        stage.require(is_kept, f"{self.who} lost a run.")
        plays = {number: Play(run) for number, run in self._runs.items()}
        results = {number: play.over_par for number, play in plays.items() if play.is_over}
        records = "SELECT number, over_par FROM daily_records WHERE user_id = ?"
        stage.require(dict(stage.query(records, self.id)) == results, f"{self.who} lost a result.")
        board = "SELECT number, merit FROM daily_boards WHERE user_id = ? AND days = ?"
        days, weeks = (dict(stage.query(board, self.id, span)) for span in (1, 7))
        solved = {number: -over for number, over in results.items() if over is not None}
        ranked = [Result(self.id, number, -merit) for number, merit in days.items()]
        stage.tally["daily results ranked"] += len(days)
        stage.require(
            days.items() <= solved.items()
            and self._ranked & solved.keys() <= days.keys()
            and weeks == {week_of(n)[0]: week_board(ranked, n)[0].points for n in days},
            f"{self.who}'s places on the daily boards are not those that they earned.",
        )

    def _today(self, moment):
        return number_at(moment, ZONES[self.server.id])

    async def _open(self):
        today = self._today(self.stage.now())
        if today not in self._runs:
            exchange = await self.type("daily")
        elif (earlier := today - self.random.randint(1, 60)) not in self._runs:
            await self.pause(60)
            exchange = await self.press(f"grue:daily-open:{day_of(earlier)}")
        else:
            return
        self._see(exchange)
        if self._number == self._today(exchange.issued) == self._today(self.stage.now()):
            self._ranked.add(self._number)

    def _see(self, *exchanges):
        self._stamp = None
        for card in (card for exchange in exchanges for card in exchange.cards):
            for control in controls(card, "daily-hint"):
                day, self._stamp = numbers_in(control)
                self._number = number_of(day)
                self._runs.setdefault(self._number, Run(self._number))

    async def _move(self, play):
        act, details, after = self._choose(play)
        number = play.run.number
        control = ("grue", f"daily-{act}", day_of(number), self._stamp, *details)
        exchanges = await self.tap(":".join(map(str, control)))
        ((_, state),) = await self.read(f"{FIRST_RUNS} AND number = ?", self.id, number)
        stored = self._runs[number] = RUNS.parse(state)
        self.judge("daily moves", verdict(exchanges), stored, play.run, after.run)
        self._see(*exchanges)
        if Play(stored).is_over:
            self._number = None
            if number != self._today(self.stage.now()):  # Its board may have closed.
                self._ranked.discard(number)
            for share in offered(self.panel, "daily-share"):
                await self.use(share)

    def _choose(self, play):
        if (chance := self.random.random()) < 0.01:
            return "give-up", (), play.give_up()
        if chance < 0.07:
            return "hint", (), play.ask_for_hint()
        move = play.puzzle.distances.best_moves(play.position)[0]
        if isinstance(move, Go):
            return "go", (WAYS.index(move.direction),), play.move(move)[0]
        return "swap", (move.slot, move.place), play.move(move)[0]


def audit_tallies(stage):
    key = "guild_id, days, number, merit"
    counted = Counter(stage.query(f"SELECT {key} FROM daily_boards"))
    tallies = stage.query(f"SELECT {key}, players FROM daily_tallies")
    stage.require(
        {row[:-1]: row[-1] for row in tallies} == counted,
        "daily_tallies disagrees with the boards.",
    )
