"""A deck kept in a spreadsheet, read as spreadsheets save it and written for one to open."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from braziers.checks import caseless
from braziers.design.cautions import deck_cautions
from braziers.design.content import Card, few_tags, small_enough
from braziers.design.files.tables.cells import as_cell, as_meant, as_number, is_number
from braziers.design.files.tables.cost_column import with_cost
from braziers.design.files.tables.misreadings import (
    Misreading,
    Tolerance,
    misread_cells,
    misread_rows,
)
from braziers.design.files.tables.other_columns import resembles, unread_columns
from braziers.design.files.tables.sheet import (
    COLUMNS,
    COST,
    DOES,
    TAGS,
    TEXT_COLUMNS,
    Row,
    Sheet,
    read_sheet,
)
from braziers.design.files.tables.tag_columns import card_tags, unread_types
from braziers.design.files.tables.text_column import (
    card_text,
    name_in,
    numbers_in,
    scope_in,
    without_prose,
)
from braziers.errors import DesignError, quoted, warn
from braziers.limits import MAX_CARDS
from braziers.models import complaint
from braziers.text.tree import Scope


def read_cards(
    path: Path, scope: Scope, *, lenient: bool = False, has_earlier_text: bool = False
) -> tuple[Card, ...]:
    """Raises one error for all of the table's mistakes, with a line for each.

    Lenient reading, for a design with `lenient_table`, lets most misreadings pass. It still refuses
    one that leaves a card doing nothing.
    """
    sheet = read_sheet(path).read_as(lenient=lenient, has_earlier_text=has_earlier_text)
    cards = cards_in(sheet, scope)
    for caution in deck_cautions(cards):
        warn(f"{sheet.where}: {caution}")
    for warning in unread_types(sheet, scope):
        warn(warning)
    return cards


def cards_in(sheet: Sheet, scope: Scope) -> tuple[Card, ...]:
    scope = scope_in(sheet, scope)
    reader = TableReader(without_prose(sheet, scope) if sheet.lenient else sheet, scope)
    reader.read()
    if reader.mistakes:
        raise DesignError("\n".join(reader.mistakes))
    for warning in reader.warnings:
        warn(warning)
    return tuple(reader.cards)


class TableReader:
    """Goes through a table once, and gathers its cards and what is wrong with it."""

    def __init__(self, sheet: Sheet, scope: Scope) -> None:
        self.sheet, self.scope = sheet, scope
        self.cards: list[Card] = []
        self.mistakes: list[str] = []
        self.warnings: list[str] = []
        self.rows_by_name: dict[str, int] = {}
        self.has_prose = False

    def read(self) -> None:
        sheet = self.sheet
        self.mistakes += (f"{sheet.where}: {mistake}" for mistake in header_mistakes(sheet))
        if set(TEXT_COLUMNS) <= set(sheet.header):
            columns = unread_columns(sheet, self.scope)
            for each in chain(other_sheets(sheet), columns, misread_rows(sheet)):
                self.refuses(each)
                if len(self.mistakes) > MAX_CARDS:
                    break
        rows = [row for row in sheet.rows if sheet.is_card(row) or sheet.overflows(row)]
        for row in rows[:MAX_CARDS]:
            self.read_row(row, f"{sheet.where}, row {row.number}")
        if len(rows) > MAX_CARDS:
            number = rows[MAX_CARDS].number
            self.mistakes.append(f"{sheet.where}, row {number}: the limit is {MAX_CARDS} cards.")
        if self.has_prose and not any(card.does for card in self.cards):
            self.mistakes.append(
                f'{sheet.where}: if "{DOES}" is not meant as card text, '
                f'mark it as a note: "{DOES} (note)".'
            )
        if self.has_prose:  # Its text may name a tag that is in a column that is not read.
            self.mistakes += unread_types(sheet, self.scope)
        for check in (few_tags, small_enough) if self.mistakes else (few_tags,):
            try:
                check(tuple(self.cards))
            except ValueError as fault:
                self.mistakes.append(f"{sheet.where}: {fault}")

    def refuses(self, misreading: Misreading) -> bool:
        """Record it as a mistake, unless lenient reading lets it pass."""
        message, tolerance, row = misreading
        is_blank = row is not None and self.sheet.is_card(row) and not self.sheet.has_effect(row)
        if not self.sheet.lenient or tolerance is Tolerance.REFUSED or is_blank:
            self.mistakes.append(message)
            return True
        if tolerance is Tolerance.WARNED:
            self.warnings.append(message)
        return False

    def read_row(self, row: Row, where: str) -> None:
        sheet, name = self.sheet, name_in(self.sheet, row)
        if sheet.overflows(row):
            cell = "a name or a text" if DOES in sheet.header else "a name"
            cell = "any cell" if TAGS in sheet.header else cell
            problem = f"more cells than columns. Quote {cell} that holds a separator."
            self.mistakes.append(f"{where}: {problem}")
            return
        misread = misread_cells(sheet, row, self.scope)
        refused = [column for column, each in misread.items() if self.refuses(each)]
        cells = {key: cell for key, cell in sheet.filled(row).items() if key not in refused}
        if not refused and cells.keys().isdisjoint((*TEXT_COLUMNS, DOES)):
            self.mistakes.append(
                f'{where}: it has numbers, and no name. If it adds up the deck, write "Total" '
                "as its name."
            )
            return
        try:
            self.cards.append(Card.model_validate(self.fields(row, cells, where)))
        except ValidationError as failure:
            checked = [column for column in sheet.header if column not in refused]
            self.mistakes += cell_mistakes(failure, checked, where)
        first = self.rows_by_name.setdefault(caseless(name), row.number)
        if name and first != row.number:
            self.mistakes.append(
                f"{where}: {quoted(name)} is also in row {first}. Give one row more copies."
            )

    def fields(self, row: Row, cells: dict[str, str], where: str) -> dict[str, Any]:
        sheet, scope = self.sheet, self.scope
        fields: dict[str, Any] = {}
        for column in sorted(cells, key=lambda each: each == COST):  # A cost joins the text.
            cell = cells[column]
            try:
                if column == DOES:
                    fields[DOES] = card_text(sheet, row, scope)
                elif column == COST:
                    text = fields.get(DOES, "")
                    fields[DOES] = with_cost(text, cell, scope, numbers_in(sheet, row))
                elif column == TAGS:
                    fields[TAGS] = card_tags(cell, scope)
                else:
                    fields[column] = as_meant(cell) if column in TEXT_COLUMNS else as_number(cell)
            except ValueError as fault:
                self.mistakes.append(f'{where}, column "{column}": {fault}')
                self.has_prose |= column == DOES
        return fields


def header_mistakes(sheet: Sheet) -> Iterator[str]:
    others = [header for header in sheet.header if header not in COLUMNS]
    for column in sheet.columns:
        if sheet.header.count(column) > 1:
            yield f'there are two "{column}" columns.'
        if column in TEXT_COLUMNS and column not in sheet.header:
            if header := next((each for each in others if resembles(each, column)), None):
                yield f'{quoted(header)} is not a column. Did you mean "{column}"?'
            else:
                yield f'there is no "{column}" column.'


def other_sheets(sheet: Sheet) -> Iterator[Misreading]:
    if sheet.others:
        yield Misreading(
            f"{sheet.where}: there are cards in {' and '.join(sheet.others)} too, and only one "
            "sheet is read. Put the deck on one sheet, and hide or delete the others.",
            Tolerance.WARNED,
        )


def cell_mistakes(failure: ValidationError, columns: list[str], where: str) -> Iterator[str]:
    """A column that the table lacks is one mistake of the header's, not one in each row."""
    for fault in failure.errors():
        if not fault["loc"]:
            yield f"{where}: {complaint(fault)}"
        elif (column := fault["loc"][0]) in columns:
            cell = fault["input"]
            grouped = column not in TEXT_COLUMNS and isinstance(cell, str) and is_number(cell)
            unclear = f"{quoted(cell)} could be thousands or decimals. Write a plain whole number."
            yield f'{where}, column "{column}": {unclear if grouped else complaint(fault)}'


def table_text(cards: Sequence[Mapping[str, Any]]) -> str:
    """With a byte-order mark, without which Excel neither reads nor saves the file as UTF-8."""
    has_tags = any(TAGS in card for card in cards)
    columns = (*COLUMNS, TAGS, DOES) if has_tags else (*COLUMNS, DOES)
    lines = [",".join(columns)]
    for card in cards:
        cells = {**card, TAGS: ", ".join(card.get(TAGS, ()))}
        lines.append(",".join(as_cell(cells.get(column, "")) for column in columns))
    return "\ufeff" + "\n".join(lines) + "\n"
