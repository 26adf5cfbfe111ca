"""CSV files as spreadsheets save them: any usual separator, header spelling or padding."""

import csv
import difflib
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.errors import BadFile
from game.files.columns import Column, Text, Whole, is_number
from game.files.text import read_text
from game.words import listed, quoted

MOST_BYTES = 256 * 1024
MOST_LINES_ABOVE_HEADER = 30
_SEPARATORS = ",;\t|"
_ALIKE = 0.75
_MOST_ROW_WARNINGS = 10
_MOST_HEADINGS_NAMED = 10
_TOTALS = {"total", "totals", "grandtotal", "sum"}
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}m")
# What a spreadsheet would take for a formula, a number or a date, unless an apostrophe leads it.
_NOT_TEXT = re.compile(r"'*(?:[=+@\-\uff1d\uff0b\uff20\uff0d]|[0-9][0-9 .,:/%eE+-]*$)")


class CsvRow(Struct, frozen=True):
    number: int
    """As a spreadsheet numbers it, counting titles and blank rows."""
    values: dict[str, Any]


class CsvTable(Struct, frozen=True):
    rows: list[CsvRow]
    warnings: list[str]
    """What was read in a way that its author may not expect."""


class _Header(Struct, frozen=True):
    line: int
    separator: str
    cells: list[str]
    positions: dict[str, list[int]]

    @property
    def likeness(self) -> tuple[int, int]:
        """To a header: first by the columns that it names, and then by its other headings."""
        known, headings = len(self.positions), sum(bool(_key(cell)) for cell in self.cells)
        is_data = known < 2 and any(map(is_number, self.cells))
        return (0, 0) if is_data or (not known and headings < 2) else (known, headings)

    @property
    def unknown(self) -> list[str]:
        known = {at for found in self.positions.values() for at in found}
        return [cell for at, cell in enumerate(self.cells) if at not in known and _key(cell)]


def read_table(
    path: Path, columns: Sequence[Column], most_rows: int, rows_used: int | None = None
) -> CsvTable:
    """The rows below the header, with every mistake in them reported at once.

    With `rows_used`, only that many are returned, and mistakes further down are only warned of.
    """
    lines = _COLOUR_CODE.sub("", read_text(path, MOST_BYTES)).split("\n")
    header = _find_header(lines, columns)
    _check_header(path, header, columns)
    records = _records(path, lines, header)
    if len(records) > most_rows:
        raise BadFile([f"{path}: has {len(records)} rows, and the limit is {most_rows}."])
    used = records[:rows_used]
    spare = records[len(used) :]
    if used and not spare and any(_key(cell) in _TOTALS for cell in used[-1][1]):
        where = f"{path}, row {used[-1][0]}"
        raise BadFile([f"{where}: looks like a row of totals. Delete it, or rename it."])
    rows, problems = _read_rows(path, header, columns, used)
    if problems:
        raise BadFile(problems)
    _, harmless = _read_rows(path, header, columns, spare)
    warnings = [f"{problem} That row is not used." for problem in harmless[:_MOST_ROW_WARNINGS]]
    if unshown := len(harmless) - len(warnings):
        warnings.append(f"... and {unshown} more in rows that are not used.")
    return CsvTable(rows, _warnings(path, header, columns) + warnings)


def _read_rows(
    path: Path, header: _Header, columns: Sequence[Column], records: list[tuple[int, list[str]]]
) -> tuple[list[CsvRow], list[str]]:
    rows, problems = [], []
    for number, cells in records:
        if any(cell.strip() for cell in cells[len(header.cells) :]):
            problems.append(
                f"{path}, row {number}: has more cells than the header. "
                "Put quotes around any cell that contains the separator."
            )
            continue
        values = {}
        for column in columns:
            found = [cells[at] for at in header.positions.get(column.name, []) if at < len(cells)]
            cell = found[0] if found else ""
            try:
                values[column.name] = column.parse(
                    _unmarked(cell) if isinstance(column, Text) else cell
                )
            except ValueError as error:
                problems.append(f"{path}, row {number}, column {column.name}: {error}.")
        rows.append(CsvRow(number, values))
    return rows, problems


