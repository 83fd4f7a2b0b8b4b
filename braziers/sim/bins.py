"""Histogram bins: exact for small numbers, and no wider than 1 part in 32 above them."""

import numpy as np

from braziers.compiler.records import Integers

EXACT = 256
STEPS = 32
"""Bins for each doubling above EXACT."""
BINS = EXACT + 32 * STEPS


def bin_of(value: int) -> int:
    if value < EXACT:
        return value
    doublings = 0
    while value >= 2 * EXACT:
        value >>= 1
        doublings += 1
    return min(BINS - 1, EXACT + doublings * STEPS + (value - EXACT) // (EXACT // STEPS))


def bin_values(count: int) -> Integers:
    """The least value of each of the first bins."""
    bins = np.arange(count)
    doublings, step = np.divmod(np.maximum(bins - EXACT, 0), STEPS)
    return np.where(bins < EXACT, bins, (EXACT + step * (EXACT // STEPS)) << doublings)
