"""The weapons that knights choose from, read from a CSV file."""

from itertools import permutations
from pathlib import Path

from game.errors import BadFile
from game.fights.joust import Lance
from game.files import BUNDLED
from game.files.columns import Text, Whole
from game.files.tables import Row, read_table
from game.words import quoted

BUNDLED_ARMOURY = BUNDLED / "armoury.csv"
MOST_WEAPONS = 25  # One menu holds them all.

WEAPON_COLUMNS = (
    Text("weapon", 40, aliases=("weapon name",)),
    Whole("hit_chance", 0, 100, aliases=("hit", "chance", "chance to hit"), percentage=True),
    Whole("stamina_cost", 1, 1000, aliases=("cost",)),
)

Armoury = tuple[Lance, ...]


def load_armoury(path: Path = BUNDLED_ARMOURY) -> Armoury:
    rows = read_table(path, WEAPON_COLUMNS, MOST_WEAPONS)
    if len(rows) < 2:
        raise BadFile([f"{path}: an armoury needs at least two weapons."])
    problems = [
        f"{path}, row {row.number}, {problem}"
        for row, other in permutations(rows, 2)
        if (problem := _conflict(row, other))
    ]
    if problems:
        raise BadFile(problems)
    return tuple(lance_from(row) for row in rows)


def lance_from(row: Row) -> Lance:
    return Lance(row.values["weapon"], row.values["hit_chance"], row.values["stamina_cost"])


def default_weapon(armoury: Armoury) -> Lance:
    """What a knight who does not pick is handed: the middle of the range."""
    return sorted(armoury, key=lambda weapon: weapon.hit_chance)[len(armoury) // 2]


def _conflict(row: Row, other: Row) -> str | None:
    weapon, rival = lance_from(row), lance_from(other)
    if weapon.name.casefold() == rival.name.casefold() and row.number > other.number:
        return f"column weapon: {quoted(weapon.name)} is already in row {other.number}."
    if weapon.hit_chance > rival.hit_chance and weapon.stamina_cost <= rival.stamina_cost:
        return (
            f"column stamina_cost: {quoted(weapon.name)} hits more often than "
            f"{quoted(rival.name)}, so it must cost more than {rival.stamina_cost}."
        )
    return None
