"""A server's boards, a player's place on them, and the archive."""

from collections import Counter

from discord import ButtonStyle

from bot.core.boards import MEDALS, medal
from bot.core.panels import Panel
from bot.features.daily import controls
from bot.features.daily.controls import day_of, number_of
from bot.features.daily.store import boards, runs
from bot.features.daily.store.boards import timetable_for
from bot.features.daily.store.runs import Record
from bot.ui.cards import Card, Colour, Component, card, lines, row, rule
from bot.ui.controls import Option, button, menu
from bot.ui.markup import bold, countdown, mention, small
from bot.ui.paging import page_of
from game.daily.boards import DAYS_COUNTED, POINTS_AT_PAR, Span, Standing
from game.daily.calendar import archive, puzzle_numbered
from game.daily.telling import short_date
from game.daily.translating import in_language
from game.errors import Refusal
from game.language.speech import say, say_as, say_count

PLAYERS_SHOWN = 10
DAYS_A_PAGE = 7


async def board_card(panel: Panel, day: int, span: Span, earlier: int) -> Card:
    """For that day, or so many spans before it."""
    transaction, guild_id, player = panel.transaction, panel.request.guild_id, panel.player.id
    if guild_id is None:
        raise Refusal(say("Each server has boards of its own, and a DM has none."))
    timetable, now = await timetable_for(panel), panel.app.now()
    today = timetable.today(now)
    oldest = (archive(today) or [today])[-1]
    number = max(oldest, min(today, number_of(day) - earlier * span))
    leaders = await boards.leaders(transaction, guild_id, span, number, PLAYERS_SHOWN)
    own = await boards.ranking(transaction, guild_id, span, number, player)
    uses = Counter(name.casefold() for _, name in leaders)
    rungs = [_rung(each, name, span, player, uses[name.casefold()] > 1) for each, name in leaders]

    def tab(label: str, its_span: Span) -> Component:
        is_shown = its_span is span and not earlier
        style = ButtonStyle.primary if is_shown else ButtonStyle.secondary
        return button(label, controls.board_of(day, its_span, 0), style=style)

    closes = timetable.closes(span.start(number) + span - 1)
    has_earlier = span.start(number) > oldest
    state = say_as("board", "closed")
    if now < closes:
        state = say_as("board", "closes {when}", when=countdown(closes))
    return card(
        Colour.LAMP,
        _heading(span, number, today, state),
        lines(*rungs)
        or (say("Nobody has finished yet.") if now < closes else say("Nobody finished.")),
        rule(),
        lines(
            say("You are **#{rank}** of {players:,}.", rank=own.rank, players=own.players)
            if own.rank
            else None,
            await streak_line(panel, guild_id),
            small(_week_rule()) if span is Span.WEEK else None,
        ),
        row(
            tab(say("Day"), Span.DAY),
            tab(say("Week"), Span.WEEK),
            button(
                say("Earlier"), controls.board_of(day, span, earlier + 1), disabled=not has_earlier
            ),
        ),
        row(controls.back_to(number_of(day))),
    )


def _week_rule() -> str:
    return say(
        "Your best {days} days count. Par earns {points} points, and each move over it one fewer, "
        "down to 1.",
        days=DAYS_COUNTED,
        points=POINTS_AT_PAR,
    )


def _heading(span: Span, number: int, today: int, state: str) -> str:
    start = span.start(number)
    ago = (span.start(today) - start) // span
    if span is Span.WEEK:
        title = {0: say("This week"), 1: say("Last week")}.get(
            ago, say("The week of {date}", date=short_date(start))
        )
        return lines(f"### 🏆 {title}", small(f"{say('Points')} · {state}"))
    title = {0: say("Today"), 1: say("Yesterday")}.get(ago, short_date(number))
    return lines(f"### 🏆 {title}", small(f"{numbered(number)} · {_par(number)} · {state}"))


def numbered(number: int) -> str:
    # Translators: the daily puzzle of that number.
    return say("Daily #{number}", number=number)


def _par(number: int) -> str:
    return say("par {par}", par=puzzle_numbered(number).par)


def week_merit(standing: Standing) -> str:
    days = say_count("{count} day", "{count} days", len(standing.results))
    return f"{standing.points} ({days})"


