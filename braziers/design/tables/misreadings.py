"""Signs that a card table which loads was not read as its designer meant."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from statistics import multimode

from braziers.checks import folded
from braziers.core.elements import ELEMENTS
from braziers.design.cautions import deck_cautions
from braziers.design.content import Card, has_effect, in_words
from braziers.design.tables.sheet import COLUMNS, DOES, SEPARATORS, TEXT_COLUMNS, Row, Sheet
from braziers.errors import quoted

NUMBER = re.compile(r"[+-]?\d{1,15}([.,]\d{1,15})?([eE][+-]?\d{1,2})?")
AMOUNT = re.compile(rf"{NUMBER.pattern}(%| \w+)?")
"""Such as "3" or "3 HP"."""

OWN_WORDS = {"id", "note", "notes", "comment", "comments"}
"""A header with one of these says that its column is the designer's own."""

SERIALS = ("", "#", "no", "no.", "nr", "number", "index")
"""Headers of a first column that numbers the rows."""


def table_cautions(sheet: Sheet, cards: Sequence[Card]) -> Iterator[str]:
    rows = [row for row in sheet.rows if sheet.filled(row.cells)]
    if not cards:
        yield f"{sheet.where}: there are no cards under the header, so the deck is empty."
    for caution in [*unread_columns(sheet, rows, cards), *deck_cautions(cards)]:
        yield f"{sheet.where}: {caution}"
    for row, caution in [*short_rows(sheet, rows, cards), *cards_inside_cells(sheet)]:
        yield f"{sheet.where}, row {row.number}: {caution}"


def is_number(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell.strip()))


def other_columns(sheet: Sheet, rows: list[Row]) -> Iterator[tuple[int, list[str]]]:
    """The filled cells of each column that is not a card's, nor plainly notes or an id."""
    columns = zip_longest(sheet.header, *(row.cells for row in rows), fillvalue="")
    for at, (header, *cells) in enumerate(columns):
        filled = [cell.strip() for cell in cells if cell.strip()]
        if not filled or header in sheet.columns or OWN_WORDS & set(re.findall("[a-z]+", header)):
            continue
        if not (at == 0 and header in SERIALS and len(set(filled)) == len(rows)):
            yield at, filled


def headers(sheet: Sheet, places: list[int]) -> str:
    named = [quoted(sheet.header[at]) if sheet.header[at] else "an empty header" for at in places]
    rest = [f"{len(named) - len(COLUMNS)} more"] if len(named) > len(COLUMNS) else []
    return ", ".join(named[: len(COLUMNS)] + rest)


def unread_columns(sheet: Sheet, rows: list[Row], cards: Sequence[Card]) -> Iterator[str]:
    """A column of numbers may be the designer's own, such as a cost, or one of ours renamed."""
    others = dict(other_columns(sheet, rows))
    numeric = [at for at, cells in others.items() if any(map(AMOUNT.fullmatch, cells))]
    inert = not any(map(has_effect, cards))
    if not numeric and not (inert and others):
        return
    unread = (
        f"the numbers under {headers(sheet, numeric)} are not read"
        if numeric
        else f"the words under {headers(sheet, list(others))} are not read"
    )
    absent = " or ".join(quoted(column) for column in COLUMNS if column not in sheet.header)
    cause = f", and there is no {absent} column." if absent else "."
    result = " No card does anything." if inert else ""
    yield (
        f"{unread}{cause}{result} A card has only {', '.join(COLUMNS)} and {DOES}. "
        'To keep a column of your own, put "note" in its header.'
    )


def short_rows(sheet: Sheet, rows: list[Row], cards: Sequence[Card]) -> Iterator[tuple[Row, str]]:
    """A dropped separator joins two numbers, and moves the rest a column to the left.

    Rows may also just stop after their last number, so it counts only where most are full.
    """
    usual = max(multimode(len(row.cells) for row in rows), default=0)
    if set(sheet.header[usual:]) & set(COLUMNS):
        return
    numeric = [at for at, cells in other_columns(sheet, rows) if any(map(is_number, cells))]
    last = max(at for at, header in enumerate(sheet.header) if header in COLUMNS or at in numeric)
    short = [(row, card) for row, card in zip(rows, cards, strict=True) if len(row.cells) < usual]
    full = len(rows) - len(short)
    for row, card in short:
        cells = len(row.cells)
        lacks_only_notes = cells > last and row.cells[-1].strip()
        if not lacks_only_notes and (
            full > len(short) or (full == len(short) and cells == usual - 1)
        ):
            yield (
                row,
                f'"{card.name}" has {cells} cells where other rows have {usual}, and is read as '
                f"{in_words(card)}. Is a {SEPARATORS[sheet.separator]} missing?",
            )


def inner_rows(sheet: Sheet, row: Row) -> Iterator[list[str]]:
    """The later lines of a row's cells that have an element in the element column."""
    at = sheet.header.index("element")
    lines = (line.split(sheet.separator) for cell in row.cells for line in cell.splitlines()[1:])
    return (cells for cells in lines if len(cells) > max(at, 1) and folded(cells[at]) in ELEMENTS)


def looks_like_a_card(sheet: Sheet, cells: list[str]) -> bool:
    """ "Choose Jal, Vayu, or Prithvi." does not: it has no number, and spaces after its commas."""
    numbers = [cell for key, cell in sheet.filled(cells).items() if key not in TEXT_COLUMNS]
    return any(map(is_number, numbers)) or not cells[1].startswith(" ")


def cards_inside_cells(sheet: Sheet) -> Iterator[tuple[Row, str]]:
    for row in sheet.rows:
        found = [cells for cells in inner_rows(sheet, row) if looks_like_a_card(sheet, cells)]
        if found:
            yield (
                row,
                f"the line {quoted(sheet.separator.join(found[0]))} looks like a card, but it is "
                "inside a cell, so it is not in the deck. Is a quote misplaced?",
            )
        elif row.runs_on:
            yield row, "a cell runs on into the lines below it. Is a quote left open?"
