"""A table's `does` column, which holds each card's text."""

from braziers.checks import tidy
from braziers.design.content import each_once, wording
from braziers.design.files.tables.cells import as_meant, as_number
from braziers.design.files.tables.sheet import COLUMNS, DOES, Row, Sheet
from braziers.design.files.tables.tag_columns import tags_in
from braziers.design.line_ends import with_full_stops
from braziers.text.faults import TextError
from braziers.text.reading import parse
from braziers.text.restating import from_version_2
from braziers.text.tree import Home, Numbers, Scope


def name_in(sheet: Sheet, row: Row) -> str:
    return tidy(as_meant(sheet.filled(row).get("name", "")))


def scope_in(sheet: Sheet, scope: Scope) -> Scope:
    """A table's text may name the table's cards and tags."""
    names = (name_in(sheet, row) for row in sheet.card_rows())
    tags = each_once((*tags_in(sheet, scope), *scope.tags))
    return scope._replace(cards=tuple(filter(None, names)), tags=tags)


def numbers_in(sheet: Sheet, row: Row) -> Numbers:
    """A cell that is no whole number counts as 0 here, and is a mistake of its own."""
    cells = (as_number(sheet.filled(row).get(key, "0")) for key in Numbers._fields)
    return Numbers(*(max(0, each) if isinstance(each, int) else 0 for each in cells))


def check_text(text: str, sheet: Sheet, row: Row, scope: Scope) -> None:
    numbers = numbers_in(sheet, row)
    if sheet.has_earlier_text:
        text = from_version_2(text, Home.CARD, scope, numbers)
    parse(text, Home.CARD, scope, numbers)


def card_text(sheet: Sheet, row: Row, scope: Scope) -> str:
    """Raises a ValueError, which names the card, if its cell is not card text."""
    cell, name = sheet.filled(row)[DOES], name_in(sheet, row)
    text = with_full_stops(wording(as_meant(cell)), Home.CARD, scope)
    try:
        check_text(text, sheet, row, scope)
    except TextError as fault:
        raise ValueError(fault.of(name) if name else str(fault)) from None
    return text


def is_text_as_written(sheet: Sheet, row: Row, scope: Scope) -> bool:
    """Read as version 2 did, since a text that is only asked about is no prose."""
    try:
        text = wording(as_meant(sheet.filled(row)[DOES]))
        check_text(text, sheet._replace(has_earlier_text=True), row, scope)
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
        text and (not unread.has_effect(row) or is_text_as_written(sheet, row, scope))
        for row, text in texts
    )
    return sheet if is_read else unread
