"""Finding the table of cards in a file: its header, and the text of the rows under it."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from braziers.checks import folded
from braziers.core.effects import CARD_EFFECTS
from braziers.design.content import Card
from braziers.design.files.tables.cells import DASH, SEPARATORS, as_number
from braziers.errors import DesignError, quoted
from braziers.files import is_file, read_text
from braziers.limits import MAX_CARDS, MAX_TABLE_CELLS

DOES, TAGS, COST = "does", "tags", "cost"
COLUMNS = tuple(key for key in Card.model_fields if key not in (DOES, TAGS))
"""A card's name, element and numbers."""
ADDED_IN_3 = (TAGS, COST)
"""Lenient reading passes over these, as versions 1 and 2 of the design format did."""
ALL_COLUMNS = (*COLUMNS, *ADDED_IN_3, DOES)
TEXT_COLUMNS = ("name", "element")
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""A zip archive, and a compound file: an .xls, or an .xlsx that has a password."""
TOTAL = re.compile(r"(grand |sub-? ?|deck )?(totals?|sum|average)( cards| copies)?:?")


class Row(NamedTuple):
    number: int
    """As the spreadsheet shows it."""
    cells: list[str]
    source: str = ""
    """Its lines in a CSV file."""
    runs_on: bool = False
    """It has several lines, and a quote that is not closed as CSV requires."""
    covered: Collection[int] = ()
    """The columns in which a workbook shows the value of another cell, merged with this one."""

    def raw_cell(self, at: int) -> str:
        """Empty if it is past the end of the row."""
        return self.cells[at].strip() if at < len(self.cells) else ""

    def cell(self, at: int) -> str:
        """Empty if it is blank, a dash, or past the end of the row."""
        cell = self.raw_cell(at)
        return "" if DASH.fullmatch(cell) else cell


class Candidate(NamedTuple):
    """Where a table may be: a workbook's sheet, or text split one way."""

    where: str
    separator: str
    rows: Iterable[Row]
    is_hidden: bool = False


class Sheet(NamedTuple):
    where: str
    """The file, with the sheet's name if a workbook has several."""
    separator: str
    header: list[str]
    rows: list[Row]
    above: list[Row]
    """The rows above the header, such as a title."""
    places: dict[str, int]
    """Where each of a card's columns is."""
    is_hidden: bool = False
    others: tuple[str, ...] = ()
    """The workbook's other sheets that show cards."""
    columns: tuple[str, ...] = ALL_COLUMNS
    """The columns that are read."""
    lenient: bool = False
    has_earlier_text: bool = False
    """Whether its design is of version 1 or 2, so that its text is yet to be restated."""

    def read_as(self, *, lenient: bool, has_earlier_text: bool) -> "Sheet":
        columns = (*COLUMNS, DOES) if lenient else ALL_COLUMNS
        return self._replace(columns=columns, lenient=lenient, has_earlier_text=has_earlier_text)

    @property
    def has_extras(self) -> bool:
        """A title, a total, another column or a stray cell, which writing it afresh would lose."""
        has_total = any(map(self.is_total, self.rows))
        has_others = any(
            column not in self.columns and cell.strip()
            for cells in [self.header, *(row.cells for row in self.rows)]
            for column, cell in zip_longest(self.header, cells, fillvalue="")
        )
        return bool(self.above) or has_total or has_others

    def filled(self, row: Row) -> dict[str, str]:
        """What a row has in a card's columns. It is empty for a row that holds only notes."""
        cells = {key: row.cell(at) for key, at in self.places.items() if key in self.columns}
        if self.lenient and cells.get("element") and "name" in cells:
            cells["name"] = row.raw_cell(self.places["name"])  # Even a dash is a name.
        return {column: cell for column, cell in cells.items() if cell}

    def is_total(self, row: Row) -> bool:
        """Whether it is labelled "Total" or the like: as name and element, or in its first cell."""
        filled = self.filled(row)
        labels = [filled[key] for key in TEXT_COLUMNS if key in filled] or row.cells[:1]
        return all(TOTAL.fullmatch(folded(label)) for label in labels)

    def is_card(self, row: Row) -> bool:
        return bool(self.filled(row)) and not self.is_total(row)

    def card_rows(self) -> list[Row]:
        """The rows that are cards, up to the limit."""
        return list(islice(filter(self.is_card, self.rows), MAX_CARDS))

    def overflows(self, row: Row) -> bool:
        return bool("".join(row.cells[len(self.header) :]).strip())

    def has_effect(self, row: Row) -> bool:
        filled = self.filled(row)
        return DOES in filled or any(as_number(filled.get(key, "0")) for key in CARD_EFFECTS)


def is_workbook(path: Path) -> bool:
    """By what it holds, since a file's name can be wrong."""
    if is_file(path):
        with suppress(OSError), path.open("rb") as file:
            return file.read(4) in WORKBOOK_STARTS
    return False


def is_table(path: Path) -> bool:
    return path.suffix.lower() == ".csv" or is_workbook(path)


def read_sheet(path: Path) -> Sheet:
    """The first table of cards in the file. Only a workbook can have more than one."""
    if is_workbook(path):
        first, *rest = tables(workbook_candidates(path), path.name)
        shown = [each for each in rest if each.is_hidden == first.is_hidden and each.card_rows()]
        names = (each.where.removeprefix(f"{path.name}, ") for each in shown)
        return first._replace(others=tuple(names))
    text = read_text(path, DesignError, 'In Excel, choose "CSV UTF-8", or save it as .xlsx.')
    candidates = (Candidate(path.name, each, text_rows(text, each)) for each in SEPARATORS)
    return next(tables(candidates, path.name))


def workbook_candidates(path: Path) -> Iterator[Candidate]:
    from braziers.design.files.tables.workbook import read_tabs  # Its libraries are slow to import.

    tabs = read_tabs(path)
    for tab in tabs:
        where = f"{path.name}, sheet {quoted(tab.name)}" if len(tabs) > 1 else path.name
        rows = [
            Row(at + 1, cells, covered=tab.covered.get(at, ())) for at, cells in enumerate(tab.grid)
        ]
        yield Candidate(where, ",", rows, tab.is_hidden)


def text_rows(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    for number, cells in enumerate(reader, start=1):
        own, start = lines[start : reader.line_num], reader.line_num
        if cells:
            has_more_lines = bool("".join(own[1:]).strip())
            runs_on = has_more_lines and not is_strict_csv(own, separator)
            yield Row(number, cells, "".join(own), runs_on)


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
    fault, sheet, found = "", None, False
    for where, separator, every_row, is_hidden in candidates:
        try:
            rows = list(filled_rows(every_row))
        except csv.Error as failure:
            fault = fault or f"it is not a table of cards ({failure})"
            continue
        for index, row in enumerate(rows):
            header = [folded(cell) if cell else "" for cell in row.cells]
            is_header = set(TEXT_COLUMNS) <= set(header)
            if is_header or (sheet is None and len(set(COLUMNS) & set(header)) >= 2):
                places = {key: at for at, key in enumerate(header) if key in ALL_COLUMNS}
                below, above = rows[index + 1 :], rows[:index]
                sheet = Sheet(where, separator, header, below, above, places, is_hidden)
                if is_header:
                    found = True
                    yield sheet
                    break
    if found:
        return
    if sheet is None:
        fault = fault or 'no row has the headers "name" and "element"'
        raise DesignError(f"{file}: {fault}. The columns are {', '.join(ALL_COLUMNS)}.")
    yield sheet
