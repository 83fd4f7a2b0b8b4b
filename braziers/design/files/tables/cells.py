"""What the text of one cell stands for, and the text that stands for a value."""

import re

SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
NUMBER = re.compile(r"[+-]?\d{1,15}([.,]\d{1,15})?([eE][+-]?\d{1,2})?")
GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
"""1,000 and 1.000 could each be one or a thousand."""
DASH = re.compile("[-‐‑‒–—―−]+")
"""People write a dash to mean a blank."""

NOT_TEXT = re.compile(rf"'*([=+\-@＝＋－＠].*|[\d.,/:%$ eE+-]*\d%?|{DASH.pattern})", re.DOTALL)
"""Words that would be taken for a formula, a number, a date or a blank.

They are written after an apostrophe, which reading takes off again.
"""

UNCALCULATED = "\ue000"
"""Put before a workbook's formula that has no result. It is a character for private use."""


def is_number(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell.strip()))


def as_number(cell: str) -> int | float | str:
    """The number in a cell, or else its text, for the card's own check to refuse."""
    if GROUPED.fullmatch(cell) or not is_number(cell):
        return cell
    number = float(cell.replace(",", "."))
    return int(number) if number.is_integer() else number


def as_meant(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and NOT_TEXT.fullmatch(cell) else cell


def as_cell(value: object) -> str:
    if not isinstance(value, str):
        return str(value)
    cell = f"'{value}" if NOT_TEXT.fullmatch(value) else value
    if set(cell) & {*SEPARATORS, '"', "\n"}:  # The csv module would quote for the comma alone.
        escaped = cell.replace('"', '""')
        return f'"{escaped}"'
    return cell
