"""A deck kept in a spreadsheet, read as spreadsheets save it and written for one to open."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import zip_longest
from pathlib import Path
from typing import Any

from braziers.core.checks import checked, folded
from braziers.core.elements import ELEMENTS
from braziers.core.limits import MAX_CARDS, MAX_TABLE_CELLS
from braziers.design.cautions import deck_cautions
from braziers.design.content import Card
from braziers.errors import DesignError, quoted, warn
from braziers.files import read_text

SEPARATORS = ",;\t|"
COLUMNS = tuple(Card.model_fields)
TEXT_COLUMNS = ("name", "element")
NUMBER = re.compile(r"[+-]?\d{1,15}([.,]\d{1,15})?([eE][+-]?\d{1,2})?")
GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
"""1,000 and 1.000 could each be one or a thousand."""

NOT_TEXT = re.compile(r"'*([=+\-@＝＋－＠].*|[\d.,/:%$ eE+-]*\d%?)")
"""A name that a spreadsheet would run as a formula, or turn into a number or a date.

It is written after an apostrophe, which reading takes off again.
"""

OTHER_WORDS = {
    "name": ("card", "title"),
    "copies": ("copy", "count", "qty", "quantity"),
    "damage": ("dmg", "atk", "attack"),
    "block": ("blk", "def", "defence", "defense"),
    "weak": ("weaken", "weakness"),
}
"""Headers that surely mean one of our columns, and would be passed over as notes."""


@dataclass(frozen=True)
class Sheet:
    file: str
    separator: str
    header: list[str]
    rows: list[tuple[int, list[str]]]
    """Each with its row number, as the spreadsheet shows it."""
    has_title: bool = False

    @property
    def has_extras(self) -> bool:
        """A title, another column or a stray cell, which writing it afresh would lose."""
        rows = [self.header, *(cells for _, cells in self.rows)]
        return self.has_title or any(
            column not in COLUMNS and cell.strip()
            for cells in rows
            for column, cell in zip_longest(self.header, cells, fillvalue="")
        )


def read_sheet(path: Path) -> Sheet:
    return find_table(read_text(path, DesignError, 'In Excel, choose "CSV UTF-8".'), path.name)


def read_cards(path: Path) -> tuple[Card, ...]:
    sheet = read_sheet(path)
    cards = cards_in(sheet)
    if not cards:
        warn(f"{sheet.file}: there are no cards under the header, so the deck is empty.")
    warn_of_unread_numbers(sheet)
    for caution in deck_cautions(cards):
        warn(f"{sheet.file}: {caution}")
    return cards


def cards_in(sheet: Sheet) -> tuple[Card, ...]:
    check_header(sheet)
    cards: dict[str, tuple[int, Card]] = {}
    for number, cells in sheet.rows:
        where = f"{sheet.file}, row {number}"
        card = read_card(sheet, cells, where)
        if card is None:
            continue
        if earlier := cards.get(folded(card.name)):
            raise DesignError(
                f'{where}: "{card.name}" is also in row {earlier[0]}. Give one row more copies.'
            )
        if len(cards) == MAX_CARDS:
            raise DesignError(f"{where}: the limit is {MAX_CARDS} cards.")
        cards[folded(card.name)] = number, card
    return tuple(card for _, card in cards.values())


def find_table(text: str, file: str) -> Sheet:
    """The header is the first row, under any separator, that has a name and an element column.

    Failing that, it is a row with any two of our columns, so that we can say what it lacks.
    """
    fault = ""
    nearly = None
    for separator in SEPARATORS:
        try:
            rows = list(filled_rows(text, separator))
        except csv.Error as failure:
            fault = fault or f"it is not a table of cards ({failure})"
            continue
        for index, (_, cells) in enumerate(rows):
            header = [cell and folded(cell) for cell in cells]
            if set(TEXT_COLUMNS) <= set(header):
                return Sheet(file, separator, header, rows[index + 1 :], has_title=index > 0)
            if nearly is None and len(set(COLUMNS) & set(header)) >= 2:
                nearly = Sheet(file, separator, header, [])
    if nearly is None:
        fault = fault or 'no row has the headers "name" and "element"'
        raise DesignError(f"{file}: {fault}. The columns are {', '.join(COLUMNS)}.")
    return nearly


def filled_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    filled = 0
    for number, cells in enumerate(reader, start=1):
        if "".join(cells).strip():
            filled += len(cells) - cells.count("")
            if filled > MAX_TABLE_CELLS:
                raise csv.Error(f"the limit is {MAX_TABLE_CELLS:,} filled cells")
            yield number, cells


def check_header(sheet: Sheet) -> None:
    """Other columns, such as notes, are passed over, unless one stands in for one of ours."""
    absent = [column for column in COLUMNS if column not in sheet.header]
    for column in COLUMNS:
        if sheet.header.count(column) > 1:
            raise DesignError(f'{sheet.file}: there are two "{column}" columns.')
    numeric = {
        column
        for _, cells in sheet.rows
        for column, cell in zip(sheet.header, cells, strict=False)
        if NUMBER.fullmatch(cell.strip())
    }
    for written in dict.fromkeys(sheet.header):
        for column in absent:
            could_be = written not in COLUMNS and (column in TEXT_COLUMNS or written in numeric)
            if could_be and resembles(written, column):
                raise DesignError(
                    f'{sheet.file}: {quoted(written)} is not a column. Did you mean "{column}"?'
                )
    for column in TEXT_COLUMNS:
        if column in absent:
            raise DesignError(f'{sheet.file}: there is no "{column}" column.')


def warn_of_unread_numbers(sheet: Sheet) -> None:
    """A column of numbers may be the designer's own, such as a cost, or one of ours renamed."""
    absent = [column for column in COLUMNS if column not in sheet.header]
    name = sheet.header.index("name")
    rows = [cells for _, cells in sheet.rows if "".join(cells[name : name + 1]).strip()]
    unread = []
    for written, *cells in zip_longest(sheet.header, *rows, fillvalue=""):
        filled = [cell.strip() for cell in cells if cell.strip()]
        if written not in COLUMNS and filled and all(map(NUMBER.fullmatch, filled)):
            unread.append(quoted(written) if written else "an empty header")
    if absent and unread:
        warn(
            f"{sheet.file}: the numbers under {', '.join(unread[: len(COLUMNS)])} are not read, "
            f"and there is no {' or '.join(map(quoted, absent))} column. "
            "Rename the header if that was meant, or add what is absent, left empty."
        )


