"""A table's `does` column, which is card text unless it is all the designer's own prose."""

import re
from collections.abc import Iterator

from braziers.checks import tidy
from braziers.design.content import wording
from braziers.design.tables.sheet import COLUMNS, DOES, Row, Sheet
from braziers.limits import MAX_CARDS
from braziers.text.faults import TextError
from braziers.text.reading import parse
from braziers.text.tree import Home, Scope

NOT_TEXT = re.compile(r"'*([=+\-@＝＋－＠].*|[\d.,/:%$ eE+-]*\d%?)", re.DOTALL)
"""Words that a spreadsheet would run as a formula, or turn into a number or a date.

They are written after an apostrophe, which reading takes off again.
"""


def as_meant(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and NOT_TEXT.fullmatch(cell) else cell


def does_cell(sheet: Sheet, row: Row) -> str:
    return dict(zip(sheet.header, row.cells, strict=False)).get(DOES, "").strip()


def text_faults(sheet: Sheet, scope: Scope) -> Iterator[tuple[Row, str]]:
    """Each card's row that has a `does` cell, with what is wrong with that, if anything is."""
    rows = [row for row in sheet.rows if sheet.filled(row.cells)][:MAX_CARDS]
    names = [tidy(as_meant(sheet.filled(row.cells).get("name", ""))) for row in rows]
    scope = scope._replace(cards=tuple(filter(None, names)))
    for row, name in zip(rows, names, strict=True):
        if cell := does_cell(sheet, row):
            try:
                parse(wording(as_meant(cell)), Home.CARD, scope)
            except TextError as fault:
                yield row, fault.of(name) if name else str(fault)
            except ValueError as fault:
                yield row, str(fault)
            else:
                yield row, ""


def with_text(sheet: Sheet, scope: Scope) -> Sheet:
    """The sheet with its `does` column among those that are read, unless no cell of it parses."""
    if DOES not in sheet.header:
        return sheet
    is_blank = not any(does_cell(sheet, row) for row in sheet.rows)
    parses = any(not fault for _, fault in text_faults(sheet, scope))
    if parses or (is_blank and sheet.header.count(DOES) == 1):
        return sheet._replace(columns=(*COLUMNS, DOES))
    return sheet


def prose_cautions(sheet: Sheet, scope: Scope) -> Iterator[str]:
    if DOES not in sheet.columns and (first := next(text_faults(sheet, scope), None)):
        row, fault = first
        yield (
            f'{sheet.where}: the "{DOES}" column is not read, since no cell of it is card text. '
            f"The first error is in row {row.number}: {fault}"
        )
