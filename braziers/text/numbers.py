"""The numbers that a text has in digits, outside quoted names. Each is a setting."""

import re

from braziers.text.faults import Fix
from braziers.text.tree import Span

QUOTES = '"“”„'
QUOTED = f"[{QUOTES}][^{QUOTES}]*[{QUOTES}]"
DIGITS = r"(?<!\w)(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?!\w)"


def number_spans(text: str) -> list[Span]:
    found = re.finditer(f"{QUOTED}|({DIGITS})", text)
    return [Span(*match.span()) for match in found if match[1]]


def numbers_in(text: str) -> list[int]:
    return [int(text[start:end].replace(",", "")) for start, end in number_spans(text)]


def with_number(text: str, place: int, number: int) -> str:
    """The text with one number changed. The first has the place 1, as in "Nettle.does.1"."""
    return Fix(number_spans(text)[place - 1], str(number)).applied(text)
