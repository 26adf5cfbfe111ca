"""A tournament in plain words: who is who, what a round is called, and what has been seen."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from game.duels.contest import Duellist
from game.language.speech import say, say_as, to_say
from game.tournaments.model import STAND_IN, Bout, Format, Prediction, Tournament
from game.words import look_alike

_LAST_ROUNDS = (to_say("The final"), to_say("The semi-finals"), to_say("The quarter-finals"))


def format_name(kind: Format) -> str:
    if kind is Format.LEAGUE:
        # Translators: this and "a knock-out" are names that sentences bend, as {kind}.
        return say_as("kind of tournament", "a league")
    # Translators: a name that sentences bend, as {kind}. Its bare form is also a button.
    return say_as("kind of tournament", "a knock-out")


def names(tournament: Tournament) -> tuple[str, ...]:
    """Of whoever has each seat now. No two are alike."""
    riders = (each.rider for each in tournament.entrants)
    return _told_apart(tuple((each.label, each.username) for each in riders))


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
        return say("Round {number} of {rounds}", number=number, rounds=tournament.rounds - 1)
    if to_come < len(_LAST_ROUNDS):
        return say(_LAST_ROUNDS[to_come])
    # Translators: the name of a knock-out's round, in which 16 or 32 are left.
    return say("The last {riders}", riders=2 << to_come)


def ruling(tournament: Tournament, bout: Bout) -> str | None:
    """Why a fought bout that somebody must win went to one who did not."""
    side = bout.advancing_side
    if not (bout.duel and tournament.is_decider(bout)) or side == bout.winning_side:
        return None
    name = names_in(tournament, bout)[side]
    if bout.duel.sides[1 - side].id == STAND_IN != bout.duel.sides[side].id:
        return say("{name} takes it: a knight never puts a player out.", name=name)
    if tournament.is_league:
        return say("{name} takes it: a draw goes to the higher in the table.", name=name)
    return say("{name} takes it: a draw goes to the higher seed.", name=name)


class Seer(Struct, frozen=True):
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


class Outing(Struct, frozen=True):
    """What everybody saw of one rider in one bout."""

    number: int
    round: int
    rival: str
    won: bool | None
    picks: tuple[str, ...]
    """By their stored words."""
    rider: Duellist


def outings(tournament: Tournament, seat: int) -> list[Outing]:
    """Of whoever has that seat now. It is made from public fights, and never from orders."""
    rules, rider = tournament.mode.rules, tournament.entrants[seat].rider
    return [
        Outing(
            *(number, bout.round, names_in(tournament, bout)[1 - side]),
            None if bout.winning_side is None else bout.winning_side == side,
            *(rules.shown(bout.duel.fight, side), bout.duel.sides[side]),
        )
        for number, bout, side in tournament.record_of(seat)
        if bout.duel and bout.duel.sides[side].id == rider.id
    ]


def habits(seen: Sequence[Outing]) -> list[tuple[int, str, int, int]]:
    """Each pick made more often than not, and twice: its place, its word, how often, out of."""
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
