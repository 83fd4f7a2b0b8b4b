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
"""So many turns have a line of their own in the fit. Later ones share the last."""
LEEWAY, LEEWAY_OF_A_TURN = (2.0, 1.0), (0.5, 0.25)
"""How far a line's height and slope are expected to move. It keeps few fights from misleading."""
LEEWAY_OF_A_SCALE = 0.5
NEWTON_STEPS = 12
PLACES = 4
"""Chances are rounded, since machines differ in the last bits of a fit."""


def chance_at(odds: Numbers) -> Numbers:
    chances: Numbers = np.round((1 + np.tanh(odds / 2)) / 2, PLACES)
    return chances


def fitted_lines(odds: Numbers, turns: Numbers, won: Numbers) -> Numbers:
    """For each turn, the height and slope that take forecast log odds to those of the results.

    This is logistic regression, drawn toward one line for all turns, and that toward no change.
    """
    turns, own = np.minimum(turns, OWN_TURNS) - 1, np.eye(OWN_TURNS)
    spread = np.kron(np.ones_like(own), np.diag(np.square(LEEWAY)))
    pull = np.linalg.inv(spread + np.kron(own, np.diag(np.square(LEEWAY_OF_A_TURN))))
    lines = np.zeros((OWN_TURNS, 2))

    def sums(weights: Numbers, *powers: int) -> Numbers:
        return np.column_stack([np.bincount(turns, weights * odds**n, OWN_TURNS) for n in powers])

    for _ in range(NEWTON_STEPS):
        chances = (1 + np.tanh((lines[turns, 0] + lines[turns, 1] * odds) / 2)) / 2
        slope = sums(won - chances, 0, 1).ravel() - pull @ (lines - (0, 1)).ravel()
        blocks = sums(chances * (1 - chances), 0, 1, 1, 2).reshape(-1, 2, 2)
        curvature = np.einsum("st,sij->sitj", own, blocks).reshape(pull.shape) + pull
        lines += np.linalg.solve(curvature, slope).reshape(-1, 2)
    return lines


def corrected(odds: Numbers, turns: Numbers, lines: Numbers) -> Numbers:
    height, slope = lines[np.minimum(turns, OWN_TURNS) - 1].T
    return chance_at(height + slope * odds)


def scale_between(foretold: Numbers, found: Numbers) -> Estimate:
    """What the forecasts must be multiplied by, drawn toward 1 as far as the evidence is weak."""
    total = float(foretold.sum())
    plain = float(found.sum()) / total if total else 1.0
    weight = total**2 / (1 + float(np.square(found - plain * foretold).sum()))
    precision = weight + LEEWAY_OF_A_SCALE**-2
    value, margin = 1 + (plain - 1) * weight / precision, Z / precision**0.5
    return Estimate(*(max(0.0, each) for each in (value, value - margin, value + margin)))


class Band(NamedTuple):
    """The turns with about the same forecast."""

    turns: int
    forecast: float
    won: Estimate


def bands_of(chances: Numbers, fights: Numbers, won: Numbers) -> list[Band]:
    """Each has a value for each turn. One fight's turns share a result, so they count as one."""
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
