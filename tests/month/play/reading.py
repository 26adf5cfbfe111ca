"""Reading every board, and a profile and its titles, against the books."""

import re
from calendar import MONDAY
from collections import Counter

from tests.month.model.checks import agree, counted, insist, places
from tests.month.model.clock import ONE_DAY
from tests.month.model.crypt import BEST_SCORE
from tests.month.model.titles import TITLES

SHARED_ON = {16: "Duels", 20: "Exploring", 26: "Daily", 7: "Fame"}
"""By the day of the month."""
_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}
_RUNG = re.compile(r"^(🥇|🥈|🥉|`\d+`) (.+?) · (.+?)(?: 👈)?$(?:\n(\d+ won.*))?", re.MULTILINE)


def rungs(text):
    """Each as its place, its name and the rest."""
    return [
        (_MEDALS.get(mark) or int(mark.strip("`")), name, f"{figure} {record}".strip())
        for mark, name, figure, record in _RUNG.findall(text)
    ]


def find(pattern, text):
    found = re.search(pattern, text, re.MULTILINE)
    insist(found, f"Nothing like {pattern!r} is shown", text)
    return found


async def boards(month, name):
    books, player, now, today = month.books, month.players[name], month.now, month.today
    ladder = books.ladder
    card = await player.types("leaderboard")

    find(f"^Season {ladder.season}, which ends", card.text)
    ratings = books.on_the_boards(ladder.ratings, now)
    await _share(month, name, card, "Duels")
    text = await _every_page(player, card)
    _check(month, "The ladder", text, ratings, lambda who: f"{ratings[who]} {ladder.tally(who)}")
    _check_own(card.text, name, ratings, f", rated {ratings.get(name)}")

    await player.taps(card, "Exploring")
    find(f"out of {BEST_SCORE}$", card.text)
    scores = books.on_the_boards(books.crypt.scores, now)
    await _share(month, name, card, "Exploring")
    _check(month, "The explorers", await _every_page(player, card), scores, scores.get)
    _check_own(card.text, name, scores, f", with {scores[name]} points")

    await player.taps(card, "Daily")
    _check_week(month, name, card.text, today)
    await _share(month, name, card, "Daily")

    await player.taps(card, "Fame")
    await _share(month, name, card, "Fame")
    await _hall_of_fame(month, player, card)

    card = await player.types("daily", show="board")
    _check_day(month, name, card.text, today)
    await player.taps(card, "Earlier")
    _check_day(month, name, card.text, today - ONE_DAY)
    await player.taps(card, "Week")
    _check_week(month, name, card.text, today)
    if today.weekday() == MONDAY:
        await player.taps(card, "Earlier")
        _check_week(month, name, card.text, today - ONE_DAY)


def _check_day(month, name, text, day):
    puzzles = month.books.puzzles
    merits = {who: -over for who, over in puzzles.over_par[day].items()}

    def figures(who):
        return f"{puzzles.par(day) - merits[who]} ({-merits[who]:+})".replace("+0", "par")

    _check(month, f"The puzzle of {day}", text, merits, figures)
    _check_own(text, name, merits)
    check_streak(month, text)


def _check_week(month, name, text, day):
    week = month.books.puzzles.week(day)
    points = {who: sum(days) for who, days in week.items()}

    def figures(who):
        return f"{points[who]} ({counted(len(week[who]), 'day')})"

    _check(month, "The week's puzzles", text, points, figures)
    _check_own(text, name, points)
    check_streak(month, text)


def _check_own(text, name, scores, figure=""):
    shown = re.findall(rf"^You are #(\d+) of (\d+){figure}", text, re.MULTILINE)
    own = [(str(places(scores)[name]), str(len(scores)))] if name in scores else []
    agree(f"{name}'s own place", shown, own)


