"""Differences between win rates, and between those differences, over fights on the same dice."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from braziers.sim.job import TRAININGS
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate
from braziers.stats.intervals import Gaps, widened
from braziers.stats.learning import allowing, luck_of_training

Wins: TypeAlias = NDArray[np.int8]
"""For each fight, 1 if it was won. They can be added and subtracted."""


def wins_of(run: Run) -> Wins:
    return (run.table["outcome"] == "won").to_numpy().astype(np.int8)


def contrast(gaps: Wins, z: float, is_taught: bool) -> Estimate:
    """The mean of a sum of runs' wins, such as `b - a`, with an interval of `z` standard errors.

    Trainings take turns at the fights, so the means of those turns show the luck of training.
    """
    wide = gaps.astype(np.int64)
    estimate = Gaps(len(wide), int(wide.sum()), float(wide @ wide)).of_means()
    if is_taught and len(wide) > TRAININGS:
        means = [float(wide[each::TRAININGS].mean()) for each in range(TRAININGS)]
        estimate = allowing(estimate, luck_of_training(estimate, means))
    return widened(estimate, z)
