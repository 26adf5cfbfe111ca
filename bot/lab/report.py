"""An armoury's balance, as tables of text, with the scores as a heat map if colour is wanted."""

import unicodedata
from collections.abc import Callable, Sequence

from bot.lab.heat import KEY, SHADES, shade_of
from game.fights.armoury import Armoury
from game.fights.grand_joust import BUILDS
from game.fights.joust import DUEL_STAMINA
from game.fights.odds import Forecast
from game.lab.balance import Fault, Matchups, faults, grand_faults, grand_matchups, matchups
from game.words import listed, quoted

_SCORE = "Score of each row against each column, in % (a draw counts half)"
_CELL = len("  100.0")
_NONE_DOMINATED = "No weapon is dominated."


def report(armoury: Armoury, *, colour: bool = False) -> list[str]:
    table = matchups(armoury)
    return [
        *_weapons(armoury, table, f"The joust, at stamina {DUEL_STAMINA}"),
        *_grids(table, colour),
        *(_dominated(table) or [_NONE_DOMINATED]),
        *_verdict(faults(armoury)),
    ]


def grand_report(armoury: Armoury, *, colour: bool = False) -> list[str]:
    tables = grand_matchups(armoury)
    builds = [
        [label, str(build.strength), str(build.skill), str(build.armour_weight), overall]
        for build, (label, overall) in zip(BUILDS, _standings(tables.builds), strict=True)
    ]
    hopeless = [quoted(name) for name in tables.dominated_weapons()]
    title = f"The grand joust, at stamina {DUEL_STAMINA}: weapons, averaged over builds"
    return [
        *_weapons(armoury, tables.weapons, title),
        *_grids(tables.weapons, colour),
        *_table(
            "Builds, averaged over weapons",
            ["build", "strength", "skill", "armour", "against the rest"],
            builds,
        ),
        *_scores(tables.builds, colour),
        *_picks(tables.picks),
        *_dominated(tables.picks),
        f"Dominated with every build: {listed(hopeless)}." if hopeless else _NONE_DOMINATED,
        *_verdict(grand_faults(armoury)),
    ]


def _weapons(armoury: Armoury, table: Matchups, title: str) -> list[str]:
    rows = [
        [label, f"{weapon.hit_chance}%", str(weapon.stamina_cost), overall]
        for weapon, (label, overall) in zip(armoury, _standings(table), strict=True)
    ]
    return _table(title, ["weapon", "hit chance", "cost", "against the rest"], rows)


def _picks(table: Matchups) -> list[str]:
    rows = []
    for pick, (label, overall) in enumerate(_standings(table)):
        answer, pairings = table.best_answer(pick), table.forecasts[pick]
        lengths = [forecast.mean_rounds for forecast in pairings]
        rows.append(
            [
                label,
                overall,
                f"{answer + 1} ({table.scores[answer][pick]:.1%})",
                f"{max(forecast.odds.draw for forecast in pairings):.1%}",
                f"{min(lengths):.1f} to {max(lengths):.1f}",
            ]
        )
    headings = ["pick", "against the rest", "best answer", "most draws", "mean rounds"]
    return _table("Each weapon with each build", headings, rows)


def _dominated(table: Matchups) -> list[str]:
    return [
        f'Dominated: "{name}", by ' + listed([f'"{other}"' for other in better]) + "."
        for name, better in table.dominated().items()
    ]


def _verdict(found: Sequence[Fault]) -> list[str]:
    if not found:
        return ["The armoury is balanced."]
    return ["The armoury is not balanced:", *(f"- {fault.text}" for fault in found)]


def _grids(table: Matchups, colour: bool) -> list[str]:
    return [
        *_scores(table, colour),
        *_grid("Draws, in %", table, lambda forecast: 100 * forecast.odds.draw),
        *_grid("Mean length, in rounds", table, lambda forecast: forecast.mean_rounds),
    ]


def _scores(table: Matchups, colour: bool) -> list[str]:
    lines = _grid(_SCORE, table, lambda forecast: 100 * forecast.odds.score)
    if not colour:
        return lines
    title, headings, *rows, _ = lines
    shaded = []
    for row, scores in zip(rows, table.scores, strict=True):
        cells = (shade_of(score).behind(f" {100 * score:5.1f} ") for score in scores)
        shaded.append(row[: 1 - _CELL * len(scores)] + "".join(cells))
    key = "".join(shade.behind(f" {text} ") for shade, text in zip(SHADES, KEY, strict=True))
    return [title, headings, *shaded, "", f"   loses {key} wins", ""]


def _grid(title: str, table: Matchups, figure: Callable[[Forecast], float]) -> list[str]:
    rows = [
        [label, *(f"{figure(forecast):5.1f}" for forecast in row)]
        for (label, _), row in zip(_standings(table), table.forecasts, strict=True)
    ]
    return _table(title, ["", *(str(number + 1) for number in range(len(rows)))], rows)


def _standings(table: Matchups) -> list[tuple[str, str]]:
    """Each pick's numbered name, and its score against the rest."""
    return [
        (f"{at + 1:2} {name}", f"{table.overall(at):.1%}") for at, name in enumerate(table.names)
    ]


def _table(title: str, headings: list[str], rows: list[list[str]]) -> list[str]:
    rows = [[f"   {headings[0]}", *headings[1:]], *rows]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = [title]
    for label, *cells in rows:
        padded = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        lines.append("  ".join([label + " " * (widths[0] - _width(label)), *padded]))
    return [*lines, ""]


def _width(text: str) -> int:
    """In a terminal's cells, where an accent takes none and an ideograph two."""
    return sum(
        2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
        if not unicodedata.combining(letter)
    )