def table_bytes(columns: Sequence[Column], rows: Iterable[Sequence[str | int]]) -> bytes:
    """A file that `read_table` and a spreadsheet both read back as it was given."""
    output = io.StringIO()
    output.write(",".join(column.name for column in columns) + "\n")
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    for row in rows:
        writer.writerow([_marked(cell) if isinstance(cell, str) else cell for cell in row])
    text = output.getvalue()
    # Without the mark, Excel reads anything beyond ASCII in the system's own encoding.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _marked(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.match(text) else text


def _unmarked(cell: str) -> str:
    text = cell.strip()
    return text.removeprefix("'") if _NOT_TEXT.match(text) else text


def _key(heading: str) -> str:
    """Hit Chance (%), hit_chance and HitChance are one heading."""
    folded = unicodedata.normalize("NFKC", heading).casefold().replace("armour", "armor")
    return re.sub(r"\([^()]*\)|[\W_]", "", folded)


def _find_header(lines: list[str], columns: Sequence[Column]) -> _Header:
    """The first of the lines, split by any separator, that are most like one."""
    names = {_key(name): c.name for c in columns for name in (c.name, *c.aliases)}
    best = _Header(0, ",", [], {})
    for at, line in enumerate(lines[: MOST_LINES_ABOVE_HEADER + 1]):
        for separator in _SEPARATORS:
            cells = next(csv.reader([line[:8192]], delimiter=separator, skipinitialspace=True), [])
            positions: dict[str, list[int]] = {}
            for position, cell in enumerate(cells):
                if name := names.get(_key(cell)):
                    positions.setdefault(name, []).append(position)
            found = _Header(at, separator, cells, positions)
            best = max(best, found, key=lambda header: header.likeness)
    return best


def _check_header(path: Path, header: _Header, columns: Sequence[Column]) -> None:
    names = listed([column.name for column in columns])
    if not header.cells:
        raise BadFile([f"{path}: no header row was found. The columns are {names}."])
    where = f"{path}, row {header.line + 1}"
    problems = []
    for column in columns:
        found = header.positions.get(column.name, [])
        if len(found) > 1:
            problems.append(f"{where}: the column {column.name} appears {len(found)} times.")
        elif not found and (heading := _misspelling(column, header)):
            problems.append(
                f"{where}: the column {column.name} is missing, and {quoted(heading)} looks "
                f"like it. Rename that column, or add one called {column.name}."
            )
        elif not found and column.default is None:
            problems.append(f"{where}: the column {column.name} is missing.")
    figures = {column.name for column in columns if isinstance(column, Whole)}
    if header.unknown and figures.isdisjoint(header.positions):
        unknown = _listing(header.unknown, "or")
        problems.insert(
            0,
            f"{where}: no figures can be read, since no column is called {unknown}. "
            f"The columns are {names}.",
        )
    if problems:
        raise BadFile(problems)


def _listing(headings: list[str], joint: str = "and") -> str:
    return listed([quoted(cell) for cell in headings[:_MOST_HEADINGS_NAMED]], joint)


def _misspelling(column: Column, header: _Header) -> str | None:
    unknown = {_key(cell): cell for cell in header.unknown}
    for name in (column.name, *column.aliases):
        if close := difflib.get_close_matches(_key(name), unknown, n=1, cutoff=_ALIKE):
            return unknown[close[0]]
    return None


def _warnings(path: Path, header: _Header, columns: Sequence[Column]) -> list[str]:
    """An unknown heading may be a missing column under a name too different to recognise."""
    missing = [column.name for column in columns if column.name not in header.positions]
    if not missing or not header.unknown:
        return []
    ignored = _listing(header.unknown)
    return [f"{path}: ignored {ignored}, and took the default for {listed(missing)}."]


def _is_padding(cells: list[str]) -> bool:
    """A blank row, a comment, or the fence of a table that was pasted from a chat."""
    first, *rest = [cell.strip() for cell in cells] or [""]
    return not any(rest) and (not first or first.startswith(("#", "```")))


def _records(path: Path, lines: list[str], header: _Header) -> list[tuple[int, list[str]]]:
    body = io.StringIO("\n".join(lines[header.line + 1 :]))
    reader = csv.reader(body, delimiter=header.separator, skipinitialspace=True)
    try:
        return [
            (number, cells)
            for number, cells in enumerate(reader, header.line + 2)
            if not _is_padding(cells) and cells != header.cells
        ]
    except csv.Error as error:
        raise BadFile([f"{path}, row {header.line + 1 + reader.line_num}: {error}."]) from error
