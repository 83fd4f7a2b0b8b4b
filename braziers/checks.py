"""Checks on values that people type."""

import math
import sys
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from numbers import Real
from typing import Any

from braziers.errors import BraziersError, advice, quoted, raised_as
from braziers.limits import MAX_NAME_LENGTH

PLAIN = {int, float, str, bool, list, dict, type(None)}
STRAIGHT_APOSTROPHES = str.maketrans("’‘ʼ", "'''")


def plain(value: Any) -> Any:
    """A NumPy value as Python's own. A narrow float is what it prints as: 0.7, not 0.69999999."""
    if type(value) in PLAIN:
        return value
    numpy = sys.modules.get("numpy")  # If nothing has imported it, this is not one of its values.
    # Another thread may be part of the way through importing it.
    kinds: Any = (getattr(numpy, "generic", ()), getattr(numpy, "ndarray", ()))
    if not isinstance(value, kinds):
        return value
    return float(str(value)) if value.ndim == 0 and value.dtype.kind == "f" else value.tolist()


def number_between(value: object, low: int, high: int) -> Any:
    value = plain(value)
    if isinstance(value, bool) or not isinstance(value, (int, float, Real)):
        raise ValueError(f"{quoted(value)} is not a number.")
    number: Any = value
    if not low <= number <= high:
        raise ValueError(f"{quoted(value)} is out of range: use {low:,} to {high:,}.")
    return number


def whole(value: object, low: int, high: int) -> int:
    """3 and 3.0 are both 3."""
    if type(value) is int and low <= value <= high:  # The fast path.
        return value
    number = number_between(value, low, high)
    if number != math.floor(number):
        raise ValueError(f"{quoted(value)} is not a whole number.")
    return int(number)


def bounded(what: str, value: object, high: int, low: int = 0) -> int:
    """A function's argument that must be a whole number."""
    with raised_as(BraziersError, f"{what}: "):
        return whole(value, low, high)


def one_of(value: object, words: Collection[str], kind: str) -> str:
    """One of some lower-case words, however it was capitalised or padded."""
    word = value.strip().lower() if isinstance(value, str) else None
    if word is None or word not in words:
        raise ValueError(f"{quoted(value)} is not {kind}. {advice(value, words)}")
    return word


def flag(value: object) -> bool:
    value = plain(value)
    if not isinstance(value, bool):
        raise ValueError(f"{quoted(value)} is not true or false.")
    return value


def tidy(text: str) -> str:
    """Text with single spaces, and each accent written one way.

    Normalising many combining marks takes quadratic time, so text too long for a name is skipped.
    """
    text = " ".join(text.split())
    return text if len(text) > 8 * MAX_NAME_LENGTH else unicodedata.normalize("NFC", text)


def caseless(text: str) -> str:
    """A key that is equal for names that differ only in letter case and spacing."""
    return " ".join(text.lower().split()) if text.isascii() else tidy(tidy(text).casefold())


def folded(text: str) -> str:
    """What a name or a move is looked up by. A curly apostrophe is the same as a straight one."""
    return caseless(text) if text.isascii() else caseless(text).translate(STRAIGHT_APOSTROPHES)


def place_named(wanted: str, names: Iterable[str]) -> int | None:
    """The index of a typed name. Of two that differ only in apostrophes, the exact one wins."""
    key = folded(wanted)
    alike = {at: name for at, name in enumerate(names) if folded(name) == key}
    exact = (at for at, name in alike.items() if caseless(name) == caseless(wanted))
    return next(exact, min(alike, default=None))


def folded_keys(table: Mapping[Any, Any]) -> dict[str, Any]:
    return {folded(str(key)): value for key, value in table.items()}


def encodable(text: str) -> str:
    """Refuses a lone surrogate, which a Python string or JSON can hold and UTF-8 cannot."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ValueError(f"{quoted(text)} holds a character that cannot be saved.") from None
    return text


def name(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{quoted(value)} is not a name: write it as text.")
    text = tidy(value)
    if not 1 <= len(text) <= MAX_NAME_LENGTH:
        raise ValueError(f"a name has 1 to {MAX_NAME_LENGTH} characters, not {len(text):,}.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise ValueError(f"{text!a} holds a character that cannot be printed.")
    return text
