"""A guess at one measure of designs that have not been played in full, from those that have been.

It is a Gaussian process. The truth is taken to be the screen plus a small correction, which the
designs that were both screened and played in full reveal.
"""

from enum import IntEnum
from itertools import product
from typing import NamedTuple

import numpy as np

from braziers.lab.search.levers import Points, Reals

REACHES = (0.7, 0.2, 0.05)
"""How far, as a share of a setting's range, one design says much about another."""
KINKS = (0.002, 0.03, 0.3)
"""How much of a measure's variance may come in sharp steps."""
BEND = 0.3
"""How much of it departs smoothly from a straight line."""
CORRECTION = 0.03
"""The variance of the correction, against that of the measure."""
SHARED_LUCK = 0.5
"""The part of an estimate's variance that it shares with others on the same dice."""
EDGE = 0.01
"""Keeps a share of 0 or 1 at a finite distance."""
LEAST_NOISE, MOST_NOISE = 1e-5, 10


class Depth(IntEnum):
    """How thoroughly a design was played."""

    GLANCE = 0
    STUDY = 1
    IN_FULL = 2


class Shape(NamedTuple):
    """How a measure is supposed to vary from one design to another."""

    reach: float
    kink: float

    def covariance(self, products: Reals, distances: Reals) -> Reals:
        bend = BEND * np.exp(-((distances / self.reach) ** 2) / 2)
        return np.asarray(1 + products + bend + self.kink * np.exp(-distances))


def geometry(these: Reals, those: Reals) -> tuple[Reals, Reals]:
    """The inner product and the distance of each pair."""
    products = np.einsum("ik,jk->ij", these, those)
    lengths = (these**2).sum(axis=1)[:, None] + (those**2).sum(axis=1)
    return products, np.sqrt(np.maximum(0, lengths - 2 * products))


def straightened(values: Reals, is_share: bool) -> Reals:
    """On a scale where the effects of several changes roughly add up."""
    if is_share:
        return np.log((values + EDGE) / (1 - values + EDGE))
    return np.arcsinh(values)


def restored(values: Reals, is_share: bool) -> Reals:
    if is_share:
        return np.asarray((1 + 2 * EDGE) * (1 + np.tanh(values / 2)) / 2 - EDGE).clip(0, 1)
    return np.sinh(np.clip(values, 0, 50))


class Forecast:
    def __init__(self, played: Reals, depths: Points, estimates: Reals, is_share: bool) -> None:
        """For each design played: its coordinates, its `Depth`, and its value, low and high."""
        self._played, self._is_share = played, is_share
        self._is_in_full = (depths == Depth.IN_FULL).astype(float)
        values, low, high = straightened(estimates, is_share).T
        self._middle, self._spread = values.mean(), values.std() or 1
        values = (values - self._middle) / self._spread
        errors = np.clip((high - low) / 4 / self._spread, LEAST_NOISE, MOST_NOISE)
        on_same_dice = depths[:, None] == depths
        noise = SHARED_LUCK * on_same_dice * np.outer(errors, errors)
        noise += (1 - SHARED_LUCK) * np.diag(errors**2)
        corrected = 1 + CORRECTION * np.outer(self._is_in_full, self._is_in_full)
        among = geometry(played, played)

        def covariance(shape: Shape) -> Reals:
            return np.asarray(shape.covariance(*among) * corrected + noise)

        def surprise(shape: Shape) -> float:
            """Twice the negative log likelihood, rounded since machines differ in the last bits."""
            matrix = covariance(shape)
            misfit = values @ np.linalg.solve(matrix, values)
            return round(float(misfit + np.linalg.slogdet(matrix)[1]), 4)

        self._shape = min((Shape(*each) for each in product(REACHES, KINKS)), key=surprise)
        self._inverse = np.linalg.inv(covariance(self._shape))
        self._weights = self._inverse @ values

    def at(self, designs: Reals) -> Reals:
        """For each: the likeliest value, and how low and how high a screen might yet move it."""
        across = self._shape.covariance(*geometry(designs, self._played))
        means = across * (1 + CORRECTION * self._is_in_full) @ self._weights
        prior = self._shape.covariance((designs**2).sum(axis=1), np.zeros(1))
        doubt = np.sqrt(np.maximum(0, prior - ((across @ self._inverse) * across).sum(axis=1)))
        ends = np.column_stack([means, means - doubt, means + doubt])
        return restored(self._middle + self._spread * ends, self._is_share)
