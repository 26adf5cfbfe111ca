"""The weapons that knights choose from, read from a CSV file."""

from collections.abc import Callable, Iterator, Mapping
from itertools import permutations
from pathlib import Path
from typing import Any

from game.errors import BadFile
from game.fights.joust import Lance
from game.files import BUNDLED_ARMOURY as BUNDLED_ARMOURY
from game.files.columns import Text, Whole
from game.files.tables import CsvRow, read_table, table_bytes
from game.language import templates
from game.words import quoted

MOST_WEAPONS = 25  # One menu holds them all.
HIGHEST_COST = 1000

WEAPON_COLUMNS = (
    Text("weapon", 40, aliases=("weapon name",)),
    Whole("hit_chance", 0, 100, aliases=("hit", "chance", "chance to hit"), percentage=True),
    Whole("stamina_cost", 1, HIGHEST_COST, aliases=("cost",)),
)

Armoury = tuple[Lance, ...]


def load_armoury(path: Path = BUNDLED_ARMOURY) -> Armoury:
    return _load(path, _repeated_name, _too_cheap)


def load_draft(path: Path) -> Armoury:
    """An armoury that is still being designed, in which a better weapon may yet be cheaper."""
    return _load(path, _repeated_name)


def texts() -> Iterator[templates.Text]:
    note = "A knight's weapon in a joust: a name that sentences bend. At most 40 letters."
    return (templates.Text("lance", lance.name, note) for lance in load_armoury())


def armoury_bytes(armoury: Armoury) -> bytes:
    return table_bytes(WEAPON_COLUMNS, [(w.name, w.hit_chance, w.stamina_cost) for w in armoury])


def lance_from(values: Mapping[str, Any]) -> Lance:
    return Lance(values["weapon"], values["hit_chance"], values["stamina_cost"])


def cost_problem(weapon: Lance, rival: Lance) -> str | None:
    if weapon.hit_chance > rival.hit_chance and weapon.stamina_cost <= rival.stamina_cost:
        return (
            f"{quoted(weapon.name)} hits more often than {quoted(rival.name)}, "
            f"so it must cost more than {rival.stamina_cost}."
        )
    return None


def _load(path: Path, *checks: Callable[[CsvRow, CsvRow], str | None]) -> Armoury:
    rows = read_table(path, WEAPON_COLUMNS, MOST_WEAPONS).rows
    if len(rows) < 2:
        raise BadFile([f"{path}: an armoury needs at least two weapons."])
    problems = [
        f"{path}, row {row.number}, {problem}"
        for row, other in permutations(rows, 2)
        for check in checks
        if (problem := check(row, other))
    ]
    if problems:
        raise BadFile(problems)
    return tuple(lance_from(row.values) for row in rows)


def _repeated_name(row: CsvRow, other: CsvRow) -> str | None:
    name = row.values["weapon"]
    if name.casefold() == other.values["weapon"].casefold() and row.number > other.number:
        return f"column weapon: {quoted(name)} is already in row {other.number}."
    return None


def _too_cheap(row: CsvRow, other: CsvRow) -> str | None:
    problem = cost_problem(lance_from(row.values), lance_from(other.values))
    return problem and f"column stamina_cost: {problem}"
