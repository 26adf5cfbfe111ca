"""The league: its table, and who meets whom."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.tournaments.model import Tournament

FEWEST_SEATS = 4
POINTS_FOR_A_WIN, POINTS_FOR_A_DRAW = 2, 1

Pairs = tuple[tuple[int, int], ...]


class LeagueRow(Struct, frozen=True):
    seat: int
    results: tuple[tuple[int, int], ...]
    """For each round that counts: the rival's seat, and the points that were won."""

    @property
    def points(self) -> int:
        return sum(points for _, points in self.results)


def is_a_field(seats: int) -> bool:
    """Knights are added until it is."""
    return seats >= FEWEST_SEATS and seats % 2 == 0


def table(tournament: Tournament, after: int | None = None) -> list[LeagueRow]:
    """Best first, after that round or the latest. The final earns no points."""
    last = min(tournament.closed if after is None else after, tournament.rounds - 1)
    results: list[list[tuple[int, int]]] = [[] for _ in tournament.entrants]
    for bout in tournament.bouts:
        for side in (0, 1) if bout.round <= last else ():
            earned = {side: POINTS_FOR_A_WIN, None: POINTS_FOR_A_DRAW}.get(bout.winning_side, 0)
            if bout.round >= tournament.entrants[bout.seats[side]].first_round:
                results[bout.seats[side]].append((bout.seats[1 - side], earned))
    rows = [LeagueRow(seat, tuple(each)) for seat, each in enumerate(results)]
    points = [row.points for row in rows]

    def merit(row: LeagueRow) -> tuple[int, ...]:
        return (
            row.points,
            sum(won for rival, won in row.results if points[rival] == row.points),
            sum(points[rival] for rival, _ in row.results),
            sum(points[rival] for rival, won in row.results if won == POINTS_FOR_A_WIN),
            -row.seat,  # The seats were drawn by lot.
        )

    return sorted(rows, key=merit, reverse=True)


def ranking(tournament: Tournament) -> list[int]:
    return [row.seat for row in table(tournament)]


def pairs(tournament: Tournament) -> Pairs:
    """For the round that is next."""
    seats, left = len(tournament.entrants), tournament.rounds - tournament.round
    if not left:
        # The sort is stable, so a knight is a finalist only if there is no player to be one.
        best = sorted(ranking(tournament), key=lambda seat: tournament.entrants[seat].is_knight)
        return ((best[0], best[1]),)
    if seats <= tournament.rounds:
        return _all_play_all(seats, tournament.closed)
    met = frozenset(frozenset(bout.seats) for bout in tournament.bouts)
    return next(_lasting_pairs(ranking(tournament), met, left))


def _all_play_all(seats: int, turn: int) -> Pairs:
    """One seat stays put, and the others go round it, and then round again."""
    circle = [seats - 1, *((turn + step) % (seats - 1) for step in range(seats - 1))]
    return tuple((circle[at], circle[-1 - at]) for at in range(seats // 2))


def _lasting_pairs(
    order: Sequence[int], met: frozenset[frozenset[int]], left: int
) -> Iterator[Pairs]:
    """Those after which the other rounds can still be paired. Ten seats can otherwise run out."""
    for paired in _fresh_pairs(order, met):
        if left == 1 or any(_lasting_pairs(order, met | set(map(frozenset, paired)), left - 1)):
            yield paired


def _fresh_pairs(order: Sequence[int], met: frozenset[frozenset[int]]) -> Iterator[Pairs]:
    """Each way to pair those who have not met, starting with neighbours in the table."""
    if not order:
        yield ()
    for rival in order[1:]:
        if frozenset((order[0], rival)) not in met:
            for rest in _fresh_pairs([seat for seat in order[1:] if seat != rival], met):
                yield ((order[0], rival), *rest)
