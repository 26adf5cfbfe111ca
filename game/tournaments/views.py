"""Exactly what a tournament's pictures show, as values to cache them by. Nothing needs Pillow."""

from datetime import UTC, date, tzinfo

from msgspec import Struct

from game.language.speech import say
from game.server_time import date_at
from game.tournaments import knockout, league
from game.tournaments.model import Tournament


class Bearer(Struct, frozen=True):
    """Somebody in a picture. Their seat gives them their arms."""

    seat: int
    name: str
    username: str
    is_knight: bool


class TableView(Struct, frozen=True):
    heading: str
    field: tuple[Bearer, ...]
    """Best first."""
    results: tuple[tuple[int, ...], ...]
    """The points that each won in each round so far."""
    rounds: int
    """Before the final."""


class BracketView(Struct, frozen=True):
    field: tuple[Bearer, ...]
    """By seed."""
    columns: tuple[knockout.Column, ...]


class ChampionView(Struct, frozen=True):
    field: tuple[Bearer, ...]
    champion: int
    runner_up: int
    is_league: bool
    event: str
    day: date
    is_mounted: bool


def standings_view(tournament: Tournament, after: int | None = None) -> TableView | BracketView:
    """A league's can be as it stood after an earlier round."""
    field = _field(tournament)
    if not tournament.is_league:
        return BracketView(field, tuple(knockout.bracket(tournament)))
    rows, rounds = league.table(tournament, after), tournament.rounds - 1
    played = min(tournament.closed if after is None else after, rounds)
    return TableView(
        _heading(played, rounds),
        tuple(field[row.seat] for row in rows),
        tuple(tuple(points for _, points in row.results) for row in rows),
        rounds,
    )


def _heading(played: int, rounds: int) -> str:
    if not played:
        # Translators: over the picture of a league's table. At most 24 letters.
        return say("Who is in")
    if played == rounds:
        # Translators: over the picture of a league's table. At most 24 letters.
        return say("Final table")
    # Translators: over the picture of a league's table. At most 24 letters.
    return say("After round {number}", number=played)


def champion_view(tournament: Tournament, zone: tzinfo = UTC) -> ChampionView:
    champion, final, rules = tournament.champion or 0, tournament.bouts[-1], tournament.mode.rules
    return ChampionView(
        _field(tournament),
        champion,
        final.seats[final.seats[0] == champion],
        tournament.is_league,
        rules.title,
        date_at(tournament.since, zone),
        not rules.uses_characters,
    )


def _field(tournament: Tournament) -> tuple[Bearer, ...]:
    return tuple(
        Bearer(seat, each.rider.label, each.rider.username, each.is_knight)
        for seat, each in enumerate(tournament.entrants)
    )
