"""NumPy record types derived from the rules' dataclasses, with every whole number an int64."""

from collections.abc import Iterable
from dataclasses import Field, fields, is_dataclass
from functools import cache
from operator import attrgetter
from typing import Annotated, Any, TypeAlias, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

from braziers.compiler.kernel_types import Tally
from braziers.core.fight import Fight, Pile
from braziers.core.rule import Capacity
from braziers.rulesets import RULESETS

Records: TypeAlias = NDArray[np.void]
Integers: TypeAlias = NDArray[np.int64]
WORD, REAL = np.dtype(np.int64), np.dtype(np.float32)


def stored_fields(cls: Any) -> list[Field[Any]]:
    return [field for field in fields(cls) if field.name != "listener"]


def layout(hint: Any, ruleset: str) -> np.dtype[Any]:
    """The record type for an annotation. Any `Fight` stands for this ruleset's state."""
    if get_origin(hint) is Annotated:
        inner, mark = get_args(hint)
        if isinstance(mark, Capacity):
            return np.dtype((layout(get_args(inner)[0], ruleset), (mark.size,)))
        return layout(inner, ruleset)
    is_record: bool = is_dataclass(hint)
    return class_layout(hint, ruleset) if is_record else REAL if hint is float else WORD


@cache
def class_layout(cls: type, ruleset: str) -> np.dtype[Any]:
    if issubclass(cls, Fight):
        return fight_layout(ruleset)
    members = [(field.name, layout(field.type, ruleset)) for field in stored_fields(cls)]
    return np.dtype(members, align=True)


def fight_layout(ruleset: str) -> np.dtype[Any]:
    """The small changing fields come first, and `scalars` overlays them for quick copies."""
    hints = {field.name: field.type for field in stored_fields(RULESETS[ruleset].state)}
    piles = [name for name, hint in hints.items() if hint is Pile]
    large = ["text", *piles, "rules", "content", "queue"]
    small = [name for name in hints if name not in large]
    formats = [layout(hints[name], ruleset) for name in small + large] + [layout(Tally, ruleset)]
    offsets = np.cumsum([0, *(each.itemsize for each in formats[:-1])]).tolist()
    text_at, text_size = offsets[len(small)], formats[len(small)].itemsize
    formats += [np.dtype((WORD, (size // WORD.itemsize,))) for size in (text_at, text_size)]
    names = [*small, *large, "tally", "scalars", "text_words"]
    described: Any = {"names": names, "formats": formats, "offsets": [*offsets, 0, text_at]}
    record: np.dtype[Any] = np.dtype(described, align=True)
    return record


def blank(cls: type, ruleset: str) -> Records:
    """One record of zeros, in an array, which is how kernels take it."""
    return np.zeros(1, layout(cls, ruleset))


def fill(target: Any, key: str | int, value: Any) -> None:
    """Write a dataclass, a sequence or a number into `target[key]`."""
    if is_dataclass(value):
        record = target[key]
        for field in stored_fields(value):
            fill(record, field.name, getattr(value, field.name))
    elif not isinstance(value, (list, tuple)):
        target[key] = value
    elif value and is_dataclass(value[0]):
        read = attrgetter(*numbers_in(value[0]))
        target[key].view(WORD).reshape(len(target[key]), -1)[: len(value)] = list(map(read, value))
    elif value:
        target[key][: len(value)] = value


def numbers_in(record: Any) -> list[str]:
    """The path to each number of a dataclass that holds no list, such as "target.side"."""
    return [
        ".".join(filter(None, (field.name, inner)))
        for field in fields(record)
        for inner in (numbers_in(field.type) if is_dataclass(field.type) else [""])
    ]


def duplicate(records: Records, source: str, targets: Iterable[str]) -> None:
    """Copy one field to others, as bytes. NumPy would go through it number by number."""
    described: Any = records.dtype.fields
    held = records.view(np.uint8)
    size, start = records.dtype[source].itemsize, described[source][1]
    for offset in (described[name][1] for name in targets):
        held[offset : offset + size] = held[start : start + size]
