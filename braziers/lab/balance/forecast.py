"""A guess at the measures of designs that have not been played, from those that have."""

from collections.abc import Sequence

import numpy as np

from braziers.lab.balance.levers import Reals

REACH = 0.5
"""How far, as a share of a lever's range, one design says much about another."""
BEND, ROUGHNESS = 0.3, 0.03
"""How far a measure departs from a straight line, and from a smooth one, in its own spread."""
EDGE = 0.01
"""Keeps a share of 0 or 1 at a finite distance."""


def squared_distances(these: Reals, those: Reals) -> Reals:
    lengths = (these**2).sum(axis=1)[:, None] + (those**2).sum(axis=1)
    return np.asarray(np.maximum(0, lengths - 2 * np.einsum("ik,jk->ij", these, those)))


def likeness(these: Reals, those: Reals) -> Reals:
    bend = BEND * np.exp(-squared_distances(these, those) / (2 * REACH**2))
    return np.asarray(1 + np.einsum("ik,jk->ij", these, those) + bend)


def straightened(values: Reals, is_share: bool) -> Reals:
    """On a scale where the effects of several changes roughly add up."""
    if is_share:
        return np.log((values + EDGE) / (1 - values + EDGE))
    return np.arcsinh(values)


def restored(values: Reals, is_share: bool) -> Reals:
    if is_share:
        return np.asarray((1 + 2 * EDGE) * (1 + np.tanh(values / 2)) / 2 - EDGE).clip(0, 1)
    return np.sinh(np.clip(values, 0, 50))


def forecast(played: Reals, estimates: Reals, shares: Sequence[bool], others: Reals) -> Reals:
    """A Gaussian process for each measure, which trusts an estimate as far as its interval says.

    `played` and `others` are readings. `estimates` has a value, low and high for each played design
    and measure.
    """
    among, across, columns = likeness(played, played), likeness(others, played), []
    for at, is_share in enumerate(shares):
        values, low, high = straightened(estimates[:, at], is_share).T
        middle, spread = values.mean(), values.std() or 1
        noise = np.minimum((high - low) / 4 / spread, 10) ** 2 + ROUGHNESS**2
        weights = np.linalg.solve(among + np.diag(noise), values - middle)
        columns.append(restored(middle + np.einsum("ij,j->i", across, weights), is_share))
    return np.column_stack(columns)
