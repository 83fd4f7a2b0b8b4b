"""The numbers that a text has in digits, outside quoted names. Each is a setting."""

from braziers.text.faults import Fix
from braziers.text.tree import Span
from braziers.text.words import split


def number_spans(text: str) -> list[Span]:
    return [word.span for word in split(text) if word.in_digits]


def numbers_in(text: str) -> list[int]:
    return [word.number or 0 for word in split(text) if word.in_digits]


def with_number(text: str, place: int, number: int) -> str:
    """The text with one number changed. The first has the place 1, as in "Nettle.does.1"."""
    return Fix(number_spans(text)[place - 1], str(number)).applied(text)
