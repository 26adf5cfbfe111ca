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
from game.errors import Refusal
from game.words import counted

PLAYERS_SHOWN = 10
DAYS_A_PAGE = 7
WEEK_RULE = (
    f"Your best {DAYS_COUNTED} days count. Par earns {POINTS_AT_PAR} points, and each move over "
    "it one fewer, down to 1."
)


async def board_card(panel: Panel, day: int, span: Span, earlier: int) -> Card:
    """For that day, or so many spans before it."""
    transaction, guild_id, player = panel.transaction, panel.request.guild_id, panel.player.id
    if guild_id is None:
        raise Refusal("Each server has boards of its own, and a DM has none.")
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
    return card(
        Colour.LAMP,
        _heading(span, number, today, f"closes {countdown(closes)}" if now < closes else "closed"),
        lines(*rungs) or ("Nobody has finished yet." if now < closes else "Nobody finished."),
        rule(),
        lines(
            f"You are **#{own.rank}** of {own.players:,}." if own.rank else None,
            await streak_line(panel, guild_id),
            small(WEEK_RULE) if span is Span.WEEK else None,
        ),
        row(
            tab("Day", Span.DAY),
            tab("Week", Span.WEEK),
            button("Earlier", controls.board_of(day, span, earlier + 1), disabled=not has_earlier),
        ),
        row(controls.back_to(number_of(day))),
    )


def _heading(span: Span, number: int, today: int, state: str) -> str:
    start = span.start(number)
    ago = (span.start(today) - start) // span
    if span is Span.WEEK:
        title = {0: "This week", 1: "Last week"}.get(ago, f"The week of {short_date(start)}")
        return lines(f"### 🏆 {title}", small(f"Points · {state}"))
    puzzle, title = (
        puzzle_numbered(number),
        {0: "Today", 1: "Yesterday"}.get(ago, short_date(number)),
    )
    return lines(f"### 🏆 {title}", small(f"Daily #{number} · par {puzzle.par} · {state}"))


def _rung(standing: Standing, name: str, span: Span, viewer: int, is_shared: bool) -> str:
    """A name that two players share is followed by a mention, which opens its owner's profile."""
    who = mention(standing.player, name) if is_shared else bold(name)
    best = standing.results[0]
    if span is Span.WEEK:
        merit = f"{standing.points} ({counted(len(standing.results), 'day')})"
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
    place = f"**#{own.rank}** of {own.players:,} here" if own and own.rank else None
    told = None
    if not is_first and (record := await runs.record(transaction, player, number)):
        told = f"Your first try stands: {_first_score(record)}{f', {place}' * bool(place)}."
    elif own and own.rank and own.players == 1:
        told = "🥇 You are the first to finish it here."
    elif own and own.rank:
        told = f"{MEDALS.get(own.rank, '🏅')} You are {place}."
    return lines(told, await streak_line(panel, guild_id) if guild_id else None)


async def streak_line(panel: Panel, guild_id: int) -> str:
    timetable = await timetable_for(panel)
    streak = await boards.streak(panel.transaction, guild_id, timetable, panel.app.now())
    if not streak.days:
        return small("One finisher a day would give this server a streak.")
    at_stake = None
    if streak.wanted is not None:
        closes = countdown(timetable.closes(streak.wanted))
        at_stake = small(f"It needs a finisher for #{streak.wanted}, which closes {closes}.")
    return lines(f"🔥 This server's streak: **{counted(streak.days, 'day')}**", at_stake)


async def archive_card(panel: Panel, day: int, page: int) -> Card:
    """`day` is where Back leads."""
    transaction, player = panel.transaction, panel.player.id
    timetable, now = await timetable_for(panel), panel.app.now()
    shown = page_of(archive(timetable.today(now)), page, DAYS_A_PAGE)
    numbers = range(min(shown.items, default=1), max(shown.items, default=0) + 1)
    ended = await runs.records(transaction, player, numbers)
    begun = await runs.under_way(transaction, player, numbers)
    entries, options = [], []
    for puzzle in map(puzzle_numbered, shown.items):
        mark, outcome = _outcome(ended.get(puzzle.number), is_begun=puzzle.number in begun)
        if puzzle.number not in ended and timetable.is_open(puzzle.number, now):
            outcome += " · still counts"
        facts = f"{short_date(puzzle.number)} · par {puzzle.par}{outcome}"
        entries += [f"{mark} #{puzzle.number} {bold(puzzle.title)}", small(facts)]
        options.append(
            Option(
                f"#{puzzle.number} {puzzle.title}", controls.puzzle(day_of(puzzle.number)), facts
            )
        )
    return card(
        Colour.LAMP,
        lines(
            "### 📚 The archive",
            small("Just for fun once its board has closed, but par still earns a ⭐.")
            if entries
            else "There are no earlier puzzles yet. Come back tomorrow.",
        ),
        lines(*entries),
        row(menu("Play…", options)),
        shown.turner(lambda index: controls.archive_page(day, index)),
        row(controls.back_to(number_of(day))),
    )


def _outcome(record: Record | None, *, is_begun: bool) -> tuple[str, str]:
    if record is None:
        return ("⏳", " · under way") if is_begun else ("▫️", "")
    mark = "⭐" if record.has_star else "✅" if record.is_solved else "🏳️"
    return mark, f" · first try: {_first_score(record)}"


def _first_score(record: Record) -> str:
    return "not finished" if record.over_par is None else _over_par(record.over_par)


def _over_par(moves: int) -> str:
    return f"+{moves}" if moves else "par"
