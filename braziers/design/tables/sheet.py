"""Finding the table of cards in a file: its header, and the text of the rows under it."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from braziers.checks import folded
from braziers.design.content import Card
from braziers.errors import DesignError, quoted
from braziers.files import is_file, read_text
from braziers.limits import MAX_TABLE_CELLS

SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
DOES = "does"
COLUMNS = tuple(key for key in Card.model_fields if key != DOES)
"""Those that every table is read for."""
TEXT_COLUMNS = ("name", "element")
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""A zip archive, and a compound file: an .xls, or an .xlsx that has a password."""


class Row(NamedTuple):
    number: int
    """As the spreadsheet shows it."""
    cells: list[str]
    runs_on: bool = False
    """It has several lines, and a quote that is not closed as CSV requires."""


Candidate = tuple[str, str, Iterable[Row]]
"""Where a table may be, its separator and its rows: a workbook's sheet, or text split one way."""


class Sheet(NamedTuple):
    where: str
    """The file, with the sheet's name if a workbook has several."""
    separator: str
    header: list[str]
    rows: list[Row]
    has_title: bool
    columns: tuple[str, ...] = COLUMNS
    """Those that are read. DOES is one only if it holds card text, and not the designer's prose."""

    @property
    def has_extras(self) -> bool:
        """A title, another column or a stray cell, which writing it afresh would lose."""
        return self.has_title or any(
            column not in self.columns and cell.strip()
            for cells in [self.header, *(row.cells for row in self.rows)]
            for column, cell in zip_longest(self.header, cells, fillvalue="")
        )

    def filled(self, cells: list[str]) -> dict[str, str]:
        """What a row has in a card's columns. It is empty for a row that holds only notes."""
        pairs = zip(self.header, map(str.strip, cells), strict=False)
        return {column: cell for column, cell in pairs if column in self.columns and cell}


def is_workbook(path: Path) -> bool:
    """By what it holds, since a file's name can be wrong."""
    if is_file(path):
        with suppress(OSError), path.open("rb") as file:
            return file.read(4) in WORKBOOK_STARTS
    return False


def is_table(path: Path) -> bool:
    return path.suffix.lower() == ".csv" or is_workbook(path)


def read_sheets(path: Path) -> list[Sheet]:
    """Each table of cards in the file. Only a workbook can have more than one."""
    if is_workbook(path):
        return list(tables(workbook_candidates(path), path.name))
    text = read_text(path, DesignError, 'In Excel, choose "CSV UTF-8", or save it as .xlsx.')
    candidates = ((path.name, each, text_rows(text, each)) for each in SEPARATORS)
    return [next(tables(candidates, path.name))]


def workbook_candidates(path: Path) -> Iterator[Candidate]:
    from braziers.design.tables.workbook import read_grids  # Its libraries are slow to import.

    grids = read_grids(path)
    for name, grid in grids.items():
        where = f"{path.name}, sheet {quoted(name)}" if len(grids) > 1 else path.name
        yield where, ",", (Row(number, cells) for number, cells in enumerate(grid, 1))


def text_rows(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    for number, cells in enumerate(reader, start=1):
        own, start = lines[start : reader.line_num], reader.line_num
        if cells:
            yield Row(number, cells, runs_on=len(own) > 1 and not is_strict_csv(own, separator))


def is_strict_csv(lines: list[str], separator: str) -> bool:
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def filled_rows(rows: Iterable[Row]) -> Iterator[Row]:
    filled = 0
    for row in rows:
        if "".join(row.cells).strip():
            filled += len(row.cells) - row.cells.count("")
            if filled > MAX_TABLE_CELLS:
                raise csv.Error(f"the limit is {MAX_TABLE_CELLS:,} filled cells")
            yield row


def tables(candidates: Iterable[Candidate], file: str) -> Iterator[Sheet]:
    """A table's header is the first row that has a name and an element column.

    If there is none, it is a row with any two of our columns, so that we can say what it lacks.
    """
    fault, nearly, found = "", None, False
    for where, separator, every_row in candidates:
        try:
            rows = list(filled_rows(every_row))
        except csv.Error as failure:
            fault = fault or f"it is not a table of cards ({failure})"
            continue
        for index, row in enumerate(rows):
            header = [cell and folded(cell) for cell in row.cells]
            if set(TEXT_COLUMNS) <= set(header):
                found = True
                yield Sheet(where, separator, header, rows[index + 1 :], has_title=index > 0)
                break
            if nearly is None and len(set(COLUMNS) & set(header)) >= 2:
                nearly = Sheet(where, separator, header, rows[index + 1 :], has_title=index > 0)
    if found:
        return
    if nearly is None:
        fault = fault or 'no row has the headers "name" and "element"'
        raise DesignError(f"{file}: {fault}. The columns are {', '.join(COLUMNS)}.")
    yield nearly
