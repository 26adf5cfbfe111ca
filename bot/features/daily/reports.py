"""The daily puzzle in the news, in /today and among a server's boards. None gives a move away."""

from collections.abc import AsyncIterator, Sequence

from discord import ButtonStyle

from bot.core.boards import PLAYERS_A_PAGE, Board, Sheet, medal, page_among
from bot.core.inbox import Told
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.features.daily import boards, playing, records, standings
from bot.features.daily.boards import Span
from bot.features.daily.days import today_for
from bot.ui.cards import Colour, lines
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, small
from bot.ui.paging import Page
from game.daily.calendar import date_of, number_at, number_on, puzzle_numbered
from game.words import counted

MOST_NAMED = 3


@reporter("daily")
async def puzzles(edition: Edition, _: Sequence[Happening]) -> Items:
    saves, guild_id, today = edition.saves, edition.guild_id, number_on(edition.day)
    for number in reversed(range(min(today - 1, number_at(edition.since, edition.zone)), today)):
        if results := await _results(edition, number):
            yield results
            break
    puzzle, days = puzzle_numbered(today), await boards.streak(saves, guild_id, today)
    yield Item(
        Weight.HUGE,
        lines(
            f"🧩 Today's puzzle is {bold(puzzle.title)} (par {puzzle.par}).",
            small(f"🔥 This server's streak is {counted(days, 'day')}.") if days else None,
        ),
        button=button("Today's puzzle", playing.join(), emoji="🧩", style=ButtonStyle.primary),
        is_fixture=True,
    )


async def _results(edition: Edition, number: int) -> Item | None:
    saves, guild_id, par = edition.saves, edition.guild_id, puzzle_numbered(number).par
    if not (leaders := await boards.leaders(saves, guild_id, Span.DAY, number, MOST_NAMED + 1)):
        return None
    best = leaders[0][0].results[0].over_par
    winners = [each.player for each, _ in leaders if each.rank == 1]
    level = await boards.finishers_at(saves, guild_id, number, best)
    chasers = [
        f"{medal(each.rank)} {await edition.names.markup(each.player)} in "
        f"{par + each.results[0].over_par}"
        for each, _ in leaders[len(winners) : MOST_NAMED]
    ]
    finishers = (await boards.place(saves, guild_id, Span.DAY, number, 0)).players
    others = finishers - level - len(chasers)
    chasers += [f"{others} more finished"] * (others > 0)
    whose = "yesterday" if number + 1 == number_on(edition.day) else f"{date_of(number):%A}"
    verdict = f"{best} over par" if best else "which is par"
    return Item(
        Weight.NOTABLE + 5 * (best == 0),
        lines(
            f"🥇 {await edition.names.listed(winners, level)} did {whose}'s puzzle in "
            f"{par + best}, {verdict}.",
            small(" · ".join(chasers)) if chasers else None,
        ),
        "Puzzle wins on points" if best else "Puzzle meets its match",
        "brass_key",
        cannot_wait=True,
    )


async def waiting(panel: Panel) -> AsyncIterator[Told]:
    today = await today_for(panel)
    if await records.find(panel.saves, panel.player.id, today.number):
        told = f"✅ Today's puzzle is done. The next is {countdown(today.ends)}."
    else:
        told = f"🧩 Today's puzzle is {bold(puzzle_numbered(today.number).title)}."
    yield Told(told, button("Puzzle", playing.open_today()))


async def _read(panel: Panel, guild_id: int, page: int) -> Sheet:
    """This week's."""
    saves, today = panel.saves, (await today_for(panel)).number
    own = await boards.place(saves, guild_id, Span.WEEK, today, panel.player.id)
    index, count = page_among(own.players, page)
    names, rungs = Names(saves, guild_id), []
    for each, _ in await boards.leaders(
        saves, guild_id, Span.WEEK, today, PLAYERS_A_PAGE, index * PLAYERS_A_PAGE
    ):
        place = await boards.place(saves, guild_id, Span.WEEK, today, each.player)
        rungs.append(
            f"{medal(place.rank or 0)} {await names.markup(each.player)} · {each.points} "
            f"({counted(len(each.results), 'day')})"
        )
    return Sheet(
        lines(
            "## 🧩 The daily puzzle",
            small("Points this week"),
            await standings.streak_line(panel, guild_id, today),
        ),
        Page(rungs, index, count),
        f"You are **#{own.rank}** of {own.players:,} this week." if own.rank else None,
    )


BOARD = Board(3, "Daily", Colour.LAMP, _read, "Finish today's `/daily`, and you will be on it.")
