"""The knock-out's bracket. A seat is a seed, from 0."""

from game.tournaments.model import Tournament

Column = tuple[int | None, ...]
"""Who is in a round, from the top. None is a bye in the first, and undecided in the others."""


def bracket(tournament: Tournament) -> list[Column]:
    """A column for each round, and then one for the winner."""
    seeds = [0]
    for _ in range(tournament.rounds):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    columns: list[Column] = [tuple(s if s < len(tournament.entrants) else None for s in seeds)]
    for number in range(1, tournament.rounds + 1):
        fought = filter(tournament.is_public, tournament.bouts_of(number).values())
        through = {bout.seats[bout.advancing_side] for bout in fought}
        columns.append(
            tuple(
                pair[0]
                if number == 1 and pair[1] is None
                else next((seat for seat in pair if seat in through), None)
                for pair in _in_pairs(columns[-1])
            )
        )
    return columns


def pairs(tournament: Tournament) -> tuple[tuple[int, int], ...]:
    """For the round that is next, each with the higher seed first."""
    return tuple(
        (min(one, other), max(one, other))
        for one, other in _in_pairs(bracket(tournament)[tournament.closed])
        if one is not None and other is not None
    )


def ranking(tournament: Tournament) -> list[int]:
    """By how far each has got, and then by seed."""
    columns = bracket(tournament)
    return sorted(range(len(tournament.entrants)), key=lambda s: -sum(s in c for c in columns))


def is_out(tournament: Tournament, seat: int) -> bool:
    return any(bout.advancing_side != side for _, bout, side in tournament.record_of(seat))


def _in_pairs(column: Column) -> list[tuple[int | None, int | None]]:
    return list(zip(column[::2], column[1::2], strict=True))
