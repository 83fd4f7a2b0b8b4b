"""A deck kept in a spreadsheet, read as spreadsheets save it."""

import csv
import io
import re
from difflib import get_close_matches
from pathlib import Path

from braziers.core.checks import checked, folded
from braziers.core.limits import MAX_CARDS
from braziers.design.content import Card
from braziers.errors import DesignError
from braziers.files import read_text

SEPARATORS = ",;\t|"
TEXT_COLUMNS = ("name", "element")
NUMBER = re.compile(r"[+-]?\d{1,15}([.,]\d{1,2})?")
"""Three decimals are left out: 1,000 and 1.000 could each be one or a thousand."""

Rows = list[tuple[int, list[str]]]


def read_cards(path: Path) -> list[Card]:
    header, rows = find_table(read_text(path, DesignError), path.name)
    check_header(header, path.name)
    if len(rows) > MAX_CARDS:
        raise DesignError(f"{path.name}: {len(rows):,} cards, and the limit is {MAX_CARDS}.")
    return [read_card(header, cells, f"{path.name}, row {number}") for number, cells in rows]


def find_table(text: str, file: str) -> tuple[list[str], Rows]:
    """The header is the first row, under any separator, that has a name and an element column."""
    fault = 'no row has the headers "name" and "element"'
    for separator in SEPARATORS:
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
        try:
            rows = [row for row in enumerate(reader, start=1) if "".join(row[1]).strip()]
        except csv.Error as failure:
            fault = f"it is not a table of cards ({failure})"
            continue
        for index, (_, cells) in enumerate(rows):
            header = [folded(cell) for cell in cells]
            if set(TEXT_COLUMNS) <= set(header):
                return header, rows[index + 1 :]
    raise DesignError(f"{file}: {fault}. The columns are {', '.join(Card.model_fields)}.")


def check_header(header: list[str], file: str) -> None:
    """Other columns, such as notes, are passed over, unless one looks like a misspelling."""
    absent = [column for column in Card.model_fields if column not in header]
    for column in header:
        if column in Card.model_fields:
            if header.count(column) > 1:
                raise DesignError(f'{file}: there are two "{column}" columns.')
        elif meant := get_close_matches(column, absent, n=1, cutoff=0.7):
            raise DesignError(f'{file}: "{column}" is not a column. Did you mean "{meant[0]}"?')


def read_card(header: list[str], cells: list[str], where: str) -> Card:
    if "".join(cells[len(header) :]).strip():
        raise DesignError(f"{where}: more cells than columns. Quote a name that holds a separator.")
    if any("\n" in cell and column == "name" for column, cell in zip(header, cells, strict=False)):
        raise DesignError(f"{where}: the name runs over a line break. Is a quote left open?")
    fields = {
        column: cell if column in TEXT_COLUMNS else as_number(cell.strip())
        for column, cell in zip(header, cells, strict=False)
        if column in Card.model_fields and cell.strip()
    }
    return checked(Card, fields, DesignError, where, key_as='column "{}"')


def as_number(cell: str) -> int | float | str:
    """The number in a cell, or else its text, for the card's own check to refuse."""
    if not NUMBER.fullmatch(cell):
        return cell
    number = float(cell.replace(",", "."))
    return int(number) if number.is_integer() else number