def resembles(written: str, column: str) -> bool:
    words = set(re.findall(r"[a-z]+", written))
    if words & {column, *OTHER_WORDS.get(column, ())}:
        return True
    return bool(get_close_matches(written, [column], cutoff=0.7))


def read_card(sheet: Sheet, cells: list[str], where: str) -> Card | None:
    """None for a row that holds only notes."""
    if any(swallows_a_card(sheet, cell) for cell in cells):
        raise DesignError(f"{where}: a cell runs on into the next card. Is a quote left open?")
    if "".join(cells[len(sheet.header) :]).strip():
        raise DesignError(f"{where}: more cells than columns. Quote a name that holds a separator.")
    fields = {
        column: cell if column in TEXT_COLUMNS else as_number(cell.strip(), column, where)
        for column, cell in zip(sheet.header, cells, strict=False)
        if column in COLUMNS and cell.strip()
    }
    name = str(fields.get("name")).strip()
    if name.startswith("'") and NOT_TEXT.fullmatch(name):
        fields["name"] = name[1:]
    return checked(Card, fields, DesignError, where, key_as='column "{}"') if fields else None


def swallows_a_card(sheet: Sheet, cell: str) -> bool:
    """A cell may have several lines, but not one with an element in the element column."""
    at = sheet.header.index("element")
    rows = (line.split(sheet.separator) for line in cell.splitlines()[1:])
    return any(len(row) > max(at, 1) and folded(row[at]) in ELEMENTS for row in rows)


def as_number(cell: str, column: str, where: str) -> int | float | str:
    """The number in a cell, or else its text, for the card's own check to refuse."""
    if GROUPED.fullmatch(cell):
        raise DesignError(
            f'{where}, column "{column}": "{cell}" could be thousands or decimals. '
            "Write a plain whole number."
        )
    if not NUMBER.fullmatch(cell):
        return cell
    number = float(cell.replace(",", "."))
    return int(number) if number.is_integer() else number


def table_text(cards: Iterable[Mapping[str, Any]]) -> str:
    """With a byte-order mark, without which Excel neither reads nor saves the file as UTF-8."""
    lines = [",".join(COLUMNS)]
    for card in cards:
        name = f"'{card['name']}" if NOT_TEXT.fullmatch(card["name"]) else card["name"]
        if set(name) & {*SEPARATORS, '"'}:  # The csv module would quote for the comma alone.
            name = '"{}"'.format(name.replace('"', '""'))
        lines.append(",".join([name, *(str(card[column]) for column in COLUMNS[1:])]))
    return "\ufeff" + "\n".join(lines) + "\n"
