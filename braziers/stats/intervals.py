"""Intervals for differences between paired samples, alone or many at once."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest
from math import hypot, sqrt
from statistics import NormalDist
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from braziers.stats.estimate import Estimate, Z, rough, student
from braziers.stats.learning import allowing, luck_of_training

HALVINGS = 60


def z_for(comparisons: int) -> float:
    """Bonferroni's correction: this many intervals all hold together 95% of the time, or more."""
    return NormalDist().inv_cdf(1 - 0.025 / max(1, comparisons))


def widened(estimate: Estimate, z: float) -> Estimate:
    value, low, high = estimate
    return Estimate(value, value - (value - low) * z / Z, value + (high - value) * z / Z)


def is_detected(difference: Estimate) -> bool:
    return difference.low > 0 or difference.high < 0


class Direction(StrEnum):
    RISE = "rise"
    FALL = "fall"
    NONE = "no detectable difference"


def direction_of(difference: Estimate) -> Direction:
    if not is_detected(difference):
        return Direction.NONE
    return Direction.RISE if difference.low > 0 else Direction.FALL


def agree(one: Estimate, other: Estimate, widening: float) -> bool:
    """Newcombe's rule for a difference, from the sides of two intervals that face each other."""
    lower, higher = sorted((one, other))
    reach = hypot(lower.high - lower.value, higher.value - higher.low)
    return higher.value - lower.value <= widening * reach


def ratio(parts: pl.Series, wholes: pl.Series) -> Estimate:
    """A share whose interval treats the wholes as independent, but not the things within each."""
    part, whole = (each.to_numpy().astype(np.float64) for each in (parts, wholes))
    value = float(part.sum() / whole.sum())
    if len(part) < 2:
        return Estimate(value, 0.0, 1.0)
    spread = np.square(part - value * whole).sum() + Z * Z
    margin = student(len(part) - 1) * sqrt(spread) / float(whole.sum())
    return Estimate(value, max(0.0, value - margin), min(1.0, value + margin))


def highest_difference(gained: int, lost: int, pairs: int, z: float) -> float:
    """The upper end of Tango's score interval (Statistics in Medicine 17, 1998)."""
    inside, outside = (gained - lost) / pairs, 1.0
    for _ in range(HALVINGS):
        trial = (inside + outside) / 2
        linear = (2 * pairs - gained + lost) * trial - gained - lost
        root = sqrt(max(0.0, linear**2 + 8 * pairs * lost * trial * (1 - trial)))
        likeliest_lost = (root - linear) / (4 * pairs)
        variance = pairs * (2 * likeliest_lost + trial * (1 - trial))
        if (gained - lost - pairs * trial) ** 2 <= z * z * variance:
            inside = trial
        else:
            outside = trial
    return inside


def paired_share(gained: int, lost: int, pairs: int, z: float = Z) -> Estimate:
    """The change in a share, from the pairs that differ. It keeps a width when none does."""
    low, high = (
        -highest_difference(lost, gained, pairs, z),
        highest_difference(gained, lost, pairs, z),
    )
    return Estimate((gained - lost) / pairs, low, high)


@dataclass(frozen=True)
class Gaps:
    """One measure's differences between pairs, B minus A, as sums that add up."""

    pairs: int = 0
    total: float = 0
    squares: float = 0
    by_training: tuple[tuple[int, float], ...] = ()
    """The pairs and their total for each training, if a trained bot played."""
    doubt: float = 0
    """Any further margin. It is infinite if a run is rough."""

    @classmethod
    def of(cls, differences: NDArray[Any], trainings: int = 0, first: int = 0) -> "Gaps":
        """The pairs start at fight number `first`, and this many trainings took turns at them."""
        gaps = differences.astype(np.float64)
        turns = [gaps[(each - first) % trainings :: trainings] for each in range(trainings)]
        by_training = tuple((len(each), float(each.sum())) for each in turns)
        return cls(len(gaps), float(gaps.sum()), float(np.square(gaps).sum()), by_training)

    def __add__(self, other: "Gaps") -> "Gaps":
        both = zip_longest(self.by_training, other.by_training, fillvalue=(0, 0.0))
        return Gaps(
            self.pairs + other.pairs,
            self.total + other.total,
            self.squares + other.squares,
            tuple((ours[0] + theirs[0], ours[1] + theirs[1]) for ours, theirs in both),
            max(self.doubt, other.doubt),
        )

    @property
    def gained(self) -> int:
        """For a measure that is true or false: the pairs in which only B has it."""
        return int(self.squares + self.total) // 2

    @property
    def lost(self) -> int:
        return self.gained - int(self.total)

    def _luck(self, of_the_dice: Estimate) -> float:
        means = [total / pairs for pairs, total in self.by_training if pairs]
        return hypot(luck_of_training(of_the_dice, means), self.doubt)

    def of_shares(self, z: float = Z) -> Estimate:
        counts = self.gained, self.lost, self.pairs
        return allowing(paired_share(*counts, z), self._luck(paired_share(*counts)) * z / Z, -1, 1)

    def of_means(self) -> Estimate:
        """Student's interval, as if about four more pairs had differed by 1.

        Without them, pairs that happened all to agree would claim to prove an exact tie.
        """
        value = self.total / self.pairs
        if self.pairs < 2:
            return rough(value)
        spread = max(0.0, self.squares - self.total * value) + Z * Z
        margin = student(self.pairs - 1) * sqrt(spread / (self.pairs - 1) / self.pairs)
        of_the_dice = Estimate(value, value - margin, value + margin)
        return allowing(of_the_dice, self._luck(of_the_dice))
