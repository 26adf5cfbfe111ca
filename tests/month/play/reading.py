"""Reading every board, and a profile and its titles, against the books."""

import re
from collections import Counter

from tests.month.model.checks import agree, counted, insist, places
from tests.month.model.crypt import BEST_SCORE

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
    ladder, puzzles = books.ladder, books.puzzles
    card = await player.types("leaderboard")

    find(f"^Season {ladder.season}, which ends", card.text)
    ratings = books.on_the_boards(ladder.ratings, now)
    text = await _every_page(player, card)
    _check(month, "The ladder", text, ratings, lambda who: f"{ratings[who]} {ladder.tally(who)}")
    if name in ratings:
        find(f"You are #{places(ratings)[name]} of {len(ratings)}, rated {ratings[name]}", text)

    await player.taps(card, "Exploring")
    find(f"out of {BEST_SCORE}$", card.text)
    scores = books.on_the_boards(books.crypt.scores, now)
    _check(month, "The explorers", await _every_page(player, card), scores, scores.get)

    await player.taps(card, "Daily")
    week = puzzles.week(today)
    points = {who: sum(days) for who, days in week.items()}
    _check(
        month,
        "The week's puzzles",
        card.text,
        points,
        lambda who: f"{points[who]} ({counted(len(week[who]), 'day')})",
    )
    check_streak(month, card.text)

    await player.taps(card, "Fame")
    await _hall_of_fame(month, player, card)

    results = puzzles.over_par[today]
    _check(
        month,
        "Today's puzzle",
        (await player.types("daily", show="board")).text,
        {who: -over for who, over in results.items()},
        lambda who: f"{puzzles.par(today) + results[who]} ({results[who]:+})".replace("+0", "par"),
    )


async def profile(month, name):
    books, player = month.books, month.players[name]
    card = await player.types("profile")
    text = card.text
    agree(f"{name}'s score", int(find(r"^(\d+) of \d+ points", text)[1]), books.crypt.scores[name])
    if solved := books.puzzles.solved[name]:
        find(f"Solved {solved} of .* ⭐ {books.puzzles.stars[name]}$", text)
    if name in books.ladder.ratings:
        find(f"Rated {books.ladder.rating(name)}, .*\n{books.ladder.tally(name)}$", text)
    if hunts := [each for each in books.hunts if each.sorties[name]]:
        won = sum(not each.health_left for each in hunts)
        find(f"{counted(len(hunts), 'hunt')}, {won} won$", text)
    await player.taps(card, "Titles")
    held = set(re.findall(r"^🎖️ (.+)$", card.text, re.MULTILINE))
    agree(f"{name}'s titles", held, books.titles[name])
    month.tally["profiles read"] += 1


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
