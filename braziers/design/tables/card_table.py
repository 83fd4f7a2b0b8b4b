"""A deck kept in a spreadsheet, read as spreadsheets save it and written for one to open."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from braziers.checks import complaint, folded, tidy
from braziers.design.content import Card, small_enough
from braziers.design.tables.misreadings import inner_rows, is_number, table_cautions
from braziers.design.tables.sheet import (
    COLUMNS,
    DOES,
    SEPARATORS,
    TEXT_COLUMNS,
    Row,
    Sheet,
    read_sheets,
)
from braziers.design.tables.text_column import (
    NOT_TEXT,
    as_meant,
    prose_cautions,
    text_faults,
    with_text,
)
from braziers.errors import DesignError, quoted, warn
from braziers.limits import MAX_CARDS
from braziers.text.tree import Scope

GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
"""1,000 and 1.000 could each be one or a thousand."""

OTHER_WORDS = {
    "name": ("card", "title"),
    "copies": ("copy", "count", "qty", "quantity"),
    "damage": ("dmg", "atk", "attack"),
    "block": ("blk", "def", "defence", "defense"),
    "weak": ("weaken", "weakness"),
}
"""Headers that surely mean one of our columns, and would be passed over as notes."""


def read_cards(path: Path, scope: Scope) -> tuple[Card, ...]:
    sheet, *others = read_sheets(path)
    sheet = with_text(sheet, scope)
    cards = cards_in(sheet, scope)
    if others:
        unread = "; ".join(other.where.removeprefix(f"{path.name}, ") for other in others)
        warn(
            f"{sheet.where}: only this sheet is read, and there are cards in {unread} too. "
            "Put the sheet that you want first."
        )
    for caution in [*prose_cautions(sheet, scope), *table_cautions(sheet, cards)]:
        warn(caution)
    return cards


def cards_in(sheet: Sheet, scope: Scope) -> tuple[Card, ...]:
    """Raises one error for all of the table's mistakes, with a line for each."""
    mistakes = [f"{sheet.where}: {mistake}" for mistake in header_mistakes(sheet)]
    cards: list[Card] = []
    rows_by_name: dict[str, int] = {}
    rows = [row for row in sheet.rows if sheet.filled(row.cells) or shape_mistake(sheet, row)]
    faults = text_faults(sheet, scope) if DOES in sheet.columns else ()
    misworded = {row.number: fault for row, fault in faults}
    for count, row in enumerate(rows, start=1):
        where = f"{sheet.where}, row {row.number}"
        if count > MAX_CARDS:
            mistakes.append(f"{where}: the limit is {MAX_CARDS} cards.")
            break
        if mistake := shape_mistake(sheet, row):
            mistakes.append(f"{where}: {mistake}")
            continue
        fields = card_fields(sheet, row)
        if mistake := misworded.get(row.number, ""):
            mistakes.append(f'{where}, column "{DOES}": {mistake}')
            fields.pop(DOES, None)
        try:
            cards.append(Card.model_validate(fields))
        except ValidationError as failure:
            mistakes += cell_mistakes(sheet, failure, where)
        name = tidy(fields.get("name", ""))
        if name and (first := rows_by_name.setdefault(folded(name), row.number)) != row.number:
            mistakes.append(
                f"{where}: {quoted(name)} is also in row {first}. Give one row more copies."
            )
    if not mistakes:
        return tuple(cards)
    try:
        small_enough(tuple(cards))
    except ValueError as fault:
        mistakes.append(f"{sheet.where}: {fault}")
    raise DesignError("\n".join(mistakes))


def header_mistakes(sheet: Sheet) -> Iterator[str]:
    """Other columns, such as notes, are passed over, unless one stands in for one of ours."""
    numeric = {
        column
        for row in sheet.rows
        for column, cell in zip(sheet.header, row.cells, strict=False)
        if is_number(cell)
    }
    others = [header for header in dict.fromkeys(sheet.header) if header not in COLUMNS]
    for column in sheet.columns:
        if sheet.header.count(column) > 1:
            yield f'there are two "{column}" columns.'
        if column in sheet.header:
            continue
        could_be = (each for each in others if column in TEXT_COLUMNS or each in numeric)
        if header := next((each for each in could_be if resembles(each, column)), None):
            yield f'{quoted(header)} is not a column. Did you mean "{column}"?'
        elif column in TEXT_COLUMNS:
            yield f'there is no "{column}" column.'


def resembles(header: str, column: str) -> bool:
    words = set(re.findall(r"[a-z]+", header))
    if words & {column, *OTHER_WORDS.get(column, ())}:
        return True
    return bool(get_close_matches(header, [column], cutoff=0.7))


def shape_mistake(sheet: Sheet, row: Row) -> str:
    """A mistake that leaves no way to tell which cell is in which column."""
    if row.runs_on and "element" in sheet.header and any(inner_rows(sheet, row)):
        return "a cell runs on into the next card. Is a quote left open?"
    if "".join(row.cells[len(sheet.header) :]).strip():
        cell = "a name or a text" if DOES in sheet.header else "a name"
        return f"more cells than columns. Quote {cell} that holds a separator."
    return ""


def card_fields(sheet: Sheet, row: Row) -> dict[str, Any]:
    fields: dict[str, Any] = sheet.filled(row.cells)
    for column, cell in fields.items():
        if column != "element":
            fields[column] = as_meant(cell) if column in ("name", DOES) else as_number(cell)
    return fields


def as_number(cell: str) -> int | float | str:
    """The number in a cell, or else its text, for the card's own check to refuse."""
    if GROUPED.fullmatch(cell) or not is_number(cell):
        return cell
    number = float(cell.replace(",", "."))
    return int(number) if number.is_integer() else number


def cell_mistakes(sheet: Sheet, failure: ValidationError, where: str) -> Iterator[str]:
    """A column that the table lacks is one mistake of the header's, not one in each row."""
    for fault in failure.errors():
        if not fault["loc"]:
            yield f"{where}: {complaint(fault)}"
        elif (column := fault["loc"][0]) in sheet.header:
            cell = fault["input"]
            grouped = column not in TEXT_COLUMNS and isinstance(cell, str) and is_number(cell)
            unclear = f"{quoted(cell)} could be thousands or decimals. Write a plain whole number."
            yield f'{where}, column "{column}": {unclear if grouped else complaint(fault)}'


def as_cell(value: object) -> str:
    if not isinstance(value, str):
        return str(value)
    cell = f"'{value}" if NOT_TEXT.fullmatch(value) else value
    if set(cell) & {*SEPARATORS, '"', "\n"}:  # The csv module would quote for the comma alone.
        return '"{}"'.format(cell.replace('"', '""'))
    return cell


def table_text(cards: Sequence[Mapping[str, Any]]) -> str:
    """With a byte-order mark, without which Excel neither reads nor saves the file as UTF-8."""
    columns = (*COLUMNS, DOES) if any(DOES in card for card in cards) else COLUMNS
    rows = [columns, *([card.get(column, "") for column in columns] for card in cards)]
    return "\ufeff" + "".join(",".join(map(as_cell, row)) + "\n" for row in rows)
