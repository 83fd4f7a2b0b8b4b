"""A table's other columns: each is either notes, or rules that the deck would silently lack."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import compress
from typing import NamedTuple

from braziers.checks import folded
from braziers.core.effects import CARD_EFFECTS
from braziers.design.files.tables.cells import UNCALCULATED, as_number, is_number
from braziers.design.files.tables.game_words import is_a_value, reads_as_rules
from braziers.design.files.tables.misreadings import Misreading, Tolerance
from braziers.design.files.tables.sheet import (
    ADDED_IN_3,
    COLUMNS,
    COST,
    DOES,
    TAGS,
    TEXT_COLUMNS,
    Row,
    Sheet,
)
from braziers.design.line_ends import with_full_stops
from braziers.errors import quoted
from braziers.text.faults import TextError
from braziers.text.reading import parse
from braziers.text.riders import shorthand
from braziers.text.tree import Home, Numbers, Plain, Scope

NUMBER_COLUMNS = [column for column in COLUMNS if column not in TEXT_COLUMNS]
NOTE_WORDS = set(
    """
    note notes comment comments remark remarks feedback id date
    flavour flavor lore quote story
    art artist artwork image illustration picture icon emoji credit
    type category role rarity
    """.split()  # noqa: SIM905
)
"""A header with one of these says that its column is the designer's own."""

SERIALS = ("", "#", "no", "no.", "nr", "number", "index")
"""Headers of a first column that numbers the rows."""

OTHER_WORDS = {
    "name": ("card", "title"),
    "copies": ("copy", "count", "qty", "quantity"),
    "damage": ("dmg", "atk", "attack"),
    "block": ("blk", "def", "defence", "defense"),
    "weak": ("weaken", "weakness"),
    TAGS: ("tag",),
    COST: ("costs", "energy", "mana", "price"),
    DOES: (
        "text",
        "effect",
        "effects",
        "ability",
        "abilities",
        "rule",
        "rules",
        "keyword",
        "keywords",
        "special",
        "bonus",
        "drawback",
        "dose",
        "passive",
        "trait",
        "traits",
        "mechanic",
        "mechanics",
        "condition",
        "trigger",
    ),
}
"""Headers that surely mean one of our columns."""

PICTURE = re.compile(r"https?://\S+|.*\.(png|jpe?g|gif|svg|webp|bmp|tiff?|psd|pdf)")
"""A link, or the name of a picture's file."""
NOTHING = ("no", "n", "false", "none", "n/a")


class FilledCell(NamedTuple):
    cell: str
    row: Row
    card: Row
    """The row of its card: its own row, or the card above if its own row has none."""


def words_of(header: str) -> set[str]:
    return set(re.findall("[a-z]+", header))


def resembles(header: str, column: str) -> bool:
    if words_of(header) & {column, *OTHER_WORDS.get(column, ())}:
        return True
    return bool(get_close_matches(header, [column], cutoff=0.7))


def is_for_text(header: str) -> bool:
    return bool(words_of(header) & {DOES, *OTHER_WORDS[DOES]})


def unread_columns(sheet: Sheet, scope: Scope) -> Iterator[Misreading]:
    """A misreading for each column of rules. It quotes a card that is left blank, if any is."""
    cards = len(sheet.card_rows())
    for at, entries in sorted(entries_by_column(sheet).items()):
        header = sheet.header[at]
        if header in (*sheet.columns, *ADDED_IN_3) or words_of(header) & NOTE_WORDS:
            continue
        different = {entry.cell for entry in entries if entry.row is entry.card}
        if at == 0 and header in SERIALS and len(different) == cards:
            continue
        meant = column_meant(sheet, header)
        entries.sort(key=lambda entry: entry.row is not entry.card or sheet.has_effect(entry.row))
        lost = (entry for entry in entries if is_lost(sheet, header, meant, entry, scope))
        if first := next(lost, None):
            is_misnamed = bool(meant) and any(map(is_number, different))
            tolerance = Tolerance.REFUSED if is_misnamed else Tolerance.PASSED_OVER
            yield Misreading(complaint(sheet, at, meant, first), tolerance, first.row)


