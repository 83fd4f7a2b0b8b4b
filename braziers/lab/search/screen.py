"""The screen: quick estimates of many designs, and the best of them for some of the targets."""

from collections.abc import Callable, Sequence
from math import inf

import numpy as np
from numpy.typing import NDArray

from braziers.lab.search.forecast import Fidelity, Forecast
from braziers.lab.search.space import Point, Points, Reals, SearchSpace
from braziers.lab.search.targets import MOST_MEAN, Target
from braziers.stats.estimate import Estimate

Play = Callable[[Point, Fidelity], Sequence[Estimate] | None]
"""Each target's estimate. None if the design is unplayable."""

MISSED = 100
"""Added to the score of a design that misses a target, which puts it after all that don't."""
CENTRING = 3
"""What it costs to be at the edge of a target, against a size of change. See `SearchSpace.size`."""
GAIN = 0.001
"""A design is played only if it may lower the best score by this much."""
GUESSES = 2_000
"""The designs drawn at random for each forecast, and again those drawn near the best."""
LEADERS = 8
"""The best designs so far, which guesses start from."""
PLACES = 6
"""Forecasts are rounded, since machines differ in their last bits."""
SEEDS = 2**32


def steps_for(space: SearchSpace) -> int:
    return 10 + 6 * len(space.dimensions)


