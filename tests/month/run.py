"""The month itself: everybody's evenings in order, and whatever the clock brings between them."""

import random
import re
from collections import Counter
from functools import partial

from tests.month import friends
from tests.month.channel import Channel
from tests.month.friends import FRIENDS, PASSER_BY
from tests.month.model import clock
from tests.month.model.books import Books
from tests.month.model.checks import agree, insist
from tests.month.model.clock import DAY, HOUR, MINUTE, SERVERS_HOUR
from tests.month.model.paper import ALWAYS
from tests.month.play import exploring, practising, reading, riding
from tests.month.play.duelling import Duelling, winner_in
from tests.month.play.hunting import Hunting
from tests.month.play.puzzling import Puzzling
from tests.month.upgrade import upgraded_table

LONGEST_VISIT = 12 * MINUTE
"""None begins so soon before something falls due, so that the books take one thing at a time."""
EXPLORES, DUELS_LIVE, LEAVES_A_CHALLENGE = 0.25, 0.2, 0.12
_SHY = next(each.name for each in FRIENDS if not each.is_named_in_the_news)


async def play_a_month(folder, seed):
    async with upgraded_table(folder, seed) as (table, veterans):
        month = Month(table, veterans, seed)
        try:
            await month.play()
        except AssertionError as error:
            error.add_note(f"On {clock.told(month.now)}, with seed {seed}.")
            raise
        agree("The interactions without an answer", table.unanswered(), [])
        month.tally["interactions"] = len(table.env.backend.interactions)
        return month


