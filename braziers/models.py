"""Pydantic models of what people type and store, and their complaints in plain words."""

import pickle
from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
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

from braziers.checks import PLAIN, encodable, flag, name, one_of, plain, whole
from braziers.errors import BraziersError, quoted
from braziers.limits import MAX_HP, MAX_NUMBER, MAX_SEED

MOST_CACHED = 256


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
