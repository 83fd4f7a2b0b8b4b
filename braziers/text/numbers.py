"""The numbers that a text has in digits, outside quoted names. Each is a setting."""

import re

from braziers.text.faults import Fix
from braziers.text.tree import Span
from braziers.text.words import split

PLURALS = {"copy": "copies"} | {
    noun: f"{noun}s"
    for noun in (
        "card",
        "turn",
        "time",
        "stack",
        "point",
        "pip",
        "reroll",
        "clog",
        "slot",
        "brazier",
        "hit",
    )
}
SINGULARS = {plural: one for one, plural in PLURALS.items()}
ENDS_A_NOUN = {
    *("or", "for", "per", "and", "then", "to", "if", "when", "in", "on", "of", "from", "this"),
    *("a", "an", "the", "each", "every", "next", "damage", "hp", "block", "plus", "is", "at"),
}
LONGEST_NOUN = 3
"""In words, as in "3 placed Agni cards"."""


def number_spans(text: str) -> list[Span]:
    return [word.span for word in split(text) if word.in_digits]


def numbers_in(text: str) -> list[int]:
    return [word.number or 0 for word in split(text) if word.in_digits]


def with_number(text: str, place: int, number: int) -> str:
    """The text with one number changed. The first has the place 1, as in "Nettle.does.1".

    Its noun agrees with it. `restating.with_digit` also keeps the text from being asked about.
    """
    span = number_spans(text)[place - 1]
    is_a_name = re.search(
        r"\b(slots?|braziers?|turn|rolls?|rerolls?|shows?) (an? )?$", text[: span.start], re.I
    )
    if not is_a_name:
        text = text[: span.end] + agreeing_with(number, text[span.end :])
    return Fix(span, str(number)).applied(text)


def agreeing_with(number: int, rest: str) -> str:
    for written, span in split(rest)[:LONGEST_NOUN]:
        if written.lower() in ENDS_A_NOUN or not written.isalpha():
            break
        if written in PLURALS or written in SINGULARS:
            forms = SINGULARS if number == 1 else PLURALS
            return Fix(span, forms.get(written, written)).applied(rest)
    return rest
