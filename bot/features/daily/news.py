"""The daily puzzle in titles, the paper, /today, boards and profiles. None gives a move away."""

from collections.abc import AsyncIterator, Sequence

from bot.core.boards import PLAYERS_A_PAGE, Board, BoardPage, medal, page_among
from bot.core.inbox import Reader, Told
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.people import User
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.titles import Title
from bot.features.daily import controls
from bot.features.daily.cards.boards import streak_line, week_merit
from bot.features.daily.store import boards, runs
from bot.store.transaction import Transaction
from bot.ui.cards import Colour, lines
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, dated, small
from bot.ui.paging import Page
from game.daily.boards import Span
from game.daily.calendar import date_of, is_sunday, number_on, puzzle_numbered
from game.daily.runs import Play
from game.daily.timetable import Timetable
from game.daily.translating import in_language
from game.language.speech import say, say_as, say_count, to_say

MOST_NAMED = 3
DAYS_STILL_NEWS = 7
"""An older puzzle could not be named by its weekday."""

AT_PAR = Title(
    500, to_say("Meant to Do That"), to_say("Make par on your first try at a daily puzzle")
)
SUNDAY_AT_PAR = Title(
    501, to_say("Sunday Best"), to_say("Make par on your first try at a Sunday's puzzle")
)


async def award_titles(transaction: Transaction, player: int, first_run: Play, now: float) -> None:
    """A later run earns none, since it may have been copied from the solution."""
    if first_run.is_perfect:
        await AT_PAR.award(transaction, player, now)
        if is_sunday(first_run.run.number):
            await SUNDAY_AT_PAR.award(transaction, player, now)


def welcome() -> Told:
    return Told(
        f"🧩 {say('**The puzzle** is new each day, and the same for everybody.')}",
        button(say("Today's puzzle"), controls.join()),
    )


@reporter("daily")
async def puzzles(edition: Edition, _: Sequence[Happening]) -> Items:
    transaction, guild_id = edition.transaction, edition.guild_id
    timetable = await boards.timetable(edition.app, transaction, guild_id)
    today = timetable.today(edition.until)
    closings = {n: timetable.closes(n) for n in range(today - 1, today - DAYS_STILL_NEWS, -1)}
    closed = [n for n, closes in closings.items() if edition.since < closes <= edition.until]
    for numbers in (closed, [n for n, closes in closings.items() if closes > edition.until]):
        for number in numbers:  # Only the latest with a finisher, so that there is no backlog.
            if results := await _results(edition, number, closings[number]):
                yield results
                break
    puzzle = in_language(puzzle_numbered(today))
    told = say("Today's puzzle is {title} (par {par}).", title=bold(puzzle.title), par=puzzle.par)
    streak = await boards.streak(transaction, guild_id, timetable, edition.until)
    kept_up = say_count(
        "This server's streak is {count} day.", "This server's streak is {count} days.", streak.days
    )
    yield Item(
        Weight.HUGE,
        lines(f"🧩 {told}", small(f"🔥 {kept_up}") if streak.days else None),
        button=controls.to_today(controls.join()),
        is_fixture=True,
    )


async def _results(edition: Edition, number: int, closes: float) -> Item | None:
    """No medal is given while the board is open, so that the paper stays true."""
    transaction, guild_id, par = edition.transaction, edition.guild_id, puzzle_numbered(number).par
    if not (
        leaders := await boards.leaders(transaction, guild_id, Span.DAY, number, MOST_NAMED + 1)
    ):
        return None
    best = leaders[0][0].results[0].over_par
    winners = [each.player for each, _ in leaders if each.rank == 1]
    level = await boards.finishers_at(transaction, guild_id, number, best)
    names = await edition.names.listed(winners, level)
    # Translators: this and the next are the {puzzle} of the paper's sentences. They have no forms.
    which = say("yesterday's puzzle")
    if number + 1 != number_on(edition.day):
        which = say("{day:EEEE}'s puzzle", day=date_of(number))
    places = {"who": names, "puzzle": which, "moves": par + best}
    if edition.until < closes:
        told = lines(
            f"⏳ {say('The best so far at {puzzle} is {moves}, by {who}.', **places)}",
            small(say("Its board is open until {time}.", time=dated(closes))),
        )
        # Translators: a headline in the paper, as are the two that follow.
        return Item(Weight.NOTABLE, told, say("Puzzle still open"), "brass_key")
    chasers = [
        f"{medal(each.rank)} "
        # Translators: a runner-up, and how many moves they took.
        + say(
            "{who} in {moves}",
            who=await edition.names.markup(each.player),
            moves=par + each.results[0].over_par,
        )
        for each, _ in leaders[len(winners) : MOST_NAMED]
    ]
    finishers = (await boards.ranking(transaction, guild_id, Span.DAY, number, 0)).players
    others = finishers - level - len(chasers)
    if others > 0:
        chasers.append(say_count("{count} more finished", "{count} more finished", others))
    if best:
        # Translators: here and in the next, the plural is for more than one player.
        told = say_count(
            "{who} did {puzzle} in {moves}, {over} over par.",
            "{who} did {puzzle} in {moves}, {over} over par.",
            level,
            over=best,
            **places,
        )
    else:
        told = say_count(
            "{who} did {puzzle} in {moves}, which is par.",
            "{who} did {puzzle} in {moves}, which is par.",
            level,
            **places,
        )
    return Item(
        Weight.NOTABLE + 5 * (best == 0),
        lines(f"🥇 {told}", small(" · ".join(chasers)) if chasers else None),
        say("Puzzle wins on points") if best else say("Puzzle meets its match"),
        "brass_key",
        cannot_wait=True,
    )


