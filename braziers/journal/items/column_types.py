"""A polars column as JSON: its type, and its cells."""

import json
from functools import cache
from typing import Any

import polars as pl
from pydantic import TypeAdapter
from pydantic_core import to_json

from braziers.errors import quoted

INTEGERS = {"Int8", "Int16", "Int32", "Int64", "UInt8", "UInt16", "UInt32", "UInt64"}
SIMPLE = INTEGERS | {
    "Float32",
    "Float64",
    "Boolean",
    "String",
    "Categorical",
    "Date",
    "Time",
    "Null",
}


def type_data(dtype: Any) -> Any:
    """Such as "Int64", or ["List", "String"]."""
    match dtype:
        case pl.List():
            return ["List", type_data(dtype.inner)]
        case pl.Struct():
            return ["Struct", {each.name: type_data(each.dtype) for each in dtype.fields}]
        case pl.Enum():
            return ["Enum", dtype.categories.to_list()]
        case pl.Datetime():
            return ["Datetime", dtype.time_unit, dtype.time_zone]
        case pl.Duration():
            return ["Duration", dtype.time_unit]
        case pl.Decimal():
            return ["Decimal", dtype.precision, dtype.scale]
    return dtype.base_type().__name__


def type_from(data: Any) -> Any:
    match data:
        case ["List", inner]:
            return pl.List(type_from(inner))
        case ["Struct", dict(fields)]:
            return pl.Struct({name: type_from(each) for name, each in fields.items()})
        case ["Enum" | "Datetime" | "Duration" | "Decimal" as name, *options]:
            return getattr(pl, name)(*options)
        case str() if data in SIMPLE:
            return getattr(pl, data)()
    raise ValueError(f"{quoted(data)} is not a type that a journal keeps")


def cells_data(column: pl.Series) -> list[Any]:
    return list(json.loads(to_json(column.to_list(), inf_nan_mode="strings")))


def column_from(name: str, data: Any, cells: list[Any]) -> pl.Series:
    dtype = type_from(data)
    return pl.Series(name, values_from(cells, dtype), dtype)


@cache
def reader(kind: Any) -> TypeAdapter[list[Any]]:
    return TypeAdapter(list[kind | None])


def values_from(cells: list[Any], dtype: Any) -> list[Any]:
    if isinstance(dtype, pl.List):
        return [None if each is None else values_from(each, dtype.inner) for each in cells]
    if isinstance(dtype, pl.Struct):
        fields = dtype.to_schema().items()
        return [
            each and {name: values_from([each[name]], kind)[0] for name, kind in fields}
            for each in cells
        ]
    return cells if dtype == pl.Null else reader(dtype.to_python()).validate_python(cells)
