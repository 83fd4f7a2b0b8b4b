"""Checks on values that people type, and pydantic's complaints about them in plain words."""

import math
import pickle
import sys
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, partial
from numbers import Real
from typing import Annotated, Any, Generic, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    FailFast,
    StrictStr,
    ValidationError,
    WrapValidator,
    model_validator,
)
from pydantic_core import ErrorDetails

from braziers.errors import BraziersError, advice, quoted, raised_as
from braziers.limits import MAX_HP, MAX_NAME_LENGTH, MAX_NUMBER, MAX_SEED

PLAIN = {int, float, str, bool, list, dict, type(None)}
MOST_CACHED = 256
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


def between(low: int, high: int) -> BeforeValidator:
    return BeforeValidator(partial(whole, low=low, high=high))


def among(words: Collection[str], kind: str) -> BeforeValidator:
    return BeforeValidator(partial(one_of, words=words, kind=kind))


Number = Annotated[int, between(0, MAX_NUMBER)]
Amount = Annotated[int, between(0, MAX_HP)]
Flag = Annotated[bool, BeforeValidator(flag)]
Seed = Annotated[int, between(0, MAX_SEED)]
Name = Annotated[str, BeforeValidator(name)]
Text = Annotated[StrictStr, AfterValidator(encodable)]

Entry = TypeVar("Entry")
Entries = Annotated[tuple[Entry, ...], FailFast()]
"""Checked as far as the first fault, since a file can hold millions."""


class Model(BaseModel):
    """Checked, immutable input. Keys may be in any letter case; a misspelt one is never ignored."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _keys_are_known(cls, data: object) -> object:
        if not isinstance(data, dict | Mapping):
            return data
        keys = keys_of(cls)
        if keys.keys() >= data.keys() and PLAIN.issuperset(map(type, data.values())):
            return dict(data)  # The fast path: nothing needs folding or converting.
        known: dict[str, object] = {}
        for given, value in data.items():
            key = one_of(given, keys, "known here")
            if key in known:
                raise ValueError(f'"{key}" is given twice.')
            known[key] = plain(value)
        return known


@cache
def keys_of(model: type[BaseModel]) -> Mapping[str, object]:
    return model.model_fields


Valid = TypeVar("Valid")


class CheckCache(Generic[Valid]):
    """The immutable results of a check, by input, since designs share most of their parts.

    The key is the input's pickle, which tells 1 from True at any depth. It is never unpickled.
    """

    def __init__(self) -> None:
        self._results: dict[bytes, Valid] = {}

    def result(self, data: object, check: Callable[[Any], Valid]) -> Valid:
        if type(data) not in (dict, list):
            return check(data)
        try:
            key = pickle.dumps(data)
        except (pickle.PickleError, AttributeError, TypeError, RecursionError):
            return check(data)
        result = self._results.get(key)
        if result is None:
            if len(self._results) >= MOST_CACHED:
                self._results.clear()
            result = self._results[key] = check(data)
        return result


def cached_check() -> WrapValidator:
    """Annotates a field, so that each distinct value of it is checked once."""
    return WrapValidator(CheckCache[object]().result)


def refuse_newer(data: object, newest: int, error: type[BraziersError], *where: str) -> None:
    """Say that a file is from a later release, before any complaint about its unknown keys."""
    version = data.get("version") if isinstance(data, Mapping) else None
    if isinstance(version, int) and version > newest:
        raise error(
            f"{', '.join(where)}: this is format {quoted(version)}, and this release reads up to "
            f"{newest}. Upgrade braziers to open it."
        )


Checked = TypeVar("Checked", bound=BaseModel)


def checked(model: type[Checked], data: object, error: type[BraziersError], *where: str) -> Checked:
    """The data as a model, or else `error` naming the first fault and where it is."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        fault = failure.errors()[0]
        path = [f"entry {step + 1}" if isinstance(step, int) else step for step in fault["loc"]]
        place = ", ".join([*where, *path])
        raise error(f"{place}: {complaint(fault)}" if place else complaint(fault)) from None


def complaint(fault: ErrorDetails) -> str:
    context = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            return str(context["error"])
        case "missing":
            return "this is required."
        case "too_long":
            return f"the limit is {context['max_length']:,} entries."
        case "too_short":
            return f"this needs {context['min_length']} or more entries."
        case "model_type" | "dict_type":
            return f"expected keys with values, not {quoted(fault['input'])}."
        case "tuple_type" | "list_type":
            return f"expected a list, not {quoted(fault['input'])}."
        case _:
            return f"{fault['msg']}, not {quoted(fault['input'])}."
