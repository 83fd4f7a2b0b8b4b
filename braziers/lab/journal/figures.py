"""Saved numbers, as they are printed."""

from math import isfinite

from braziers.lab.result import Unit
from braziers.sim.estimate import Estimate


def with_interval(estimate: Estimate, unit: Unit) -> str:
    """Such as "81.2% (80.4 to 82.0)", "+3.1 points (+2.0 to +4.2)" or "6.52 (6.48 to 6.56)"."""
    scale, style, suffix = {
        "share": (100, ".1f", "%"),
        "points": (100, "+.1f", " points"),
        "number": (1, ",.2f", ""),
    }[unit]
    value, low, high = (format(scale * each, style).replace("-", "−") for each in estimate)
    return f"{value}{suffix}" + (f" ({low} to {high})" if isfinite(estimate.margin) else "")


def cell_text(cell: object) -> str:
    if cell is None:
        return ""
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, int | float):
        style = ",.0f" if abs(cell) >= 1000 else ".4g"
        return format(cell, style).replace("-", "−")
    return str(cell)