class Screen:
    """`weights` says how much each target counts, and a target of weight 0 is ignored."""

    def __init__(
        self, space: SearchSpace, targets: Sequence[Target], play: Play, seed: int
    ) -> None:
        self.space, self.targets, self._play = space, targets, play
        self.seen: dict[Point, Reals] = {}
        """For each screened design, the value, low and high of each target's measure."""
        self.well_screened: list[Point] = []
        """The designs that were screened with many fights."""
        self.confirmed: dict[Point, Reals] = {}
        """Like `seen`, for the designs that have been played in full."""
        self._unplayable: set[Point] = set()
        self._forecasts: list[Forecast] = []
        self._explores = True
        # NumPy promises that this generator, unlike its newer one, draws alike in every version.
        self._random = np.random.RandomState(seed % SEEDS)
        self._ranges = np.array([(each.low, each.high) for each in targets]).T
        self._cores = np.array([each.core for each in targets]).T
        self._aims = np.array([each.aim for each in targets]).T
        self._reaches = np.array([each.reach for each in targets])
        self._tolerances = np.array([each.tolerance for each in targets])
        self._tops = np.array([[1 if each.measure.is_share else MOST_MEAN] for each in targets])

    def explore(self) -> None:
        """Screen designs from all over the ranges, with few fights each."""
        for point in self.space.spread_out():
            self._screen(point, Fidelity.LOW)

    def confirm(self, point: Point, estimates: Sequence[Estimate]) -> None:
        """Record a design's full results. They correct the forecast of the designs near it."""
        self._screen(point, Fidelity.MEDIUM)
        self.confirmed[point] = np.clip(estimates, 0, self._tops)
        self._forecasts = []

    def values(self, points: Sequence[Point]) -> Reals:
        """The best guess at each target's measure."""
        values = self._forecast(np.array(points))[..., 0]
        for at, point in enumerate(points):
            if point in self.confirmed:
                values[at] = self.confirmed[point][:, 0]
        return values

    def misses(self, point: Point) -> Reals:
        """How far it seems to lie outside each target, in tolerances."""
        return np.asarray(outside(self.values([point])[0], self._ranges) / self._tolerances)

    def off_centre(self, point: Point) -> float:
        """For the target that it is furthest from the middle of: 0 there, and 1 at the edge."""
        return float((outside(self.values([point])[0], self._aims) / self._reaches).max())

    def score(self, point: Point) -> float:
        """Its score against all the targets. The lowest is the best."""
        weights = np.ones(len(self.targets))
        return float(self._scores(np.array([point]), self.values([point]), weights)[0])

    def best(
        self, weights: Sequence[float], offered: Sequence[Point] | None = None, enough: float = 0
    ) -> Point | None:
        """Close in on the design of lowest score, or on any whose score is under `enough`.

        With `offered`, it must differ in kind from those, and not have been played in full.
        """
        counted = np.array(weights, float)
        for _ in range(steps_for(self.space)):
            bar = self._leader(counted, offered)[1]
            if bar < enough or not (point := self._most_promising(counted, offered, bar)):
                break
            self._screen(point, Fidelity.LOW)
            if (
                point in self.seen
                and self._optimistic_scores(np.array([point]), counted)[0] < bar - GAIN
            ):
                self._screen(point, Fidelity.MEDIUM)
        return self._leader(counted, offered)[0]

    def _screen(self, point: Point, fidelity: Fidelity) -> None:
        done = self.well_screened if fidelity is Fidelity.MEDIUM else self.seen
        if point in done or point in self._unplayable:
            return
        estimates = self._play(point, fidelity)
        if estimates is None:
            self._unplayable.add(point)
            return
        self.seen[point] = np.clip(estimates, 0, self._tops)
        self._forecasts = []
        if fidelity is Fidelity.MEDIUM:
            self.well_screened.append(point)

    def _forecast(self, points: Points) -> Reals:
        """By design and target, what `Forecast.at` gives."""
        if not self._forecasts:
            played = self.space.coordinates(np.array([*self.seen, *self.confirmed]))
            fidelities = [
                Fidelity.MEDIUM if each in self.well_screened else Fidelity.LOW
                for each in self.seen
            ]
            fidelities += [Fidelity.FULL] * len(self.confirmed)
            estimates = np.array([*self.seen.values(), *self.confirmed.values()])
            self._forecasts = [
                Forecast(played, np.array(fidelities), estimates[:, at], target.measure.is_share)
                for at, target in enumerate(self.targets)
            ]
        coordinates = self.space.coordinates(points)
        forecasts: Reals = np.stack([each.at(coordinates) for each in self._forecasts], axis=1)
        return np.asarray(forecasts.round(PLACES))

    def _scores(self, points: Points, values: Reals, weights: Reals) -> Reals:
        """Fewer changes score lower. Ties go to the smaller change and the more central values."""
        miss = (outside(values, self._cores) / self._tolerances * weights).sum(axis=1)
        off_centre = np.minimum(1, outside(values, self._aims) / self._reaches)
        off_centre[:, weights == 0] = 0
        size = self.space.size(points) + CENTRING * (off_centre**2).sum(axis=1)
        costs = self.space.count(points) + size / (1 + size)
        return np.asarray(np.where(miss > 0, MISSED + miss + costs / 20, costs))

    def _optimistic_scores(self, points: Points, weights: Reals) -> Reals:
        """The scores if each measure is as near its aim as the forecast's uncertainty allows."""
        values, low, high = np.moveaxis(self._forecast(points), -1, 0)
        return self._scores(points, np.clip(np.clip(values, *self._aims), low, high), weights)

    def _allowed(self, points: Points, offered: Sequence[Point] | None) -> NDArray[np.bool_]:
        allowed = np.ones(len(points), bool)
        if offered is None:
            return allowed
        for point in self.confirmed:
            allowed &= (points != point).any(axis=1)
        for point in offered:
            allowed &= self.space.differ_in_kind(points, point)
        return allowed

    def _leader(
        self, weights: Reals, offered: Sequence[Point] | None
    ) -> tuple[Point | None, float]:
        points = np.array(self.well_screened)
        scores = self._scores(points, self.values(self.well_screened), weights)
        scores[~self._allowed(points, offered)] = inf
        if scores.min() == inf:
            return None, inf
        return self.well_screened[scores.argmin()], scores.min()

    def _most_promising(
        self, weights: Reals, offered: Sequence[Point] | None, bar: float
    ) -> Point | None:
        """The next design to screen, or None if no other is likely to score below `bar`."""
        seen = np.array(list(self.seen))
        order = self._scores(seen, self.values(list(self.seen)), weights).argsort(kind="stable")
        starts = seen[order[self._random.randint(min(LEADERS, len(seen)), size=GUESSES)]]
        drawn = self.space.at_random(GUESSES, self._random), self.space.near(starts, self._random)
        points = np.unique(np.concatenate([seen, *drawn]), axis=0)
        points = points[self._allowed(points, offered)]
        optimistic = self._optimistic_scores(points, weights)
        likely = self._scores(points, self._forecast(points)[..., 0], weights)
        # Steps explore and exploit in turn, so that distant uncertainty cannot use up the search.
        self._explores = not self._explores
        done = {*self.well_screened, *self._unplayable}
        for scores in (optimistic,) if self._explores else (likely, optimistic):
            for at in scores.argsort(kind="stable")[: (scores < bar - GAIN).sum()]:
                if (point := tuple(points[at].tolist())) not in done:
                    return point
        return None


def outside(values: Reals, ranges: Reals) -> Reals:
    return np.asarray(np.abs(values - np.clip(values, *ranges)))
