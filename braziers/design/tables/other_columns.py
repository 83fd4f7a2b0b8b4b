"""A table's columns that are not a card's: notes, or else something that the deck would lack."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import compress

from braziers.core.effects import CARD_EFFECTS, CardFace
from braziers.design.line_ends import starts_as_card_text, with_full_stops
from braziers.design.tables.cells import UNCALCULATED, as_number, is_number
from braziers.design.tables.misreadings import Misreading, Tolerance
from braziers.design.tables.sheet import COLUMNS, DOES, TEXT_COLUMNS, Row, Sheet
from braziers.errors import quoted
from braziers.text.faults import TextError
from braziers.text.programs import shorthand
from braziers.text.reading import parse
from braziers.text.tree import Home, Plain, Scope

NUMBER_COLUMNS = [column for column in COLUMNS if column not in TEXT_COLUMNS]
NOTE_WORDS = {
    *["note", "notes", "comment", "comments", "remark", "remarks", "id"],
    *["flavour", "flavor", "lore", "art", "artist", "artwork", "image", "illustration"],
    *["type", "rarity"],
}
"""A header with one of these says that its column is the designer's own."""

SERIALS = ("", "#", "no", "no.", "nr", "number", "index")
"""Headers of a first column that numbers the rows."""

OTHER_WORDS = {
    "name": ("card", "title"),
    "copies": ("copy", "count", "qty", "quantity"),
    "damage": ("dmg", "atk", "attack"),
    "block": ("blk", "def", "defence", "defense"),
    "weak": ("weaken", "weakness"),
    DOES: ("text", "effect", "effects", "ability", "abilities", "rules", "keywords", "dose"),
}
"""Headers that surely mean one of our columns."""

AMOUNT = re.compile(r"[+−×x$-]?\s?(\d{0,3}d)?\d[\d.,+–/*×-]{0,15}\s?\S{0,15}", re.IGNORECASE)
"""Such as "3", "3 HP", "x2", "1-3" or "2d6+1"."""
EFFECT = re.compile(r"\b(deal|gain|apply|applies|draw|heal|lose)s? d?\d", re.IGNORECASE)
"""Words for an effect, whether or not they are valid card text."""


def words_of(header: str) -> set[str]:
    return set(re.findall("[a-z]+", header))


def resembles(header: str, column: str) -> bool:
    if words_of(header) & {column, *OTHER_WORDS.get(column, ())}:
        return True
    return bool(get_close_matches(header, [column], cutoff=0.7))


def unread_columns(sheet: Sheet, scope: Scope) -> Iterator[Misreading]:
    """One for each such column. It quotes a card that is left doing nothing, if there is one."""
    rows = sorted(sheet.card_rows(), key=sheet.has_effect)
    filled = defaultdict[int, list[tuple[Row, str]]](list)
    for row in rows:
        for at in compress(range(len(sheet.header)), row.cells):
            if cell := row.cell(at):
                filled[at].append((row, cell))
    for at, cells in sorted(filled.items()):
        header = sheet.header[at]
        if header in sheet.columns or words_of(header) & NOTE_WORDS:
            continue
        is_serial = at == 0 and header in SERIALS and len({cell for _, cell in cells}) == len(rows)
        if not is_serial:
            yield from unread_column(sheet, at, cells, scope)


def unread_column(
    sheet: Sheet, at: int, cells: list[tuple[Row, str]], scope: Scope
) -> Iterator[Misreading]:
    header = sheet.header[at]
    absent = (each for each in NUMBER_COLUMNS if each not in sheet.places)
    meant = next((column for column in absent if resembles(header, column)), "")
    for row, cell in cells:
        if holds_an_amount(header, meant, cell):
            way_out = "Rename the column" if meant else f"Use one of {', '.join(NUMBER_COLUMNS)}"
        elif holds_text(sheet, header, row, cell, scope):
            has_does = DOES in sheet.places
            way_out = f'Move the text to "{DOES}"' if has_does else f'Rename the column "{DOES}"'
        else:
            continue
        fault = f"{quoted(header)} is not a column" if header else f"column {at + 1} has no header"
        guess = f' Did you mean "{meant}"?' if meant else ""
        marked = f"{header} (note)" if header else "notes"
        is_misnamed = bool(meant) and any(is_number(cell) for _, cell in cells)
        yield Misreading(
            f"{sheet.where}: {fault}.{guess} Row {row.number} has "
            f"{quoted(cell.removeprefix(UNCALCULATED))} under it. "
            f"{way_out}, or mark it as a note: {quoted(marked)}.",
            Tolerance.REFUSED if is_misnamed else Tolerance.PASSED_OVER,
            row,
        )
        return


def holds_an_amount(header: str, meant: str, cell: str) -> bool:
    """`meant` is the card's column that the header resembles, if any."""
    if header in OTHER_WORDS.get(meant, ()):
        return True
    if not meant and as_number(cell) == 0:
        return False
    return bool(AMOUNT.fullmatch(cell)) or cell.startswith(UNCALCULATED)


def holds_text(sheet: Sheet, header: str, row: Row, cell: str, scope: Scope) -> bool:
    """Whether the card seems to do something that it would not do."""
    if as_number(cell) == 0:
        return False
    is_for_text = bool(words_of(header) & {DOES, *OTHER_WORDS[DOES]})
    is_effect = is_for_text or not sheet.has_effect(row) or states_an_effect(cell, scope)
    return is_effect and not repeats_the_numbers(sheet, row, cell, scope)


def states_an_effect(cell: str, scope: Scope) -> bool:
    return bool(EFFECT.search(cell)) or starts_as_card_text(cell, scope)


def repeats_the_numbers(sheet: Sheet, row: Row, cell: str, scope: Scope) -> bool:
    """Whether the cell says only what the card already does, as text for printing may."""
    filled = sheet.filled(row)
    if cell == filled.get(DOES):
        return True
    numbers = {key: as_number(filled.get(key, "0")) for key in CARD_EFFECTS}
    whole = {key: number for key, number in numbers.items() if isinstance(number, int)}
    if whole != numbers:
        return False
    try:
        text = parse(with_full_stops(cell, Home.CARD, scope), Home.CARD, scope)
    except TextError:
        return False
    plain = [each for each in text.sentences if isinstance(each, Plain) and not each.conditions]
    said = [effect for sentence in plain for effect in sentence.effects]
    done = shorthand(CardFace(element=0, copies=0, **whole))
    return len(plain) == len(text.sentences) and len(said) == len(set(said) & set(done))
