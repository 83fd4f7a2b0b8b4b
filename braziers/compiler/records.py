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
from braziers.rulesets import ruleset_named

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
    if isinstance(hint, type) and is_dataclass(hint):
        return class_layout(hint, ruleset)
    return REAL if hint is float else WORD


@cache
def class_layout(cls: type, ruleset: str) -> np.dtype[Any]:
    if issubclass(cls, Fight):
        return fight_layout(ruleset)
    members = [(field.name, layout(field.type, ruleset)) for field in stored_fields(cls)]
    return np.dtype(members, align=True)


def fight_layout(ruleset: str) -> np.dtype[Any]:
    """The small changing fields come first, and `scalars` overlays them for quick copies."""
    hints = {field.name: field.type for field in stored_fields(ruleset_named(ruleset).state)}
    piles = [name for name, hint in hints.items() if hint is Pile]
    large = ["text", *piles, "memory", "lasting", "picks", "rules", "content", "queue"]
    small = [name for name in hints if name not in large]
    formats = {name: layout(hints[name], ruleset) for name in small + large}
    formats["tally"] = layout(Tally, ruleset)
    offsets, size = {}, 0
    for name, member in formats.items():
        offsets[name] = size
        size += member.itemsize

    def overlay(name: str, offset: int, size: int) -> None:
        formats[name], offsets[name] = np.dtype((WORD, (size // WORD.itemsize,))), offset

    overlay("scalars", 0, offsets["text"])
    overlay("text_words", offsets["text"], formats["text"].itemsize)
    overlay("memory_words", offsets["memory"], formats["memory"].itemsize)
    described: Any = {
        "names": list(formats),
        "formats": list(formats.values()),
        "offsets": list(offsets.values()),
    }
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
        rows = target[key].view(WORD).reshape(len(target[key]), -1)
        rows[: len(value)] = np.reshape([read(each) for each in value], (len(value), -1))
    elif value:
        target[key][: len(value)] = value


def numbers_in(record: Any) -> list[str]:
    """The path to each number of a dataclass that holds no list, such as "target.side"."""
    paths = []
    for field in fields(record):
        if is_dataclass(field.type):
            paths += [f"{field.name}.{inner}" for inner in numbers_in(field.type)]
        else:
            paths.append(field.name)
    return paths


def duplicate(records: Records, source: str, targets: Iterable[str]) -> None:
    """Copy one field to others, as bytes. NumPy would go through it number by number."""
    described: Any = records.dtype.fields
    held = records.view(np.uint8)
    size, start = records.dtype[source].itemsize, described[source][1]
    for offset in (described[name][1] for name in targets):
        held[offset : offset + size] = held[start : start + size]
