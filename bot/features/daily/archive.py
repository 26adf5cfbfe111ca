"""Earlier days' puzzles, and how the player did at each."""

from bot.core.panels import Panel
from bot.features.daily import links, records, runs, wording
from bot.features.daily.days import dated, number_of, timetable_for
from bot.features.daily.panels import daily_action
from bot.features.daily.records import Record
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import Option, menu
from bot.ui.markup import bold, small
from bot.ui.paging import page_of
from game.daily.calendar import archive, puzzle_numbered

DAYS_A_PAGE = 7


@daily_action("daily-archive")
async def show_archive(panel: Panel, day: int, page: int = 0) -> Card:
    """`day` is where Back leads."""
    transaction, player = panel.transaction, panel.player.id
    timetable, now = await timetable_for(panel), panel.app.now()
    shown = page_of(archive(timetable.today(now)), page, DAYS_A_PAGE)
    numbers = range(min(shown.items, default=1), max(shown.items, default=0) + 1)
    ended = await records.among(transaction, player, numbers)
    begun = await runs.under_way(transaction, player, numbers)
    entries, options = [], []
    for puzzle in map(puzzle_numbered, shown.items):
        mark, outcome = _outcome(ended.get(puzzle.number), is_begun=puzzle.number in begun)
        if puzzle.number not in ended and timetable.is_open(puzzle.number, now):
            outcome += " · still ranked"
        facts = f"{dated(puzzle.number)} · par {puzzle.par}{outcome}"
        entries += [f"{mark} #{puzzle.number} {bold(puzzle.title)}", small(facts)]
        options.append(
            Option(f"#{puzzle.number} {puzzle.title}", links.opening(puzzle.number), facts)
        )
    return card(
        Colour.LAMP,
        lines(
            "### 📚 The archive",
            small("Unranked once its board has closed, but par still earns a ⭐.")
            if entries
            else "There are no earlier puzzles yet. Come back tomorrow.",
        ),
        lines(*entries),
        row(menu("Play…", options)),
        shown.turner(lambda index: show_archive(day, index)),
        row(links.back_to(number_of(day))),
    )


def _outcome(record: Record | None, *, is_begun: bool) -> tuple[str, str]:
    if record is None:
        return ("⏳", " · under way") if is_begun else ("▫️", "")
    mark = "⭐" if record.has_star else "✅" if record.is_solved else "🏳️"
    return mark, f" · first run: {wording.first_score(record)}"
