"""A forecast of one measure for any design, from the designs that have been played.

It is a Gaussian process. The truth is taken to be the screen plus a small correction, which the
designs that were both screened and played in full reveal.
"""

from enum import IntEnum
from itertools import product
from typing import NamedTuple

import numpy as np

from braziers.lab.search.space import Points, Reals

LENGTH_SCALES = (0.7, 0.2, 0.05)
"""How far, as a share of a setting's range, one design says much about another."""
ROUGHNESSES = (0.002, 0.03, 0.3)
"""How much of a measure's variance may come in sharp steps."""
BEND = 0.3
"""How much of the variance departs smoothly from a straight line."""
CORRECTION = 0.03
"""The variance of the correction, against that of the measure."""
SHARED_LUCK = 0.5
"""The part of an estimate's variance that it shares with others on the same dice."""
EDGE = 0.01
"""Keeps a share of 0 or 1 at a finite distance."""
LEAST_NOISE, MOST_NOISE = 1e-5, 10


class Fidelity(IntEnum):
    """How thoroughly a design was played: screened with few fights or many, or played in full."""

    LOW = 0
    MEDIUM = 1
    FULL = 2


class Kernel(NamedTuple):
    """The covariance function: a linear term, a squared exponential, and an exponential."""

    length_scale: float
    roughness: float

    def covariance(self, products: Reals, distances: Reals) -> Reals:
        bend = BEND * np.exp(-((distances / self.length_scale) ** 2) / 2)
        return np.asarray(1 + products + bend + self.roughness * np.exp(-distances))


def geometry(these: Reals, those: Reals) -> tuple[Reals, Reals]:
    """The inner product and the distance of each pair."""
    products = np.einsum("ik,jk->ij", these, those)
    lengths = (these**2).sum(axis=1)[:, None] + (those**2).sum(axis=1)
    return products, np.sqrt(np.maximum(0, lengths - 2 * products))


def transformed(values: Reals, is_share: bool) -> Reals:
    """On a logit or logarithmic scale, where the effects of several changes roughly add up."""
    if is_share:
        return np.log((values + EDGE) / (1 - values + EDGE))
    return np.arcsinh(values)


def untransformed(values: Reals, is_share: bool) -> Reals:
    if is_share:
        return np.asarray((1 + 2 * EDGE) * (1 + np.tanh(values / 2)) / 2 - EDGE).clip(0, 1)
    return np.sinh(np.clip(values, 0, 50))


class Forecast:
    def __init__(self, played: Reals, fidelities: Points, estimates: Reals, is_share: bool) -> None:
        """For each design played: its coordinates, its `Fidelity`, and its value, low and high."""
        self._played, self._is_share = played, is_share
        self._is_in_full = (fidelities == Fidelity.FULL).astype(float)
        values, low, high = transformed(estimates, is_share).T
        self._middle, self._spread = values.mean(), values.std() or 1
        values = (values - self._middle) / self._spread
        errors = np.clip((high - low) / 4 / self._spread, LEAST_NOISE, MOST_NOISE)
        on_same_dice = fidelities[:, None] == fidelities
        noise = SHARED_LUCK * on_same_dice * np.outer(errors, errors)
        noise += (1 - SHARED_LUCK) * np.diag(errors**2)
        corrected = 1 + CORRECTION * np.outer(self._is_in_full, self._is_in_full)
        among = geometry(played, played)

        def covariance(kernel: Kernel) -> Reals:
            return np.asarray(kernel.covariance(*among) * corrected + noise)

        def deviance(kernel: Kernel) -> float:
            """Twice the negative log likelihood, rounded since machines differ in the last bits."""
            matrix = covariance(kernel)
            misfit = values @ np.linalg.solve(matrix, values)
            return round(float(misfit + np.linalg.slogdet(matrix)[1]), 4)

        self._kernel = min(
            (Kernel(*each) for each in product(LENGTH_SCALES, ROUGHNESSES)), key=deviance
        )
        self._inverse = np.linalg.inv(covariance(self._kernel))
        self._weights = self._inverse @ values

    def at(self, designs: Reals) -> Reals:
        """For each design: the forecast, and the forecast one standard deviation either way."""
        across = self._kernel.covariance(*geometry(designs, self._played))
        means = across * (1 + CORRECTION * self._is_in_full) @ self._weights
        prior = self._kernel.covariance((designs**2).sum(axis=1), np.zeros(1))
        deviation = np.sqrt(np.maximum(0, prior - ((across @ self._inverse) * across).sum(axis=1)))
        ends = np.column_stack([means, means - deviation, means + deviation])
        return untransformed(self._middle + self._spread * ends, self._is_share)