def column_meant(sheet: Sheet, header: str) -> str:
    """The card's column that a header resembles, if any. Tags may be spread over several."""
    wanted = [*(each for each in (*NUMBER_COLUMNS, COST) if each not in sheet.places), TAGS]
    return next((each for each in wanted if each in sheet.columns and resembles(header, each)), "")


def entries_by_column(sheet: Sheet) -> dict[int, list[FilledCell]]:
    """On a row with no card, a cell in the first column or under no header is a heading."""
    entries = defaultdict[int, list[FilledCell]](list)
    cards, card = {row.number for row in sheet.card_rows()}, None
    for row in sheet.rows:
        if row.number in cards:
            card = row
        elif sheet.filled(row) or sheet.is_total(row):
            card = None
        for at in compress(range(len(sheet.header)), row.cells):
            header = sheet.header[at]
            continues_a_card = is_for_text(header) if at == 0 else bool(header)
            is_heading = row is not card and not continues_a_card
            if card and row.cell(at) and not is_heading:
                entries[at].append(FilledCell(row.cell(at), row, card))
    return entries


def is_lost(sheet: Sheet, header: str, meant: str, entry: FilledCell, scope: Scope) -> bool:
    """Whether the cell seems to give its card something that the card would lack.

    `meant` is the card's column that the header resembles, if any.
    """
    cell, _, card = entry
    if header in OTHER_WORDS.get(meant, ()) or (meant and is_number(cell)):
        return True
    if as_number(cell) == 0 or folded(cell) in NOTHING or PICTURE.fullmatch(folded(cell)):
        return False
    is_rules = (
        is_for_text(header)
        or meant == TAGS
        or not sheet.has_effect(card)
        or cell.startswith(UNCALCULATED)
        or names_a_rule(header, scope)
        or reads_as_rules(cell, scope)
    )
    return is_rules and not repeats_the_card(sheet, card, cell, scope)


def names_a_rule(header: str, scope: Scope) -> bool:
    return bool(words_of(header)) and reads_as_rules(header, scope)


def complaint(sheet: Sheet, at: int, meant: str, entry: FilledCell) -> str:
    header, cell = sheet.header[at], entry.cell
    fault = f"{quoted(header)} is not a column" if header else f"column {at + 1} has no header"
    guess = f' Did you mean "{meant}"?' if meant else ""
    if meant in sheet.places:
        way_out = f'Move it to "{meant}"'
    elif meant:
        way_out = "Rename the column"
    elif is_a_value(cell) or cell.startswith(UNCALCULATED):
        numbers = ", ".join(NUMBER_COLUMNS)
        way_out = f'Say it as text under "{DOES}", or as a number under one of {numbers}'
    elif entry.row is not entry.card:
        way_out = f'Move it to its card\'s row, under "{DOES}"'
    elif DOES in sheet.places:
        way_out = f'Move the text to "{DOES}"'
    else:
        way_out = f'Rename the column "{DOES}"'
    marked = f"{header} (note)" if header else "notes"
    return (
        f"{sheet.where}: {fault}.{guess} Row {entry.row.number} has "
        f"{quoted(cell.removeprefix(UNCALCULATED))} under it. "
        f"{way_out}, or mark it as a note: {quoted(marked)}."
    )


def repeats_the_card(sheet: Sheet, row: Row, cell: str, scope: Scope) -> bool:
    """Whether the cell says only what the card already is or does, as text for printing may."""
    filled = sheet.filled(row)
    if any(folded(cell) == folded(filled.get(key, "")) for key in (*TEXT_COLUMNS, DOES)):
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
    done = shorthand(Numbers.of(whole)).effects
    return len(plain) == len(text.sentences) and len(said) == len(set(said) & set(done))
