"""A tournament in plain words: who is who, what a round is called, and what has been seen."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.fights.combat import Creature
from game.tournaments.model import STAND_IN, Bout, Format, Prediction, Tournament
from game.words import look_alike

FORMAT_NAMES = {Format.LEAGUE: "league", Format.KNOCKOUT: "knock-out"}
_LAST_ROUNDS = ("The final", "The semi-finals", "The quarter-finals")


def names(tournament: Tournament) -> tuple[str, ...]:
    """Of whoever has each seat now. No two are alike."""
    riders = (each.rider for each in tournament.entrants)
    return _told_apart(tuple((each.name, each.username) for each in riders))


def names_in(tournament: Tournament, bout: Bout) -> tuple[str, str]:
    """Of those who rode it, though a knight may have taken over since."""
    now = names(tournament)
    first, second = (
        bout.duel.names[side]
        if bout.duel and bout.duel.sides[side].id != tournament.entrants[seat].rider.id
        else now[seat]
        for side, seat in enumerate(bout.seats)
    )
    return first, second


def round_name(tournament: Tournament, number: int) -> str:
    to_come = tournament.rounds - number
    if tournament.is_league and to_come:
        return f"Round {number} of {tournament.rounds - 1}"
    return _LAST_ROUNDS[to_come] if to_come < len(_LAST_ROUNDS) else f"The last {2 << to_come}"


def ruling(tournament: Tournament, bout: Bout) -> str | None:
    """Why a fought bout that somebody must win went to one who did not."""
    side = bout.advancing_side
    if not (bout.duel and tournament.is_decider(bout)) or side == bout.winning_side:
        return None
    if bout.duel.sides[1 - side].id == STAND_IN != bout.duel.sides[side].id:
        why = "a knight never puts a player out"
    else:
        why = f"a draw goes to the higher {'in the table' if tournament.is_league else 'seed'}"
    return f"{names_in(tournament, bout)[side]} takes it: {why}."


@dataclass(frozen=True)
class Seer:
    player: int
    name: str
    right: int
    made: int


def seers(tournament: Tournament, bouts: Sequence[Bout]) -> list[Seer]:
    """Those who predicted any of these fought bouts, best first."""
    calls: dict[int, list[tuple[Prediction, bool]]] = {}
    for bout in bouts:
        side = bout.advancing_side if tournament.is_decider(bout) else bout.winning_side
        for each in bout.predictions:
            calls.setdefault(each.player, []).append((each, each.side == side))
    known = _told_apart(tuple((made[-1][0].name, made[-1][0].username) for made in calls.values()))
    found = (
        Seer(player, name, sum(right for _, right in made), len(made))
        for (player, made), name in zip(calls.items(), known, strict=True)
    )
    return sorted(found, key=lambda each: (-each.right, each.made, each.name))


@dataclass(frozen=True)
class Outing:
    """What everybody saw of one rider in one bout."""

    number: int
    round: int
    rival: str
    won: bool | None
    picks: tuple[str, ...]
    creature: Creature


def outings(tournament: Tournament, seat: int) -> list[Outing]:
    """Of whoever has that seat now. It is made from public fights, and never from orders."""
    shown, rider = tournament.mode.rules.shown, tournament.entrants[seat].rider
    return [
        Outing(
            *(number, bout.round, names_in(tournament, bout)[1 - side]),
            None if bout.winning_side is None else bout.winning_side == side,
            *(shown(bout.duel.fight, side), bout.duel.sides[side].creature),
        )
        for number, bout, side in tournament.record_of(seat)
        if bout.duel and bout.duel.sides[side].id == rider.id
    ]


def habits(seen: Sequence[Outing]) -> list[tuple[int, str, int, int]]:
    """Each pick made more often than not, and twice: its place, its name, how often, out of."""
    found = []
    for place in range(max((len(each.picks) for each in seen), default=0)):
        made = Counter(each.picks[place] for each in seen if place < len(each.picks))
        ((name, times),) = made.most_common(1)
        if times > max(1, made.total() / 2):
            found.append((place, name, times, made.total()))
    return found


@lru_cache(maxsize=16)
def _told_apart(people: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    """A username is added for namesakes, and where a picture may have to show it instead."""
    told = [
        f"{name} (@{username})"
        if username and (not _is_latin(name) or sum(look_alike(name, n) for n, _ in people) > 1)
        else name
        for name, username in people
    ]
    return tuple(
        f"{name} ({told[:at].count(name) + 1})" if told.count(name) > 1 else name
        for at, name in enumerate(told)
    )


def _is_latin(name: str) -> bool:
    letters = [each for each in unicodedata.normalize("NFKD", name) if each.isalnum()]
    return bool(letters) and all(
        each.isascii() or "LATIN" in unicodedata.name(each, "") for each in letters
    )
