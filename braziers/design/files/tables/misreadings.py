"""Rows of a card table that would load, but not as their author sees them."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from statistics import multimode
from typing import NamedTuple

from braziers.checks import folded
from braziers.core.elements import ELEMENTS
from braziers.design.files.tables.cells import SEPARATORS, UNCALCULATED
from braziers.design.files.tables.sheet import COLUMNS, DOES, TAGS, Row, Sheet
from braziers.design.line_ends import starts_as_card_text
from braziers.errors import quoted
from braziers.text.tree import Scope

GOES_ON = re.compile(
    r"(plus|then|and|or|but|if|unless|twice)\b|(deal|gain|apply|draw|heal|lose) d?\d"
)
"""What follows a comma in card text, even in text that is not valid."""


class Tolerance(Enum):
    """What becomes of a misreading in a table that is read leniently."""

    PASSED_OVER = auto()
    WARNED = auto()
    REFUSED = auto()


class Misreading(NamedTuple):
    message: str
    tolerance: Tolerance
    row: Row | None = None
    """The row of the card that would lose something, if that is known."""


def in_row(sheet: Sheet, row: Row, problem: str) -> Misreading:
    return Misreading(f"{sheet.where}, row {row.number}: {problem}", Tolerance.WARNED, row)


def in_cell(sheet: Sheet, row: Row, column: str, problem: str, tolerance: Tolerance) -> Misreading:
    where = f'{sheet.where}, row {row.number}, column "{column}"'
    return Misreading(f"{where}: {problem}", tolerance, row)


def misread_cells(sheet: Sheet, row: Row, scope: Scope) -> dict[str, Misreading]:
    """By column. Such a cell is not checked any further, since it is not what was written."""
    found = {}
    for column, at in sheet.places.items():
        if column not in sheet.columns or at >= len(row.cells):
            continue
        if at in row.covered:
            problem = "this cell is merged with another. Unmerge them, and fill in each one."
            tolerance = Tolerance.WARNED if column == DOES else Tolerance.REFUSED
        elif row.cells[at].startswith(f"{UNCALCULATED}="):
            problem = (
                f"{quoted(row.cells[at][1:])} is a formula with no saved result. "
                "Open the workbook in a spreadsheet program, recalculate it, and save it."
            )
            tolerance = Tolerance.REFUSED
        elif column == DOES and is_cut(sheet, row, at, scope):
            problem = (
                f"a {SEPARATORS[sheet.separator]} cuts the text after {quoted(row.cells[at])}. "
                "Put the whole text in double quotes."
            )
            tolerance = Tolerance.WARNED
        elif column == TAGS and are_tags_cut(sheet, row, at):
            problem = (
                f"a {SEPARATORS[sheet.separator]} cuts the tags after {quoted(row.cells[at])}. "
                "Put them all in one pair of double quotes."
            )
            tolerance = Tolerance.REFUSED
        else:
            continue
        found[column] = in_cell(sheet, row, column, problem, tolerance)
    return found


def is_cut(sheet: Sheet, row: Row, at: int, scope: Scope) -> bool:
    """Whether an unquoted text goes on in the next cell."""
    text, following = row.cells[at], row.raw_cell(at + 1)
    is_open = sheet.separator in ",;" and text.strip() and not text.rstrip().endswith(".")
    if not (is_open and following and text + sheet.separator in row.source):
        return False
    is_spaced = f"{text}{sheet.separator} {following}" in row.source
    if is_spaced and GOES_ON.match(following):
        return True
    parts = [text.rpartition(".")[2], *row.cells[at + 1 : at + 3]]
    return any(starts_as_card_text(", ".join(parts[:count]), scope) for count in (2, 3))


def are_tags_cut(sheet: Sheet, row: Row, at: int) -> bool:
    """Whether unquoted tags go on in the next cell.

    The row then has a cell too many, or its only space after a separator is there.
    """
    ending, following = row.cells[at] + sheet.separator, row.raw_cell(at + 1)
    if not (row.cell(at) and following and ending in row.source):
        return False
    is_spaced = f"{ending} {following}" in row.source
    is_usual = f"{row.cells[0]}{sheet.separator} " in row.source
    return len(row.cells) > len(sheet.header) or (is_spaced and not is_usual)


def misread_rows(sheet: Sheet) -> Iterator[Misreading]:
    for row in sheet.above:
        filled = sheet.filled(row)
        if "name" in filled and folded(filled.get("element", "")) in ELEMENTS:
            problem = f"{quoted(filled['name'])} is above the header. Move the header to the top."
            yield in_row(sheet, row, problem)
    for row in sheet.rows:
        if row.runs_on:
            yield open_quote(sheet, row)
    yield from short_rows(sheet)


def open_quote(sheet: Sheet, row: Row) -> Misreading:
    at = sheet.header.index("element")
    lines = (line.split(sheet.separator) for cell in row.cells for line in cell.splitlines()[1:])
    if any(len(cells) > max(at, 1) and folded(cells[at]) in ELEMENTS for cells in lines):
        problem = "a cell runs on into the next card. Is a quote left open?"
        return in_row(sheet, row, problem)._replace(tolerance=Tolerance.REFUSED)
    return in_row(sheet, row, "a cell runs on into the lines below it. Is a quote left open?")


def short_rows(sheet: Sheet) -> Iterator[Misreading]:
    """A dropped separator joins two numbers, and moves the rest a column to the left.

    A row may also just stop after its last number, so a short one counts only if most are full.
    """
    rows = [row for row in sheet.card_rows() if not row.runs_on]
    usual = max(multimode(len(row.cells) for row in rows), default=0)
    if set(sheet.header[usual:]) & set(COLUMNS):
        return
    last = max(at for at, header in enumerate(sheet.header) if header in COLUMNS)
    short = [row for row in rows if len(row.cells) < usual]
    full, separator = len(rows) - len(short), SEPARATORS[sheet.separator]
    for row in short:
        cells = len(row.cells)
        lacks_only_words = cells > last and row.cells[-1].strip()
        is_unusual = full > len(short) or (full == len(short) and cells == usual - 1)
        if is_unusual and not lacks_only_words:
            ending = sheet.separator * (usual - cells)
            problem = (
                f"it has {cells} cells where other rows have {usual}. Is a {separator} missing? "
                f"If its last cells are blank, end the row with {quoted(ending)}."
            )
            misreading = in_row(sheet, row, problem)
            yield misreading if len(ending) == 1 else misreading._replace(row=None)
