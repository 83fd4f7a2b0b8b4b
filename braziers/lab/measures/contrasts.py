"""Differences between win rates, and between those differences, over fights on the same dice."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from braziers.lab.measures.measure import paired_gaps
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate
from braziers.stats.intervals import widened

Wins: TypeAlias = NDArray[np.int8]
"""For each fight, 1 if it was won. They can be added and subtracted."""


def wins_of(run: Run) -> Wins:
    return (run.table["outcome"] == "won").to_numpy().astype(np.int8)


def contrast(gaps: Wins, z: float, like: Run) -> Estimate:
    """The mean of a sum of runs' wins, such as `b - a`, with an interval of `z` standard errors.

    `like` is one of those runs.
    """
    return widened(paired_gaps(gaps, [like]).of_means(), z)
