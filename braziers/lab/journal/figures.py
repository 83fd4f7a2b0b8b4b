"""Saved numbers, as they are printed."""

from math import isfinite

from braziers.lab import wording
from braziers.lab.result import Unit
from braziers.sim.estimate import Estimate


def with_interval(estimate: Estimate, unit: Unit) -> str:
    if not isfinite(estimate.margin) or estimate.margin < 0:
        return cell_text(estimate.value)
    return wording.with_interval(estimate, unit, *(("points", "+") if unit == "points" else ()))


def cell_text(cell: object) -> str:
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        return format(cell, ",.0f" if abs(cell) >= 1000 else ".4g").replace("-", "−")
    return "" if cell is None else wording.written(cell)
