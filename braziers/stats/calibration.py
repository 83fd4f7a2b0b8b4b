"""Whether forecasts of a win come true as often as they say, and a fit that makes them."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray

from braziers.stats.estimate import Estimate, Z
from braziers.stats.intervals import ratio

Numbers: TypeAlias = NDArray[Any]

BANDS = 10
OWN_TURNS = 12
"""This many turns each have their own line in the fit. Later turns share the last line."""
SHARED_PRIOR, TURN_PRIOR = (2.0, 1.0), (0.5, 0.25)
"""Prior standard deviations of the intercept and slope: for all turns together, and for each."""
SCALE_PRIOR = 0.5
"""The same for `scale_between`."""
NEWTON_STEPS = 12
PLACES = 4
"""Chances are rounded, since machines differ in the last bits of a fit."""


def chance_at(odds: Numbers) -> Numbers:
    chances: Numbers = np.round((1 + np.tanh(odds / 2)) / 2, PLACES)
    return chances


def fitted_lines(odds: Numbers, turns: Numbers, won: Numbers) -> Numbers:
    """For each turn, the intercept and slope that calibrate the forecast log odds.

    This is logistic regression. Each line is shrunk toward a shared one, and that toward no change.
    """
    turns, own = np.minimum(turns, OWN_TURNS) - 1, np.eye(OWN_TURNS)
    prior = np.kron(np.ones_like(own), np.diag(np.square(SHARED_PRIOR)))
    precision = np.linalg.inv(prior + np.kron(own, np.diag(np.square(TURN_PRIOR))))
    lines = np.zeros((OWN_TURNS, 2))

    def sums(weights: Numbers, *powers: int) -> Numbers:
        return np.column_stack([np.bincount(turns, weights * odds**n, OWN_TURNS) for n in powers])

    for _ in range(NEWTON_STEPS):
        chances = (1 + np.tanh((lines[turns, 0] + lines[turns, 1] * odds) / 2)) / 2
        gradient = sums(won - chances, 0, 1).ravel() - precision @ (lines - (0, 1)).ravel()
        blocks = sums(chances * (1 - chances), 0, 1, 1, 2).reshape(-1, 2, 2)
        hessian = np.einsum("st,sij->sitj", own, blocks).reshape(precision.shape) + precision
        lines += np.linalg.solve(hessian, gradient).reshape(-1, 2)
    return lines


def corrected(odds: Numbers, turns: Numbers, lines: Numbers) -> Numbers:
    intercept, slope = lines[np.minimum(turns, OWN_TURNS) - 1].T
    return chance_at(intercept + slope * odds)


def scale_between(forecast: Numbers, found: Numbers) -> Estimate:
    """What the forecasts must be multiplied by, shrunk toward 1 where the evidence is weak."""
    total = float(forecast.sum())
    plain = float(found.sum()) / total if total else 1.0
    weight = total**2 / (1 + float(np.square(found - plain * forecast).sum()))
    precision = weight + SCALE_PRIOR**-2
    value, margin = 1 + (plain - 1) * weight / precision, Z / precision**0.5
    return Estimate(*(max(0.0, each) for each in (value, value - margin, value + margin)))


class Band(NamedTuple):
    """The turns with about the same forecast."""

    turns: int
    forecast: float
    won: Estimate


def bands_of(chances: Numbers, fights: Numbers, won: Numbers) -> list[Band]:
    """The arrays have a value for each turn. A fight's turns share a result, so count as one."""
    turns = pl.DataFrame({"chance": chances, "fight": fights, "won": won})
    band = (pl.col("chance") * BANDS).floor().clip(upper_bound=BANDS - 1)
    found = []
    for part in turns.with_columns(band=band).sort("band").partition_by("band"):
        each = part.group_by("fight", maintain_order=True).agg(pl.col("won").sum(), pl.len())
        forecast = round(float(part["chance"].to_numpy().mean()), PLACES)
        found.append(Band(len(part), forecast, ratio(each["won"], each["len"])))
    return found


def miscalibration(bands: list[Band]) -> Estimate:
    """The mean gap between forecast and result. Its ends put every band at its best, and worst."""
    if not bands:
        return Estimate(0.0, 0.0, 1.0)
    gaps = [
        (abs(value - said), max(0, low - said, said - high), max(high - said, said - low))
        for _, said, (value, low, high) in bands
    ]
    return Estimate(*np.average(gaps, 0, [band.turns for band in bands]).tolist())
