"""A table's `does` column, which holds each card's text."""

from braziers.checks import tidy
from braziers.design.content import wording
from braziers.design.files.tables.cells import as_meant
from braziers.design.files.tables.sheet import COLUMNS, DOES, Row, Sheet
from braziers.design.line_ends import with_full_stops
from braziers.text.faults import TextError
from braziers.text.reading import parse
from braziers.text.tree import Home, Scope


def name_in(sheet: Sheet, row: Row) -> str:
    return tidy(as_meant(sheet.filled(row).get("name", "")))


def scope_in(sheet: Sheet, scope: Scope) -> Scope:
    """A table's text may name the table's cards."""
    names = (name_in(sheet, row) for row in sheet.card_rows())
    return scope._replace(cards=tuple(filter(None, names)))


def card_text(cell: str, name: str, scope: Scope) -> str:
    """Raises a ValueError, which names the card, if the cell is not card text."""
    text = with_full_stops(wording(as_meant(cell)), Home.CARD, scope)
    try:
        parse(text, Home.CARD, scope)
    except TextError as fault:
        raise ValueError(fault.of(name) if name else str(fault)) from None
    return text


def is_text_as_written(cell: str, scope: Scope) -> bool:
    try:
        parse(wording(as_meant(cell)), Home.CARD, scope)
    except ValueError:
        return False
    return True


def without_prose(sheet: Sheet, scope: Scope) -> Sheet:
    """For lenient reading, which passes over a `does` column in which no cell is card text.

    The column is read all the same if a card has nothing else.
    """
    unread = sheet._replace(columns=COLUMNS)
    texts = [(row, sheet.filled(row).get(DOES)) for row in sheet.card_rows()]
    is_read = any(
        text and (not unread.has_effect(row) or is_text_as_written(text, scope))
        for row, text in texts
    )
    return sheet if is_read else unread
