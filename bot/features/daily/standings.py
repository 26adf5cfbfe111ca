"""A server's boards as cards, and a player's own record."""

from collections import Counter

from discord import ButtonStyle

from bot.core.boards import MEDALS, medal
from bot.core.panels import Panel
from bot.core.people import User
from bot.features.daily import boards, links, records, wording
from bot.features.daily.boards import Span
from bot.features.daily.days import dated, number_of, timetable_for
from bot.features.daily.panels import daily_action
from bot.ui.cards import Card, Colour, Component, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, mention, small
from game.daily.boards import DAYS_COUNTED, POINTS_AT_PAR, Standing
from game.daily.calendar import archive, puzzle_numbered
from game.errors import Refusal
from game.words import counted

PLAYERS_SHOWN = 10
WEEK_RULE = (
    f"Your best {DAYS_COUNTED} days count. Par earns {POINTS_AT_PAR} points, and each move over "
    "it one fewer, down to 1."
)


@daily_action("daily-board")
async def show_board(panel: Panel, day: int, span: Span = Span.DAY, earlier: int = 0) -> Card:
    """For that day, or so many spans before it."""
    transaction, guild_id, player = panel.transaction, panel.request.guild_id, panel.player.id
    if guild_id is None:
        raise Refusal("Each server has boards of its own, and a DM has none.")
    timetable, now = await timetable_for(panel), panel.app.now()
    today = timetable.today(now)
    oldest = (archive(today) or [today])[-1]
    number = max(oldest, min(today, number_of(day) - earlier * span))
    leaders = await boards.leaders(transaction, guild_id, span, number, PLAYERS_SHOWN)
    own = await boards.place(transaction, guild_id, span, number, player)
    uses = Counter(name.casefold() for _, name in leaders)
    rungs = [_rung(each, name, span, player, uses[name.casefold()] > 1) for each, name in leaders]

    def tab(label: str, its_span: Span) -> Component:
        is_shown = its_span is span and not earlier
        style = ButtonStyle.primary if is_shown else ButtonStyle.secondary
        return button(label, show_board(day, its_span, 0), style=style)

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
            button("Earlier", show_board(day, span, earlier + 1), disabled=not has_earlier),
        ),
        row(links.back_to(number_of(day))),
    )


async def own_standing(panel: Panel, number: int, *, is_first: bool) -> str:
    """For the end of a run. Only the first has a place, so a later one's card says whose it is."""
    transaction, guild_id, player = panel.transaction, panel.request.guild_id, panel.player.id
    own = await boards.place(transaction, guild_id, Span.DAY, number, player) if guild_id else None
    place = f"**#{own.rank}** of {own.players:,} here" if own and own.rank else None
    told = None
    if not is_first and (record := await records.find(transaction, player, number)):
        told = f"Your first run stands: {wording.first_score(record)}{f', {place}' * bool(place)}."
    elif own and own.rank and own.players == 1:
        told = "🥇 You are the first to finish it here."
    elif own and own.rank:
        told = f"{MEDALS.get(own.rank, '🏅')} You are {place}."
    return lines(told, await streak_line(panel, guild_id) if guild_id else None)


async def profile_lines(panel: Panel, person: User) -> str:
    career = await records.career(panel.transaction, person.id)
    if not career.played:
        return "🧩 No daily puzzles yet."
    ranked = None
    if career.mean_over_par is not None:
        ranked = small(f"{career.ranked} ranked, averaging {career.mean_over_par:.1f} over par")
    solved = f"**{career.solved}** of {counted(career.played, 'daily puzzle')}"
    return lines(f"🧩 Solved {solved} · ⭐ **{career.stars}**", ranked)


def _heading(span: Span, number: int, today: int, state: str) -> str:
    start = span.start(number)
    ago = (span.start(today) - start) // span
    if span is Span.WEEK:
        title = {0: "This week", 1: "Last week"}.get(ago, f"The week of {dated(start)}")
        return lines(f"### 🏆 {title}", small(f"Points · {state}"))
    puzzle, title = puzzle_numbered(number), {0: "Today", 1: "Yesterday"}.get(ago, dated(number))
    return lines(f"### 🏆 {title}", small(f"Daily #{number} · par {puzzle.par} · {state}"))


def _rung(standing: Standing, name: str, span: Span, viewer: int, is_shared: bool) -> str:
    """A name that two players share is followed by a mention, which opens its owner's profile."""
    who = mention(standing.player, name) if is_shared else bold(name)
    best = standing.results[0]
    if span is Span.WEEK:
        merit = f"{standing.points} ({counted(len(standing.results), 'day')})"
    else:
        moves = puzzle_numbered(best.number).par + best.over_par
        merit = f"{moves} ({wording.over_par(best.over_par)})"
    return f"{medal(standing.rank)} {who} · {merit}{' 👈' * (standing.player == viewer)}"


async def streak_line(panel: Panel, guild_id: int) -> str:
    timetable = await timetable_for(panel)
    streak = await boards.streak(panel.transaction, guild_id, timetable, panel.app.now())
    return wording.streak(streak, timetable)
