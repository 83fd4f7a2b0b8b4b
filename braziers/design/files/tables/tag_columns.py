"""A table's `tags` column, and columns such as `type` that may have been meant for it."""

from collections.abc import Iterator
from contextlib import suppress

from braziers.checks import folded
from braziers.design.content import each_once, tag_list
from braziers.design.files.tables.cells import as_meant
from braziers.design.files.tables.other_columns import NOTHING, words_of
from braziers.design.files.tables.sheet import TAGS, Row, Sheet
from braziers.errors import quoted
from braziers.limits import MAX_TAGS
from braziers.text.reading import check_tag_name
from braziers.text.tree import Scope

TYPE_WORDS = {"type", "types", "subtype", "category"}


def card_tags(cell: str, scope: Scope) -> tuple[str, ...]:
    """Raises a ValueError for a tag that text could not name."""
    tags = () if folded(cell) in NOTHING else tag_list(as_meant(cell))
    for tag in tags[: MAX_TAGS + 1]:
        check_tag_name(tag, scope.vocabulary)
    return tags


def valid_tags(cell: str, scope: Scope) -> tuple[str, ...]:
    with suppress(ValueError):
        return card_tags(cell, scope)
    return ()


def tags_in(sheet: Sheet, scope: Scope) -> tuple[str, ...]:
    cells = (sheet.filled(row).get(TAGS, "") for row in sheet.card_rows())
    return each_once(tag for cell in cells for tag in valid_tags(cell, scope))[: MAX_TAGS + 1]


def unread_types(sheet: Sheet, scope: Scope) -> Iterator[str]:
    """A warning for each column of card types that gives a card what its tags do not."""

    def lacking(row: Row, at: int) -> list[str]:
        own = set(map(folded, valid_tags(sheet.filled(row).get(TAGS, ""), scope)))
        return [tag for tag in valid_tags(row.cell(at), scope) if folded(tag) not in own]

    for at, header in enumerate(sheet.header):
        words = words_of(header) - {"card"}
        if sheet.lenient or not words or not words <= TYPE_WORDS:
            continue
        if row := next((row for row in sheet.card_rows() if lacking(row, at)), None):
            way_out = f'move it to "{TAGS}"' if TAGS in sheet.places else f'rename it "{TAGS}"'
            yield (
                f"{sheet.where}: the column {quoted(header)} is not read, so row {row.number} does "
                f"not have the tag {quoted(lacking(row, at)[0])}. For text to name such cards, "
                f"{way_out}. Otherwise mark it as a note: {quoted(f'{header} (note)')}."
            )
