"""A server's boards as cards, and a player's own record."""

from collections import Counter

from discord import ButtonStyle

from bot.core.boards import MEDALS, medal
from bot.core.panels import Panel
from bot.core.people import Person
from bot.features.daily import boards, links, records, wording
from bot.features.daily.boards import Span
from bot.features.daily.days import Today, dated, number_of, today_for
from bot.features.daily.panels import daily_action
from bot.ui.cards import Card, Colour, Component, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, small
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
    saves, guild_id, player = panel.saves, panel.request.guild_id, panel.player.id
    if guild_id is None:
        raise Refusal("Each server has boards of its own, and a DM has none.")
    today = (await today_for(panel)).number
    oldest = (archive(today) or [today])[-1]
    number = max(oldest, min(today, number_of(day) - earlier * span))
    leaders = await boards.leaders(saves, guild_id, span, number, PLAYERS_SHOWN)
    own = await boards.place(saves, guild_id, span, number, player)
    uses = Counter(name.casefold() for _, name in leaders)
    rungs = [_rung(each, name, span, player, uses[name.casefold()] > 1) for each, name in leaders]

    def tab(label: str, its_span: Span) -> Component:
        is_shown = its_span is span and not earlier
        style = ButtonStyle.primary if is_shown else ButtonStyle.secondary
        return button(label, show_board(day, its_span, 0), style=style)

    has_earlier = span.start(number) > oldest
    return card(
        Colour.LAMP,
        _heading(span, number, today),
        lines(*rungs) or "Nobody has finished yet.",
        rule(),
        lines(
            f"You are **#{own.rank}** of {own.players:,}." if own.rank else None,
            await streak_line(panel, guild_id, today),
            small(WEEK_RULE) if span is Span.WEEK else None,
        ),
        row(
            tab("Day", Span.DAY),
            tab("Week", Span.WEEK),
            button("Earlier", show_board(day, span, earlier + 1), disabled=not has_earlier),
        ),
        row(links.back_to(number_of(day))),
    )


async def own_standing(panel: Panel, number: int, today: Today) -> str | None:
    """For the end of a run."""
    if (guild_id := panel.request.guild_id) is None:
        return None
    own = await boards.place(panel.saves, guild_id, Span.DAY, number, panel.player.id)
    place = None
    if own.rank and own.players == 1:
        place = "🥇 You are the first to finish it here."
    elif own.rank:
        place = f"{MEDALS.get(own.rank, '🏅')} You are **#{own.rank}** of {own.players:,} here."
    return lines(place, await streak_line(panel, guild_id, today.number))


async def profile_lines(panel: Panel, person: Person) -> str:
    career = await records.career(panel.saves, person.id)
    if not career.played:
        return "🧩 No daily puzzles yet."
    ranked = None
    if career.mean_over_par is not None:
        ranked = small(f"{career.ranked} on the day, averaging {career.mean_over_par:.1f} over par")
    solved = f"**{career.solved}** of {counted(career.played, 'daily puzzle')}"
    return lines(f"🧩 Solved {solved} · ⭐ **{career.stars}**", ranked)


def _heading(span: Span, number: int, today: int) -> str:
    start = span.start(number)
    ago = (span.start(today) - start) // span
    if span is Span.WEEK:
        title = {0: "This week", 1: "Last week"}.get(ago, f"The week of {dated(start)}")
        return lines(f"### 🏆 {title}", small("Points, and the days that count"))
    puzzle, title = puzzle_numbered(number), {0: "Today", 1: "Yesterday"}.get(ago, dated(number))
    return lines(f"### 🏆 {title}", small(f"Daily #{number} · par {puzzle.par}"))


def _rung(standing: Standing, name: str, span: Span, viewer: int, is_shared: bool) -> str:
    """A name that two players share is followed by a mention, which opens its owner's profile."""
    who = f"{bold(name)} <@{standing.player}>" if is_shared else bold(name)
    best = standing.results[0]
    if span is Span.WEEK:
        merit = f"{standing.points} ({counted(len(standing.results), 'day')})"
    else:
        moves = puzzle_numbered(best.number).par + best.over_par
        merit = f"{moves} ({wording.over_par(best.over_par)})"
    return f"{medal(standing.rank)} {who} · {merit}{' 👈' * (standing.player == viewer)}"


async def streak_line(panel: Panel, guild_id: int, today: int) -> str:
    if days := await boards.streak(panel.saves, guild_id, today):
        return f"🔥 This server's streak: **{counted(days, 'day')}**"
    return small("One finisher a day would give this server a streak.")
