"""An armoury's balance, as tables, with the scores as a heat map where there is colour."""

import sys
from collections.abc import Callable, Sequence

from rich.console import RenderableType
from rich.text import Text

from bot.lab.heat import KEY, SHADES, shade_of
from bot.terminal import display
from game.fights.armoury import Armoury
from game.fights.grand_joust import BUILDS
from game.fights.joust import DUEL_STAMINA
from game.fights.odds import Forecast
from game.lab.balance import Fault, Matchups, faults, grand_faults, grand_matchups, matchups
from game.words import listed, quoted

_SCORE = "Score of each row against each column, in % (a draw counts half)"
_NONE_DOMINATED = "No weapon is dominated."


def report(armoury: Armoury) -> list[RenderableType]:
    table = matchups(armoury)
    return [
        *_weapons(armoury, table, f"The joust, at stamina {DUEL_STAMINA}"),
        *_grids(table),
        *(_dominated(table) or [_NONE_DOMINATED]),
        *_verdict(faults(armoury)),
    ]


def grand_report(armoury: Armoury) -> list[RenderableType]:
    tables = grand_matchups(armoury)
    builds = [
        [label, str(build.strength), str(build.skill), str(build.armour_weight), overall]
        for build, (label, overall) in zip(BUILDS, _standings(tables.builds), strict=True)
    ]
    hopeless = [quoted(name) for name in tables.dominated_weapons()]
    title = f"The grand joust, at stamina {DUEL_STAMINA}: weapons, averaged over builds"
    return [
        *_weapons(armoury, tables.weapons, title),
        *_grids(tables.weapons),
        *_table(
            "Builds, averaged over weapons",
            ["build", "strength", "skill", "armour", "against the rest"],
            builds,
        ),
        *_scores(tables.builds),
        *_picks(tables.picks),
        *_dominated(tables.picks),
        f"Dominated with every build: {listed(hopeless)}." if hopeless else _NONE_DOMINATED,
        *_verdict(grand_faults(armoury)),
    ]


def _weapons(armoury: Armoury, table: Matchups, title: str) -> list[RenderableType]:
    rows = [
        [label, f"{weapon.hit_chance}%", str(weapon.stamina_cost), overall]
        for weapon, (label, overall) in zip(armoury, _standings(table), strict=True)
    ]
    return _table(title, ["weapon", "hit chance", "cost", "against the rest"], rows)


def _picks(table: Matchups) -> list[RenderableType]:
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


def _grids(table: Matchups) -> list[RenderableType]:
    return [
        *_scores(table),
        *_grid("Draws, in %", table, lambda forecast: Text(_cell(100 * forecast.odds.draw))),
        *_grid("Mean length, in rounds", table, lambda forecast: Text(_cell(forecast.mean_rounds))),
    ]


def _scores(table: Matchups) -> list[RenderableType]:
    def shaded(forecast: Forecast) -> Text:
        return shade_of(forecast.odds.score).behind(_cell(100 * forecast.odds.score))

    shades = (shade.behind(f" {text} ") for shade, text in zip(SHADES, KEY, strict=True))
    key: list[RenderableType] = [Text.assemble("   loses ", *shades, " wins"), ""]
    return [*_grid(_SCORE, table, shaded), *(key if display.takes_colour(sys.stdout) else [])]


def _grid(title: str, table: Matchups, cell: Callable[[Forecast], Text]) -> list[RenderableType]:
    """A row's cells share a column, so that their shades touch."""
    numbers = "".join(f" {number:5} " for number in range(1, len(table.names) + 1))
    rows = [
        (label, Text.assemble(*map(cell, row)))
        for (label, _), row in zip(_standings(table), table.forecasts, strict=True)
    ]
    return [title, display.table(["", numbers], rows, words=(0, 1), gap=1), ""]


def _cell(figure: float) -> str:
    return f" {figure:5.1f} "


def _standings(table: Matchups) -> list[tuple[str, str]]:
    """Each pick's numbered name, and its score against the rest."""
    return [
        (f"{at + 1:2} {name}", f"{table.overall(at):.1%}") for at, name in enumerate(table.names)
    ]


def _table(title: str, headings: list[str], rows: list[list[str]]) -> list[RenderableType]:
    return [title, display.table([f"   {headings[0]}", *headings[1:]], rows), ""]