async def _share(month, name, card, tab):
    """The post must be the page that the model is about to check, or just has."""
    if SHARED_ON.get(month.today.day) != tab or "Share" not in card.labels:
        return
    await month.players[name].taps(card, "Share")
    board, _, sharer = month.channel.expect(("share",))["share"].text.rpartition("\n")
    agree("The sharer", sharer, f"Shared by {name}")
    insist(card.text.count(board), "The shared board is not the one that was read", board)
    agree("The shared board", rungs(board), rungs(card.text))
    month.tally["boards shared"] += 1


async def profile(month, name):
    books, player = month.books, month.players[name]
    card = await player.types("profile")
    text = card.text
    agree(f"{name}'s score", int(find(r"^(\d+) of \d+ points", text)[1]), books.crypt.scores[name])
    if solved := books.puzzles.solved[name]:
        find(f"Solved {solved} of .* ⭐ {books.puzzles.stars[name]}$", text)
    if name in books.ladder.ratings:
        place = places(books.on_the_boards(books.ladder.ratings, month.now))[name]
        find(f"Rated {books.ladder.rating(name)}, #{place} .*\n{books.ladder.tally(name)}$", text)
    if beaten := books.climbs[name].beaten:
        find(f"Has beaten {len(beaten)} of the 6 knights\n{', '.join(beaten)}$", text)
    if hunts := [each for each in books.hunts if each.sorties[name]]:
        won = sum(not each.health_left for each in hunts)
        find(f"{counted(len(hunts), 'hunt')}, {won} won$", text)
    await player.taps(card, "Titles")
    await _titles(month, name, card)
    month.tally["profiles read"] += 1


async def _titles(month, name, card):
    books, player = month.books, month.players[name]
    if not books.worn.get(name) and card.menus:
        books.worn[name] = card.options[0]
        await player.picks(card, card.options[0])
    text, earned = await _every_page(player, card), books.titles[name]
    held = dict(re.findall(r"^🎖️ (.+?)( · worn)?$", text, re.MULTILINE))
    agree(f"{name}'s titles", held, {t: " · worn" * (t == books.worn.get(name)) for t in earned})
    locked = set(re.findall(r"^🔒 (.+?):", text, re.MULTILINE))
    agree(f"The titles that {name} lacks", locked, TITLES - earned)


def check_streak(month, text):
    shown = re.search(r"streak: (\d+)", text)
    agree("The streak", int(shown[1]) if shown else 0, month.books.puzzles.streak(month.today))


async def _hall_of_fame(month, player, card):
    books = month.books
    seasons = {f"Season {n}": table for n, table in enumerate(books.ladder.past_seasons, 1)}
    visible = seasons.keys() & set(card.labels)
    text = await _every_page(player, card)
    shown = re.findall(r"^.+\n.+ · \d+ \w+ \d{4}$", text, re.MULTILINE)
    known = [next((each for each in books.fame if each.find_in(entry)), entry) for entry in shown]
    agree("The hall of fame", Counter(known), Counter(books.fame.keys()))
    times = [books.fame[each] for each in known]
    insist(times == sorted(times, reverse=True), "The hall of fame is out of order", text)
    month.tally["boards read"] += 1
    for season in visible:
        await player.taps(card, "Fame")
        await player.taps(card, season)
        table = seasons[season]
        _check(month, season, await _every_page(player, card), table, table.get)


async def _every_page(player, card):
    pages = [card.text]
    turner = next(filter(None, (re.fullmatch(r"1 ?(?:/|of) ?(\d+)", e) for e in card.labels)), None)
    for _ in range(int(turner[1]) - 1 if turner else 0):
        await player.taps(card, "Next")
        pages.append(card.text)
    return "\n".join(pages)


def _check(month, board, text, scores, figures):
    """Equals may come in any order."""
    shown = rungs(text)
    expected = [(place, who, str(figures(who))) for who, place in places(scores).items()]
    agree(board, sorted(shown), sorted(expected))
    agree(f"{board}, from the top", [each[0] for each in shown], sorted(e[0] for e in expected))
    month.tally["boards read"] += 1
