"""Playing the daily puzzle at the table, by its buttons."""

from datetime import UTC

from game.daily import telling
from game.daily.calendar import begins_at, puzzle_numbered
from game.daily.dungeon import Go

HOUR, DAY = 3600, 86400
WAYS = {"west": "← W", "north": "↑ N", "south": "↓ S", "east": "→ E"}


async def skip_to(table, number, hour=12):
    """That hour in UTC, on that puzzle's day."""
    await table.wait(begins_at(number, UTC) + hour * HOUR - table.now())


def solution(number):
    puzzle = puzzle_numbered(number)
    return puzzle.distances.solution(puzzle.dungeon.start)


def labels(number, moves):
    puzzle = puzzle_numbered(number)
    return [
        WAYS[move.direction] if isinstance(move, Go) else telling.swap_label(puzzle, position, move)
        for position, move in zip(puzzle.dungeon.replay(moves), moves, strict=False)
    ]


def perfect_taps(number):
    return labels(number, solution(number))


async def tap_all(player, panel, taps):
    for label in taps:
        await player.taps(panel, label)
    return panel


async def solve(player, number, *, hints=0, panel=None):
    """Perfectly, but for a hint before each of the first so many moves."""
    panel, taps = panel or await player.types("daily"), perfect_taps(number)
    hinted = [label for tap in taps[:hints] for label in ("Hint", tap)]
    return await tap_all(player, panel, hinted + taps[hints:])


async def give_up(player, panel):
    return await tap_all(player, panel, ["Give up", "Give up"])
