"""A result's table as pages show it: in percent and points, like its charts and its sentence."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from braziers.design import Design
from braziers.lab.measures import measures_of
from braziers.rulesets import RULESETS
from braziers.stats.estimate import Estimate, Unit
from braziers.stats.wording import figure, with_interval

ENDS = (("low", "high"), ("step_low", "step_high"))
"""The columns that hold the interval of the column before them."""
POINTS = ("effect", "step")


class Number(str):
    """A number in words, which a table sets to the right."""

    __slots__ = ()


@cache
def shares() -> frozenset[str]:
    """The names of the columns and measures that run from 0 to 1."""
    measures = (each for ruleset in RULESETS for each in measures_of(Design(ruleset)).values())
    return frozenset(["share", "flipped", *(each.name for each in measures if each.is_share)])


def is_number(cell: object) -> bool:
    return isinstance(cell, int | float) and not isinstance(cell, bool)


def unit_of(column: str, measure: object) -> Unit:
    """A comparison has a row for each measure, and other tables a column."""
    if measure in shares():
        return "points" if column == "difference" else "share"
    return "points" if column in POINTS else "share" if column in shares() else "number"


def worded(estimate: Estimate, unit: Unit) -> str:
    """With its interval, if it has one."""
    if 0 <= estimate.margin < float("inf"):
        return with_interval(estimate, unit, *(("points", "+") if unit == "points" else ()))
    return alone(estimate.value, unit)


def alone(value: float, unit: Unit) -> str:
    if unit == "number":
        return figure(value, 0 if isinstance(value, int) else 2)
    return f"{value:.1%}" if unit == "share" else f"{figure(100 * value, 1, '+')} points"


def shown_cell(cells: Sequence[Any], unit: Unit) -> Any:
    """From a value, or from a value and the ends of its interval."""
    value, *ends = cells
    if not is_number(value):
        return value
    has_interval = ends and all(map(is_number, ends))
    return Number(worded(Estimate(*cells), unit) if has_interval else alone(value, unit))


def shown_table(
    columns: Sequence[str], rows: Iterable[Sequence[Any]]
) -> tuple[list[str], list[list[Any]]]:
    """The headings and the rows. An interval's ends join their value in one cell."""
    spans, at = {}, 0
    while at < len(columns):
        width = 3 if tuple(columns[at + 1 : at + 3]) in ENDS else 1
        spans[columns[at]] = slice(at, at + width)
        at += width
    shown = [
        [shown_cell(row[span], unit_of(column, measure)) for column, span in spans.items()]
        for row in rows
        for measure in [row[0] if "measure" in spans else None]
    ]
    return list(spans), shown