def _rung(standing: Standing, name: str, span: Span, viewer: int, is_shared: bool) -> str:
    """A name that two players share is followed by a mention, which opens its owner's profile."""
    who = mention(standing.player, name) if is_shared else bold(name)
    best = standing.results[0]
    if span is Span.WEEK:
        merit = week_merit(standing)
    else:
        moves = puzzle_numbered(best.number).par + best.over_par
        merit = f"{moves} ({_over_par(best.over_par)})"
    return f"{medal(standing.rank)} {who} · {merit}{' 👈' * (standing.player == viewer)}"


async def own_standing(panel: Panel, number: int, *, is_first: bool) -> str:
    """For the end of a run. Only the first has a place, so a later one's card says whose it is."""
    transaction, guild_id, player = panel.transaction, panel.request.guild_id, panel.player.id
    own = (
        await boards.ranking(transaction, guild_id, Span.DAY, number, player) if guild_id else None
    )
    place = {"rank": own.rank, "players": own.players} if own and own.rank else None
    told = None
    if not is_first and (record := await runs.record(transaction, player, number)):
        score = _first_score(record)
        # Translators: here and in the next, the score is "par", "+3" or "not finished".
        told = say("Your first try stands: {score}.", score=score)
        if place:
            told = say(
                "Your first try stands: {score}, **#{rank}** of {players:,} here.",
                score=score,
                **place,
            )
    elif own and own.rank and own.players == 1:
        told = f"🥇 {say('You are the first to finish it here.')}"
    elif own and own.rank and place:
        told = say("You are **#{rank}** of {players:,} here.", **place)
        told = f"{MEDALS.get(own.rank, '🏅')} {told}"
    return lines(told, await streak_line(panel, guild_id) if guild_id else None)


async def streak_line(panel: Panel, guild_id: int) -> str:
    timetable = await timetable_for(panel)
    streak = await boards.streak(panel.transaction, guild_id, timetable, panel.app.now())
    if not streak.days:
        return small(say("One finisher a day would give this server a streak."))
    at_stake = None
    if streak.wanted is not None:
        closes = countdown(timetable.closes(streak.wanted))
        at_stake = small(
            say(
                "It needs a finisher for #{number}, which closes {when}.",
                number=streak.wanted,
                when=closes,
            )
        )
    told = say_count(
        "This server's streak: **{count} day**",
        "This server's streak: **{count} days**",
        streak.days,
    )
    return lines(f"🔥 {told}", at_stake)


async def archive_card(panel: Panel, day: int, page: int) -> Card:
    """`day` is where Back leads."""
    transaction, player = panel.transaction, panel.player.id
    timetable, now = await timetable_for(panel), panel.app.now()
    shown = page_of(archive(timetable.today(now)), page, DAYS_A_PAGE)
    numbers = range(min(shown.items, default=1), max(shown.items, default=0) + 1)
    ended = await runs.records(transaction, player, numbers)
    begun = await runs.under_way(transaction, player, numbers)
    entries, options = [], []
    for puzzle in map(in_language, map(puzzle_numbered, shown.items)):
        mark, outcome = _outcome(ended.get(puzzle.number), is_begun=puzzle.number in begun)
        known = [short_date(puzzle.number), _par(puzzle.number), outcome]
        if puzzle.number not in ended and timetable.is_open(puzzle.number, now):
            # Translators: of a puzzle whose board is still open.
            known.append(say("still counts"))
        facts = " · ".join(filter(None, known))
        entries += [f"{mark} #{puzzle.number} {bold(puzzle.title)}", small(facts)]
        options.append(
            Option(
                f"#{puzzle.number} {puzzle.title}", controls.puzzle(day_of(puzzle.number)), facts
            )
        )
    return card(
        Colour.LAMP,
        lines(
            f"### 📚 {say('The archive')}",
            small(say("Just for fun once its board has closed, but par still earns a ⭐."))
            if entries
            else say("There are no earlier puzzles yet. Come back tomorrow."),
        ),
        lines(*entries),
        row(menu(say("Play…"), options)),
        shown.turner(lambda index: controls.archive_page(day, index)),
        row(controls.back_to(number_of(day))),
    )


def _outcome(record: Record | None, *, is_begun: bool) -> tuple[str, str]:
    if record is None:
        return ("⏳", say("under way")) if is_begun else ("▫️", "")
    mark = "⭐" if record.has_star else "✅" if record.is_solved else "🏳️"
    return mark, say("first try: {score}", score=_first_score(record))


def _first_score(record: Record) -> str:
    return say("not finished") if record.over_par is None else _over_par(record.over_par)


def _over_par(moves: int) -> str:
    return f"+{moves}" if moves else say("par")