class Month:
    def __init__(self, table, veterans, seed):
        self.table, self.dice = table, random.Random(seed)
        self.players = {
            each.name: veterans.get(each.name) or table.seat(each.name)
            for each in (*FRIENDS, PASSER_BY)
        }
        self.channel = Channel(table, {each.id: name for name, each in self.players.items()})
        self.books, self.tally = Books(self.now), Counter()
        self.puzzling, self.duelling = Puzzling(self), Duelling(self)
        self.leagues, self.hunting = riding.Leagues(self), Hunting(self)
        self.outage = friends.outage(self.dice)
        self.editions = {}
        self._boards_read_on = None

    @property
    def now(self):
        return self.table.now()

    @property
    def today(self):
        return clock.day_of(self.now)

    def playing(self, name):
        """The player, who is about to do something."""
        if self.now - self.books.played.get(name, self.now) >= 7 * DAY and name != PASSER_BY.name:
            self.tally["returns after a week away"] += 1
        self.books.played[name] = self.now
        return self.players[name]

    @staticmethod
    def pingable(*names):
        return sorted(set(names) - {each.name for each in FRIENDS if not each.takes_pings})

    async def play(self):
        await self._first_morning()
        agenda = [(at, partial(self._visit, who)) for at, who in friends.evenings(self.dice)]
        agenda = [
            (at, step)
            for at, step in agenda
            if at < friends.LAST_MOMENT and not 0 <= at - self.outage < friends.SECONDS_DOWN
        ]
        agenda += [
            (friends.KNOCKOUT, self._knockout),
            (self.outage, self._go_down),
            (friends.NEWS_OFF, self._stop_the_news),
            (friends.LAST_MOMENT, self._last_night),
        ]
        for moment, step in sorted(agenda, key=lambda each: each[0]):
            await self._wait_until(moment)
            await step()
            self.channel.expect()

    async def _first_morning(self):
        alice = self.playing("Alice")
        await alice.types("settings", timezone="London")
        await alice.types("settings", news="here", hour=SERVERS_HOUR)
        card = await alice.types("settings")
        for label in ("Seasons", "End it monthly", "Back", "League"):
            await alice.taps(card, label)
        await alice.picks(card, friends.LEAGUE_DAY)
        for friend in (*FRIENDS, PASSER_BY):
            player = self.playing(friend.name)
            await player.types("look")
            self.books.crypt.arrive(friend.name)
            if not friend.takes_pings:
                await player.taps(await player.types("duels"), "pings")
            if not friend.is_named_in_the_news:
                await player.taps(await player.types("privacy"), "Keep my name out")
        await self._see_out_the_old_duel()
        pair = PASSER_BY.name, "Bob"
        for is_open in (False, True):  # In all, one more than a day's rated duels.
            message = await self.duelling.live(pair, "combat", is_open)
            await self.duelling.rematch(pair, message)
        await reading.boards(self, "Alice")

    async def _see_out_the_old_duel(self):
        """format-1.db was saved during a live duel. Nobody picks again, so it fights itself."""
        await self.table.wait(10 * MINUTE)
        card = await self.playing("Carol").types("replay")
        await self.players["Carol"].picks(card, "")
        self.books.duel(("Carol", "Alice"), winner_in(card.text), self.now)

    async def _visit(self, friend):
        name, dice = friend.name, self.dice
        await self.playing(name).types("look")
        await self.puzzling.finish(name)
        await self.duelling.answer(name)
        await self.leagues.ride(name)
        if dice.random() < friend.puzzles:
            await self.puzzling.begin(name)
        if dice.random() < EXPLORES:
            await exploring.explore(self, name)
        if friend.hunts:
            await self.hunting.hunt(name)
        if friend.practises:
            await practising.practise(self, name)
        free = [e for e in FRIENDS if e is not friend and self.duelling.is_free(name, e.name)]
        about = [e for e in free if 0 <= self.now - self.books.played[e.name] < 2 * HOUR]
        if about and dice.random() < DUELS_LIVE:
            await self.duelling.live((name, dice.choice(about).name))
        elif dice.random() < LEAVES_A_CHALLENGE:
            afar = [each for each in free if each.zone is not friend.zone]
            await self.duelling.leave_a_challenge((name, dice.choice(afar).name))
        if self._boards_read_on != self.today and self.now > clock.at(self.today, 18):
            self._boards_read_on = self.today
            await reading.boards(self, name)
            await reading.profile(self, name)

    async def _knockout(self):
        others = self.dice.sample([each.name for each in FRIENDS[1:]], self.dice.randint(4, 7))
        await riding.knockout(self, ["Alice", *others])

    async def _go_down(self):
        """With a challenge waiting, whatever the dice have brought."""
        latest = max(self.books.played, key=self.books.played.get)
        free = [
            e.name for e in FRIENDS if e.name != latest and self.duelling.is_free(latest, e.name)
        ]
        await self.duelling.leave_a_challenge((latest, self.dice.choice(free)))
        await self.table.restart(down_for=friends.SECONDS_DOWN)
        await self.table.wait(5)
        self.duelling.give_back(friends.SECONDS_DOWN)
        self._catch_up()

    async def _stop_the_news(self):
        await self.playing("Alice").types("settings", news="off")
        self.books.paper.is_on = False

    async def _last_night(self):
        for friend in FRIENDS:
            self.playing(friend.name)
            await reading.profile(self, friend.name)
        await reading.boards(self, "Alice")
        self.playing(PASSER_BY.name)
        await reading.profile(self, PASSER_BY.name)
        await reading.boards(self, PASSER_BY.name)

    async def _wait_until(self, moment):
        while (due := self._next_due()) < max(moment, self.now) + LONGEST_VISIT:
            await self.table.wait(max(0, due - self.now - 2))
            self.channel.expect()
            await self.table.wait(4)
            self._catch_up()
        await self.table.wait(max(0, moment - self.now))

    def _next_due(self):
        hours = (clock.next_time(hour, self.now) for hour in (0, SERVERS_HOUR))
        return min(*hours, *(each.deadline for each in self.duelling.waiting))

    def _catch_up(self):
        """Enters whatever has fallen due, and checks what the bot has posted of its own accord."""
        self.duelling.run_out_of_time()
        self.books.end_the_season_if_due(self.now)
        self.hunting.move_on()
        a_round = self.leagues.move_on()
        stories, opens_a_league = self._go_to_press(), self.leagues.is_one_opening()
        expected = [("news",)] * (stories is not None) + [("tournament",)] * opens_a_league
        is_posted = bool(a_round) and not self.books.paper.is_on
        posted = self.channel.expect(*expected, *[("round",)] * is_posted)
        if is_posted:
            self.leagues.check_post(posted["round"].text, a_round)
        if opens_a_league:
            self.leagues.open(posted["tournament"])
        if stories is not None:
            self._read_the_news(posted["news"].text, stories)

    def _go_to_press(self):
        """The stories, if there should be an edition now."""
        books, paper, now = self.books, self.books.paper, self.now
        is_due = paper.last_day != self.today and now >= clock.at(self.today, SERVERS_HOUR)
        if not (paper.is_on and is_due):
            return None
        paper.last_day = self.today
        paper.note_leader(books.on_the_boards(books.ladder.ratings, now))
        stories = paper.stories(books.puzzles, now) + self.hunting.stories()
        if max(books.played.values()) >= paper.covered or ALWAYS in (s.rank for s in stories):
            return stories
        self.tally["days too quiet for news"] += 1
        return None

    def _read_the_news(self, text, stories):
        self.editions[self.today] = text
        insist(_SHY not in text, f"The news names {_SHY}", text)
        title, par = reading.find(r"Today's puzzle is (.+) \(par (\d+)", text).groups()
        self.books.puzzles.note(self.today, title, int(par))
        text = re.sub("[\u2066-\u2069]", "", text).replace("Somebody", _SHY)
        if table := riding.table_in(text):
            fought = [each for each in self.books.leagues if each.rounds_fought]
            fought[-1].check_table(table)
        self.books.paper.check(text, stories, self.books.puzzles, self.now)
        self.tally["editions"] += 1
