"""What must hold after any month. Each feature's own tests have its rules."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from datetime import datetime

import pytest
from discord.utils import snowflake_time

from tests.month.friends import DAYS, HOMES, LONDON, NEW_YORK, REMINDED, UNNAMED, UNPINGED, at, find
from tests.month.month import MOVES_TO_NEW_YORK, NEWS_OFF, SERVERS_HOUR, Month
from tests.support.news import DAY
from tests.support.reminders import dms

KINDS = {
    "edition": "The Daily Lint",
    "welcome": "The cave is open",
    "challenge": "throws down the gauntlet",
    "ping": "it is your move against",
    "hunt": "Stars at ",
    "round": "^## 🐎 Round|is champion!|^## 🐎 The final",
    "tournament": "league|knock-out",
}
"""Each is known by those words, and they are tried in order."""
SECONDS_BEFORE_A_PING = 600


@pytest.mark.full
@pytest.mark.parametrize("seed", [1])
async def test_six_friends_play_a_month(table, seed):
    table.configure(pictures=False, round_seconds=0)
    month = Month(table, seed)
    await month.play()
    posts = defaultdict(list)
    for post in month.posts.values():
        kinds = (kind for kind, words in KINDS.items() if re.search(words, post.text))
        posts[next(kinds, post.text)].append(post)

    each_post_comes_once(month, posts)
    the_paper_keeps_its_hour(month, posts["edition"])
    pings_are_as_promised(month, posts)
    reminders_are_as_promised(month)
    nobody_loses_to_a_clock(month)
    the_damage_adds_up(month)
    await the_profiles_add_up(month)
    await nobody_is_stuck(month)


def each_post_comes_once(month, posts):
    query = month.table.query
    assert posts.keys() == KINDS.keys()
    assert len(posts["challenge"]) == len(month.friends.duels)
    assert [(len(posts["hunt"]),)] == query("SELECT count(*) FROM hunts")
    assert len(posts["welcome"]) == 1
    leagues = query("SELECT id FROM tournaments WHERE format = 'league' ORDER BY id")
    opened = [snowflake_time(league).timestamp() for (league,) in leagues]
    # The knock-out, and each league that had no paper to announce it.
    assert len(posts["tournament"]) == 1 + sum(moment > NEWS_OFF for moment in opened)
    rounds = Counter((post.text.partition("\n")[0], post.controls) for post in posts["round"])
    assert set(rounds.values()) == {1}

    told = "\n".join(post.text for post in (*posts["edition"], *posts["round"]))
    won = Counter(kind for (kind,) in query("SELECT format FROM tournaments WHERE phase = 'won'"))
    assert won["knockout"] == 1 < won["league"]
    assert told.count("is champion!") == won.total()
    assert len(re.findall("Season 1", told)) == 1

    weeks = [(moment - at(0, 0)) // (7 * DAY) for moment in opened]
    assert weeks == list(range(len(weeks)))
    assert len(weeks) > DAYS // 7


def the_paper_keeps_its_hour(month, editions):
    heads = [find(r"No\. (\d+) · (.+)", post.text).groups() for post in editions]
    assert [int(number) for number, _ in heads] == list(range(1, len(heads) + 1))
    assert len({day for _, day in heads}) == len(heads)
    assert not [post.text for post in editions if UNNAMED in post.text]

    hours = [at(day, SERVERS_HOUR, _zone(at(day, SERVERS_HOUR))) for day in range(1, DAYS)]
    due = {_once_back(month, hour) for hour in hours if hour < NEWS_OFF}
    assert all(any(0 <= round(post.time - each) < 60 for each in due) for post in editions[1:])
    for moment in due:
        latest = max(post.time for post in editions if post.time < moment + 60)
        unreported = [visit for visit in month.friends.visits if latest + 60 < visit < moment]
        assert not unreported, f"No edition at {datetime.fromtimestamp(moment, LONDON)}"


def _zone(moment):
    return LONDON if moment < MOVES_TO_NEW_YORK else NEW_YORK


def _once_back(month, moment):
    return next((ended for began, ended in month.outages if began < moment < ended), moment)


def pings_are_as_promised(month, posts):
    duels = {duel.id: duel for duel in month.friends.duels}
    assert {kind for kind in posts if any(p.pinged for p in posts[kind])} == {"challenge", "ping"}
    for post, duel in zip(posts["challenge"], duels.values(), strict=True):
        assert post.pinged == {duel.pair[1]} - {UNPINGED}
    waits = Counter()
    for post in posts["ping"]:
        duel = duels[int(post.controls[0].split(":")[2])]
        assert post.pinged <= set(duel.pair) - {UNPINGED}
        for name in post.pinged:
            since = max(moment for moment, who in duel.moves if who == name and moment < post.time)
            assert round(post.time - since) >= SECONDS_BEFORE_A_PING
            waits[duel.id, name, since] += 1
    assert set(waits.values()) == {1}


def reminders_are_as_promised(month):
    friends, pauses = month.friends, 0
    for name, player in friends.players.items():
        sent = {snowflake_time(each.sent.id).timestamp(): each for each in dms(player)}
        assert bool(sent) == (name in REMINDED)
        local = [datetime.fromtimestamp(moment, HOMES[name]) for moment in sent]
        assert len({each.date() for each in local}) == len(local)
        assert all(each.hour - REMINDED[name] in (0, 1) for each in local)
        assert not any(each.pinged for each in sent.values())
        absences = Counter(bisect(friends.seen[name], moment) for moment in sent)
        assert max(absences.values(), default=0) <= 3
        pauses += sum("pause them" in each.text for each in sent.values())
    assert pauses


def nobody_loses_to_a_clock(month):
    for name, (before, after) in month.upheavals.items():
        assert {kind for kind, *_ in before} == {"duel", "hunt", "round"}
        assert after == before, name
    ((ended,),) = month.table.query("SELECT ended FROM seasons")
    assert 0 <= round(ended - at(17, 0)) < 60


def the_damage_adds_up(month):
    parties, damage = month.friends.parties, month.friends.damage
    assert len(parties) >= 3
    for hunt, tale in parties.items():
        dealt = {name: amount for (each, name), amount in damage.items() if each == hunt}
        shares = re.findall(r"(\w+)(?: went out .*\n|\xa0)(\d+)", tale.text)
        assert {name: int(amount) for name, amount in shares} == dealt
        assert int(find(r"(\d+) dealt in all", tale.text)[1]) == sum(dealt.values())


async def the_profiles_add_up(month):
    """To what the duels' messages said, and the puzzles that each has solved."""
    records, march, april = defaultdict(Counter), Counter(), Counter()
    for duel in month.friends.duels:
        text = duel.message.text
        changes = {who: int(n) for who, n in re.findall(r"(\w+) \d+ \(±?([-+]?\d+)\)", text)}
        assert sum(changes.values()) == 0
        (march if duel in month.fought_in_march else april).update(changes)
        winner = re.search(r"(\w+) (?:wins|is victorious|unhorses)", text.rpartition("###")[2])
        for name in changes:
            records[name]["drawn" if not winner else "won" if winner[1] == name else "lost"] += 1
    assert march
    assert april
    for name, player in month.friends.players.items():
        text = (await player.types("profile")).text
        shown = re.findall(r"(\d+) (won|lost|drawn)", text.partition("Rated")[2])[:3]
        assert Counter({word: int(count) for count, word in shown}) == records[name]
        rating = int(find(r"Rated (\d+)", text)[1]) if shown else 1000
        assert rating == pytest.approx(1000 + march[name] / 2 + april[name], abs=0.5)
        solved = re.search(r"Solved (\d+) of", text)
        assert (int(solved[1]) if solved else 0) == len(month.friends.solved[name])


async def nobody_is_stuck(month):
    friends = month.friends
    assert (month.late_jobs, month.left_over) == (set(), [])
    assert not [duel.message.text for duel in friends.duels if duel.is_open]
    assert not [card.text for card in friends.parties.values() if "Sortie" in card.labels]
    endings = "\n".join(duel.message.text for duel in friends.duels)
    assert all(words in endings for words in ("lapsed", "concedes by silence", "is victorious"))
    for name in HOMES:
        dealt, solved = friends.damage.total(), len(friends.solved[name])
        await friends.hunt(name)
        await friends.solve(name)
        await friends.move((duel := await friends.challenge(name, mode="combat")).pair[1], duel)
        assert friends.damage.total() > dealt
        assert len(friends.solved[name]) > solved
        assert "Rematch" in duel.message.labels
