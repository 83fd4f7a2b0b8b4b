"""The size of type at which text fits a space on paper, worked out with no browser.

Widths are Arial's, or more, so the text fits in Arial and in the fonts that share its widths.
"""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from math import ceil

POINT = 25.4 / 72
"""In millimetres."""
LEADING = 1.28
STEP = 0.25
WIDTHS = {"ijl'|": 0.24, " ftI.,:;!/[]": 0.28, 'r()-"': 0.36, "mwMW%@": 1.0}
"""In ems, for the ASCII characters that are much narrower or wider than most."""


@cache
def width_of(character: str) -> float:
    if character.isascii():
        usual = 0.76 if character.isupper() else 0.56
        return next((width for some, width in WIDTHS.items() if character in some), usual)
    if unicodedata.east_asian_width(character) in "WF":
        return 1.3
    return {"Mn": 0, "Cf": 0, "Mc": 0.45}.get(unicodedata.category(character), 0.9)


def lines_of(text: str, ems: float) -> int:
    """How many lines of this width it takes. A word that is too long for one is broken."""
    lines, left = 0, 0.0
    for word in text.split():
        width = sum(map(width_of, word))
        if width > left:
            whole = ems if width <= ems else ems - 1
            taken = max(1, ceil(width / whole))
            lines, left = lines + taken, taken * whole
        left -= width + width_of(" ")
    return lines


def height_of(paragraphs: Iterable[str], size: float, width: float, gap: float = 0) -> float:
    """In millimetres, as the width is. The size is in points, and the gap after each in ems."""
    em = size * POINT
    return em * sum(LEADING * lines_of(each, width / em) + gap for each in paragraphs if each)


def largest(fits: Callable[[float], bool], most: float, least: float) -> float:
    """The largest size that fits, or else the least."""
    size = most
    while size > least and not fits(size):
        size -= STEP
    return size
