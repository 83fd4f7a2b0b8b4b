"""A pandas frame as polars columns and back, without pyarrow. Its index goes first."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import polars as pl

from braziers.checks import plain
from braziers.errors import JournalError
from braziers.lab.fields import Several, Text
from braziers.lab.result import json_ready
from braziers.models import Model


class Layout(Model):
    """What pandas has beyond the columns themselves."""

    index: Several[Any]
    """The name of each level. An index that only counts the rows has none."""
    labels: Several[Any]
    """Of the other columns, since they need not be text."""
    label_names: Several[Any]
    types: Several[Text | dict[str, Any]]


def levels(frame: Any) -> list[Any]:
    index = frame.index
    if index.names == [None] and index.dtype.kind == "i" and list(index) == [*range(len(index))]:
        return []
    return [index.get_level_values(at) for at in range(index.nlevels)]


def all_columns(frame: Any) -> list[Any]:
    return [*levels(frame), *(column for _, column in frame.items())]


def label_data(label: Any) -> Any:
    if isinstance(label, tuple):
        return list(map(label_data, label))
    label = plain(label)
    return json_ready(label) if isinstance(label, str | int | float | None) else str(label)


def type_data(dtype: Any) -> Any:
    if dtype.name != "category":
        return str(dtype)
    return {"categories": list(map(label_data, dtype.categories)), "ordered": bool(dtype.ordered)}


def layout_of(frame: Any) -> dict[str, Any]:
    return {
        "index": [label_data(level.name) for level in levels(frame)],
        "labels": list(map(label_data, frame.columns)),
        "label_names": list(map(label_data, frame.columns.names)),
        "types": [type_data(column.dtype) for column in all_columns(frame)],
    }


def from_pandas(frame: Any) -> Iterator[tuple[str, Callable[[], pl.Series]]]:
    """Each column under a name of its own, and the way to convert it."""
    taken = set()
    for column in all_columns(frame):
        parts = column.name if isinstance(column.name, tuple) else [column.name]
        name = " ".join("index" if part is None else str(part) for part in parts).strip()
        while name in taken:
            name += "_"
        taken.add(name)
        yield name, partial(series_of, name, column)


def series_of(name: str, column: Any) -> pl.Series:
    """A category that JSON cannot hold, such as an interval, is kept as its text."""
    convert = label_data if column.dtype.name == "category" else plain
    pairs = zip(column.tolist(), column.isna(), strict=True)
    values = [None if is_missing else convert(value) for value, is_missing in pairs]
    is_numbers = {int, float} <= set(map(type, values)) <= {int, float, type(None)}
    return pl.Series(name, values, pl.Float64 if is_numbers else None)


def to_pandas(table: pl.DataFrame, layout: Layout) -> Any:
    import pandas  # type: ignore[import-not-found, import-untyped, unused-ignore]

    depth = len(layout.index)

    def labelled(labels: Any) -> list[Any]:
        return [tuple(each) if isinstance(each, list) else each for each in labels]

    try:
        types = [
            each if isinstance(each, str) else pandas.CategoricalDtype(**each)
            for each in layout.types
        ]
        pairs = enumerate(zip(table, types, strict=True))
        frame = pandas.DataFrame(
            {at: pandas.Series(column.to_list(), dtype=dtype) for at, (column, dtype) in pairs}
        )
        if depth:
            frame = frame.set_index(list(range(depth)))
            frame.index.names = labelled(layout.index)
        frame.columns = pandas.Index(labelled(layout.labels)).set_names(layout.label_names)
    except (ArithmeticError, LookupError, TypeError, ValueError) as failure:
        raise JournalError(f"pandas cannot read this table ({failure}). Use `table`.") from None
    return frame
