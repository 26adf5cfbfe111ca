"""Every pick against every other, and the ways in which an armoury can be unbalanced."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import permutations, product
from statistics import fmean
from typing import TypeVar

from msgspec import Struct

from game.fights.armoury import Armoury, cost_problem
from game.fights.grand_joust import BUILDS, Build, GrandKnight, grand_joust_forecast
from game.fights.joust import DUEL_STAMINA, Knight, Lance
from game.fights.odds import Forecast, Odds, joust_forecast
from game.words import quoted

LOWEST_SCORE, HIGHEST_SCORE = 0.47, 0.53
CLEAR_WIN = 0.54
SHORTEST_GRAND, LONGEST_GRAND = 4, 7
MOST_GRAND_DRAWS = 0.10
_ROUNDING = 1e-9

T = TypeVar("T")


class Matchups(Struct, frozen=True, dict=True):
    names: tuple[str, ...]
    forecasts: tuple[tuple[Forecast, ...], ...]
    """The row's pick rides first, against the column's."""

    @cached_property
    def scores(self) -> list[list[float]]:
        return [[forecast.odds.score for forecast in row] for row in self.forecasts]

    def overall(self, pick: int) -> float:
        """Its mean score against the rest."""
        row = self.scores[pick]
        return (sum(row) - row[pick]) / (len(row) - 1)

    def best_answer(self, pick: int) -> int:
        row = self.scores[pick]
        return row.index(min(row))

    def dominated(self) -> dict[str, list[str]]:
        """Each pick for which others do no worse against anything, and better against some."""
        found: dict[str, list[str]] = {}
        for pick, other in permutations(range(len(self.names)), 2):
            gains = [b - a for a, b in zip(self.scores[pick], self.scores[other], strict=True)]
            if min(gains) > -_ROUNDING and max(gains) > _ROUNDING:
                found.setdefault(self.names[pick], []).append(self.names[other])
        return found


class GrandMatchups(Struct, frozen=True):
    picks: Matchups
    """Each weapon with each build, weapon by weapon."""
    weapons: Matchups
    """Averaged over the builds of both knights."""
    builds: Matchups
    """Averaged over their weapons."""

    def dominated_weapons(self) -> list[str]:
        """Those that are dominated with every build. An average would hide one that suits."""
        dominated = self.picks.dominated()
        return [
            weapon
            for weapon in self.weapons.names
            if all(_pick_name(weapon, build) in dominated for build in BUILDS)
        ]


class Fault(Struct, frozen=True):
    text: str
    size: float
    """Roughly the share of the score by which an aim is missed. It guides the search."""


def matchups(armoury: Armoury) -> Matchups:
    figures = [(weapon.hit_chance, weapon.stamina_cost) for weapon in armoury]
    return _all_pairs([weapon.name for weapon in armoury], figures, _joust)


def grand_matchups(armoury: Armoury) -> GrandMatchups:
    pairs = list(product(armoury, BUILDS))
    picks = _all_pairs(
        [_pick_name(weapon.name, build) for weapon, build in pairs],
        [(weapon.hit_chance, weapon.stamina_cost, build) for weapon, build in pairs],
        _grand_joust,
    )

    def mean(rows: range, columns: range) -> Forecast:
        return _mean([picks.forecasts[row][column] for row in rows for column in columns])

    count = len(BUILDS)
    by_weapon = [range(at, at + count) for at in range(0, len(pairs), count)]
    by_build = [range(at, len(pairs), count) for at in range(count)]
    return GrandMatchups(
        picks,
        _all_pairs([weapon.name for weapon in armoury], by_weapon, mean),
        _all_pairs([build.name for build in BUILDS], by_build, mean),
    )


def faults(armoury: Armoury) -> list[Fault]:
    table = matchups(armoury)
    return [*_cost_faults(armoury), *_score_faults(table), *_rivalry_faults(table)]


def grand_faults(armoury: Armoury) -> list[Fault]:
    tables = grand_matchups(armoury)
    return [
        *_cost_faults(armoury),
        *_score_faults(tables.weapons),
        *_score_faults(tables.builds),
        *_pace_faults(tables.picks),
        *_answer_faults(tables.picks, tables.weapons.names, lambda pick: pick // len(BUILDS)),
        *_answer_faults(tables.picks, tables.builds.names, lambda pick: pick % len(BUILDS)),
    ]


def _pick_name(weapon: str, build: Build) -> str:
    return f"{weapon}, {build.name}"


def _all_pairs(
    names: Sequence[str], picks: Sequence[T], forecast: Callable[[T, T], Forecast]
) -> Matchups:
    return Matchups(tuple(names), tuple(tuple(forecast(a, b) for b in picks) for a in picks))


# A search changes one weapon at a time, so most of its pairings have been seen before.
@lru_cache(maxsize=8192)
def _joust(first: tuple[int, int], second: tuple[int, int]) -> Forecast:
    a, b = (Knight("", DUEL_STAMINA, Lance("", *figures)) for figures in (first, second))
    return joust_forecast((a, b))


@lru_cache(maxsize=16384)
def _grand_joust(first: tuple[int, int, Build], second: tuple[int, int, Build]) -> Forecast:
    a, b = (
        GrandKnight("", DUEL_STAMINA, Lance("", hit_chance, cost), build)
        for hit_chance, cost, build in (first, second)
    )
    return grand_joust_forecast((a, b))


def _mean(forecasts: Sequence[Forecast]) -> Forecast:
    figures = [(f.odds.first, f.odds.second, f.odds.draw, f.mean_rounds) for f in forecasts]
    first, second, draw, rounds = map(fmean, zip(*figures, strict=True))
    return Forecast(Odds(first, second, draw), rounds)


def _cost_faults(armoury: Armoury) -> Iterator[Fault]:
    for weapon in armoury:
        for rival in sorted(armoury, key=lambda rival: -rival.stamina_cost):
            if problem := cost_problem(weapon, rival):
                yield Fault(f"{problem} Until it does, the game will not load this armoury.", 1)
                break


def _score_faults(table: Matchups) -> Iterator[Fault]:
    for pick, name in enumerate(table.names):
        score = table.overall(pick)
        if (miss := max(LOWEST_SCORE - score, score - HIGHEST_SCORE)) > _ROUNDING:
            yield Fault(
                f"{quoted(name)} scores {score:.2%} against the rest, outside "
                f"{LOWEST_SCORE:.0%} to {HIGHEST_SCORE:.0%}.",
                miss,
            )


def _rivalry_faults(table: Matchups) -> Iterator[Fault]:
    if len(table.names) < 3:
        return  # Two weapons cannot each beat the other.
    for name, row in zip(table.names, table.scores, strict=True):
        if (miss := CLEAR_WIN - max(row)) > _ROUNDING:
            yield Fault(f"{quoted(name)} scores {CLEAR_WIN:.0%} against no weapon.", miss)
        if (miss := min(row) - (1 - CLEAR_WIN)) > _ROUNDING:
            yield Fault(f"No weapon scores {CLEAR_WIN:.0%} against {quoted(name)}.", miss)


def _pace_faults(picks: Matchups) -> Iterator[Fault]:
    pairings = [forecast for row in picks.forecasts for forecast in row]
    lengths = [forecast.mean_rounds for forecast in pairings]
    if (shortest := min(lengths)) < SHORTEST_GRAND:
        text = f"The shortest pairing lasts {shortest:.2f} rounds, under {SHORTEST_GRAND}."
        yield Fault(text, (SHORTEST_GRAND - shortest) / 10)
    if (longest := max(lengths)) > LONGEST_GRAND:
        text = f"The longest pairing lasts {longest:.2f} rounds, over {LONGEST_GRAND}."
        yield Fault(text, (longest - LONGEST_GRAND) / 10)
    if (draws := max(forecast.odds.draw for forecast in pairings)) >= MOST_GRAND_DRAWS:
        text = f"One pairing draws {draws:.1%} of the time, not under {MOST_GRAND_DRAWS:.0%}."
        yield Fault(text, draws - MOST_GRAND_DRAWS)


def _answer_faults(
    picks: Matchups, names: Sequence[str], part_of: Callable[[int], int]
) -> Iterator[Fault]:
    """Weapons, or builds, that are in no best answer. If one is in them all, the rest are."""
    regrets = [1.0] * len(names)
    for row in picks.scores:
        best = min(row)
        for answer, score in enumerate(row):
            part = part_of(answer)
            regrets[part] = min(regrets[part], score - best)
    for name, regret in zip(names, regrets, strict=True):
        if regret > _ROUNDING:
            yield Fault(f"{quoted(name)} is never part of the best answer to a pick.", regret)