async def waiting(reader: Reader) -> AsyncIterator[Told]:
    """Each button names its puzzle, and so opens that one whenever it is pressed."""
    transaction, player, now = reader.transaction, reader.player, reader.app.now()
    timetable = await boards.timetable(reader.app, transaction, reader.guild_id)
    today = timetable.today(now)
    days, wanted = await _streak_at_stake(reader, timetable)
    unfinished = await runs.left_unfinished(transaction, player, timetable, now)
    for number in sorted({each for each in (unfinished, wanted, today) if each is not None}):
        label = (
            say_as("daily", "Puzzle") if number == today else say("Puzzle #{number}", number=number)
        )
        way_in = button(label, controls.puzzle(controls.day_of(number)))
        if record := await runs.record(transaction, player, number):
            if number == today:
                yield Told(_how_it_went(record, timetable.ends(today)), way_in, is_offer=True)
            continue
        title, closes = bold(in_language(puzzle_numbered(number)).title), timetable.closes(number)
        # Translators: this and the next are a {puzzle} that somebody finishes. They have no forms.
        which = say("today's puzzle, {title}", title=title)
        if number != today:
            which = say("puzzle #{number}, {title}", number=number, title=title)
        is_begun = await runs.under_way(transaction, player, range(number, number + 1))
        if number == wanted:
            told = _streak_ends(days, countdown(closes), which, is_begun=bool(is_begun))
            yield Told(f"🔥 {told}", way_in, closes, is_local=True)
        elif is_begun:
            told = say(
                "You have not finished {puzzle}. It closes {when}.",
                puzzle=which,
                when=countdown(closes),
            )
            yield Told(f"🧩 {told}", way_in, closes, is_local=True)
        else:
            yield Told(
                "🧩 " + say("Today's puzzle is {title}.", title=title), way_in, is_offer=True
            )


def _streak_ends(days: int, when: str, puzzle: str, *, is_begun: bool) -> str:
    if is_begun:
        return say_count(
            "The {count}-day streak ends {when}, unless you finish {puzzle}.",
            "The {count}-day streak ends {when}, unless you finish {puzzle}.",
            days,
            when=when,
            puzzle=puzzle,
        )
    return say_count(
        "The {count}-day streak ends {when}, unless somebody finishes {puzzle}.",
        "The {count}-day streak ends {when}, unless somebody finishes {puzzle}.",
        days,
        when=when,
        puzzle=puzzle,
    )


async def _streak_at_stake(reader: Reader, timetable: Timetable) -> tuple[int, int | None]:
    """Its length, and the first puzzle that it needs a finisher for."""
    if not (guild_id := reader.guild_id):
        return 0, None
    transaction, now = reader.transaction, reader.app.now()
    days, wanted = await boards.streak(transaction, guild_id, timetable, now)
    today = timetable.today(now)
    if days and wanted is None and not await boards.has_finisher(transaction, guild_id, today):
        return days, today
    return days, wanted


def _how_it_went(record: runs.Record, ends: float) -> str:
    if record.is_solved:
        return "✅ " + say("Today's puzzle is solved. The next is {when}.", when=countdown(ends))
    return "🏳️ " + say("Today's puzzle is unsolved, and par would still earn a ⭐.")


async def _read(panel: Panel, guild_id: int, page: int) -> BoardPage:
    """This week's."""
    transaction, today = panel.transaction, await boards.today_for(panel)
    own = await boards.ranking(transaction, guild_id, Span.WEEK, today, panel.player.id)
    index, count = page_among(own.players, page)
    names, rungs = Names(transaction, guild_id), []
    for each, _ in await boards.leaders(
        transaction, guild_id, Span.WEEK, today, PLAYERS_A_PAGE, index * PLAYERS_A_PAGE
    ):
        place = await boards.ranking(transaction, guild_id, Span.WEEK, today, each.player)
        rungs.append(
            f"{medal(place.rank or 0)} {await names.markup(each.player)} · {week_merit(each)}"
        )
    rank = say("You are **#{rank}** of {players:,} this week.", rank=own.rank, players=own.players)
    return BoardPage(
        lines(
            f"## 🧩 {say('The daily puzzle')}",
            small(say("Points this week")),
            await streak_line(panel, guild_id),
        ),
        Page(rungs, index, count),
        rank if own.rank else None,
    )


# Translators: "Daily" is the puzzle's tab in the leaderboard.
BOARD = Board(
    3,
    to_say("Daily"),
    Colour.LAMP,
    _read,
    to_say("Finish today's `/daily`, and you will be on it."),
)


async def profile_lines(panel: Panel, person: User) -> str:
    career = await runs.career(panel.transaction, person.id)
    if not career.played:
        return f"🧩 {say('No daily puzzles yet.')}"
    ranked = None
    if career.mean_over_par is not None:
        # Translators: the first tries that counted for a board.
        ranked = say_count(
            "{count} counted, averaging {over:.1f} over par",
            "{count} counted, averaging {over:.1f} over par",
            career.ranked,
            over=career.mean_over_par,
        )
    solved = say_count(
        "Solved **{solved}** of {count} daily puzzle",
        "Solved **{solved}** of {count} daily puzzles",
        career.played,
        solved=career.solved,
    )
    return lines(f"🧩 {solved} · ⭐ **{career.stars}**", ranked and small(ranked))
