"""The weekly leagues, and one evening's knock-out."""

import re
from calendar import day_name

from tests.month.friends import LEAGUE_DAY
from tests.month.model.checks import agree, insist
from tests.month.model.clock import MINUTE, SERVERS_HOUR, day_of, next_time
from tests.month.model.knockout import Knockout
from tests.month.model.league import League
from tests.month.model.paper import ALWAYS, GREAT, story
from tests.month.play.duelling import pick, winner_in
from tests.month.play.reading import find

JOINS, SEALS = 0.85, 0.3
PLANS = (
    ("Gallop",) * 3,
    ("Walk", "Gallop", "Gallop", "Gallop"),
    ("Canter", "Canter", "Gallop", "Gallop"),
)
_RESULT = re.compile(r"^(?:The final: )?(?:(.+) beats (.+?)|(.+) and (.+?) draw)(?:\..*)?$", re.M)


def results_in(text):
    """Each as a pair and the winner, or None for a draw."""
    return [
        ((winner, loser), winner) if winner else (tuple(level), None)
        for winner, loser, *level in _RESULT.findall(text)
    ]


def table_in(text):
    return [(name, int(n)) for name, n in re.findall(r"^`\d+` (.+) · (\d+)$", text, re.MULTILINE)]


def _in_words(results):
    return [f"{a} beats {b}" if winner else f"{a} and {b} draw…" for (a, b), winner in results]


class Leagues:
    def __init__(self, month):
        self.month, self.message = month, None
        self._opens = self._league_day_after(month.now)

    def is_one_opening(self):
        return self.month.now >= self._opens and not self.month.books.league

    def open(self, message):
        self.message, self._opens = message, self._league_day_after(self.month.now)
        self.month.books.leagues.append(League(self.month.now))
        self._check_clock()

    def move_on(self):
        """Returns any round's story. The dice are the bot's, so its results are read."""
        month, books, league = self.month, self.month.books, self.month.books.league
        if not league or month.now < league.due:
            return None
        text, told = self.message.text, None
        table = table_in(text)
        if not league.is_running:
            league.start(month.now)
            if league.is_over:
                find("has lapsed", text)
                return None
            league.seat([name for name, _ in table])
            begun = f"🏆 A league of {len(league.players)} has begun. …"
            books.paper.waiting.append(
                story(GREAT, begun, f"First round: <t:{round(league.due)}:f>")
            )
        else:
            results = results_in(text)
            league.fight(results, month.now, is_late=month.now - league.due > 10 * MINUTE)
            told = self._report(league, results)
        league.check_table(table)
        if league.champion:
            find(f"{league.champion} is champion", text)
            books.crown(league.champion, "league", "The tilt", month.now)
            month.tally["leagues won"] += 1
        else:
            self._check_clock()
        return told

    def check_post(self, text, told):
        text, league = re.sub("[\u2066-\u2069]|^## ", "", text), self.month.books.leagues[-1]
        if not league.champion:
            league.check_table(table_in(text))
        shown = re.sub(r"^(###|`\d+`) .*\n", "", text, flags=re.MULTILINE)  # For want of a picture.
        agree("The round's post", shown, told.find_in(shown) or told.lines)
        self.month.tally["rounds with a post of their own"] += 1

    async def ride(self, name):
        month, league, player = self.month, self.month.books.league, self.month.players[name]
        if league and not league.is_running:
            if name not in league.players and month.dice.random() < JOINS:
                find("You are in", (await player.taps(self.message, "Join")).followups[0].text)
                league.players.append(name)
        elif league and name in set(league.players) - league.sealed and month.dice.random() < SEALS:
            await self._seal(name, league)

    async def _seal(self, name, league):
        month, player = self.month, self.month.players[name]
        card = await player.types("tournament")
        if league.rounds_fought:
            find(f"You are #{league.order.index(name) + 1},", card.text)
        if "Your bouts are over" in card.text:
            return
        rival = league.rivals[name] = find("You meet (.+)", card.text)[1]
        for label in ("Give orders", *month.dice.choice(PLANS), "Seal"):
            await player.taps(card, label)
        league.sealed.add(name)
        is_ready = rival in league.sealed or rival not in league.players
        agree(f"Whether {name} can watch", "Watch it" in card.labels, is_ready)
        if is_ready:
            await player.taps(card, "Watch it")
            winner = winner_in(card.text)
            league.watched[name] = winner and (name if winner == name else rival)
            month.tally["league bouts watched early"] += 1

    def _report(self, league, results):
        due = f"<t:{round(league.due)}:f>"
        headline, coming = (
            f"🐎 Round {league.rounds_fought} of {league.rounds}",
            f"Next round: {due}",
        )
        if league.champion:
            headline, coming = f"🏆 {league.champion} is champion!", None
        elif league.is_at_the_final:
            coming = f"The final, …: {due}"
        told = story(ALWAYS, headline, "The tilt league", *_in_words(results), coming)
        self.month.books.paper.waiting.append(told)
        self.month.tally["league rounds"] += 1
        return told

    def _check_clock(self):
        shown = int(find(r"<t:(\d+):R>", self.message.text)[1])
        agree("When the league moves on", shown, self.month.books.league.due)

    @staticmethod
    def _league_day_after(moment):
        while day_name[day_of(moment := next_time(SERVERS_HOUR, moment)).weekday()] != LEAGUE_DAY:
            pass
        return moment


async def knockout(month, names):
    """The organiser wanders off before it starts, and so is the one to be pinged."""
    books, table, (organiser, *others) = month.books, month.table, names
    message = await month.playing(organiser).types("tournament", format="knockout", mode="joust")
    month.channel.expect(("tournament",))
    cards = {name: await month.playing(name).taps(message, "Join") for name in others}
    await table.wait(5 * MINUTE + 3)
    seeds = {name: int(find(r"You are seed (\d+)", card.text)[1]) for name, card in cards.items()}
    seeds[organiser] = min(set(range(1, len(names) + 1)) - set(seeds.values()))
    bracket = Knockout(seeds, {name: books.ladder.rating(name) for name in names})
    while len(bracket.left) > 1:
        if organiser not in cards and any(organiser in pair for pair in bracket.pairs):
            call = month.channel.expect(("call", organiser))["call"]
            find(f"^📯 <@{month.players[organiser].id}>: your bout", call.text)
            cards[organiser] = await month.players[organiser].taps(call, "My bout")
        await table.wait(16)
        for name in (name for pair in bracket.pairs for name in pair):
            insist(cards[name].menus, f"{name} is not asked to pick", cards[name].text)
            await pick(month, name, cards[name])
        await table.wait(3)
        bracket.fight(results := results_in(message.text))
    (champion,) = bracket.left
    find(f"{champion} is champion", message.text)
    books.crown(champion, "knock-out", "Joust", month.now)
    told = story(GREAT, f"🏆 {champion} is champion!", "Joust knock-out", *_in_words(results))
    books.paper.waiting.append(told)
    month.tally["knock-outs won"] += 1
