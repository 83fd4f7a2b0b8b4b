"""A table's `does` column, which holds each card's text."""

from braziers.checks import tidy
from braziers.design.content import each_once, wording
from braziers.design.files.tables.cells import as_meant, as_number
from braziers.design.files.tables.earlier_grammar import was_card_text
from braziers.design.files.tables.sheet import COLUMNS, DOES, Row, Sheet
from braziers.design.files.tables.tag_columns import tags_in
from braziers.design.files.upgrades import VERSION
from braziers.design.line_ends import with_full_stops
from braziers.errors import DesignError, quoted, warn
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


def is_text(cell: str, sheet: Sheet, row: Row, scope: Scope) -> bool:
    """A text that is only asked about counts."""
    try:
        check_text(wording(cell), sheet._replace(has_earlier_text=True), row, scope)
    except ValueError:
        return False
    return True


def without_prose(sheet: Sheet, scope: Scope) -> Sheet:
    """For lenient reading, which passes over a `does` column that version 2 took for prose.

    If a card has nothing else, the table is refused.
    """
    rows = [row for row in sheet.card_rows() if DOES in sheet.filled(row)]
    cells = [(row, as_meant(sheet.filled(row)[DOES])) for row in rows]
    texts = [cell for row, cell in cells if is_text(cell, sheet, row, scope)]
    if any(was_card_text(text, scope) for text in texts):
        return sheet
    unread = sheet._replace(columns=COLUMNS)
    is_needed = not all(map(unread.has_effect, rows))
    if not texts:
        return sheet if is_needed else unread  # Reading it names each cell's mistake.
    passed_over = (
        f'{sheet.where}: the "{DOES}" column is not read, since earlier versions took it for '
        f"notes, though {quoted(texts[0])} is now card text. To have it read, give the design "
        f'`version = {VERSION}` and no `lenient_table`. Otherwise rename it "{DOES} (note)".'
    )
    if is_needed:
        raise DesignError(passed_over)
    warn(passed_over)
    return unread
