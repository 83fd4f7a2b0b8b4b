"""The screen: quick estimates of many designs, and the best of them for some of the targets."""

from collections.abc import Callable, Sequence
from math import inf

import numpy as np
from numpy.typing import NDArray

from braziers.lab.search.forecast import Depth, Forecast
from braziers.lab.search.levers import Levers, Point, Points, Reals
from braziers.lab.search.targets import MOST_MEAN, Target
from braziers.stats.estimate import Estimate

Play = Callable[[Point, Depth], Sequence[Estimate] | None]
"""Each target's estimate. None if the design is unplayable."""

MISSED = 100
"""Added to the score of a design that misses a target, which puts it after all that don't."""
CENTRING = 3
"""What it costs to be at the edge of a target, against a size of change. See `Levers.size`."""
GAIN = 0.001
"""A score must promise to be this much lower to be worth playing for."""
GUESSES = 2_000
"""The designs drawn at random for each forecast, and again those drawn near the best."""
LEADERS = 8
"""The best designs so far, which guesses start from."""
PLACES = 6
"""Forecasts are rounded, since machines differ in their last bits."""
SEEDS = 2**32


def steps_for(levers: Levers) -> int:
    return 10 + 6 * len(levers.each)


class Screen:
    """`weights` says how much each target counts, and a target of weight 0 is ignored."""

    def __init__(self, levers: Levers, targets: Sequence[Target], play: Play, seed: int) -> None:
        self.levers, self.targets, self._play = levers, targets, play
        self.seen: dict[Point, Reals] = {}
        """For each screened design, the value, low and high of each target's measure."""
        self.studied: list[Point] = []
        """Those that have had many fights."""
        self.confirmed: dict[Point, Reals] = {}
        """The same, for designs that have been played in full."""
        self._unplayable: set[Point] = set()
        self._forecasts: list[Forecast] = []
        self._is_hopeful = True
        # NumPy promises that this generator, unlike its newer one, draws alike in every version.
        self._random = np.random.RandomState(seed % SEEDS)
        self._ranges = np.array([(each.low, each.high) for each in targets]).T
        self._cores = np.array([each.core for each in targets]).T
        self._aims = np.array([each.aim for each in targets]).T
        self._reaches = np.array([each.reach for each in targets])
        self._tolerances = np.array([each.tolerance for each in targets])
        self._tops = np.array([[1 if each.measure.is_share else MOST_MEAN] for each in targets])

    def explore(self) -> None:
        """Take a first glance at designs from all over the ranges."""
        for point in self.levers.spread_out():
            self._look(point, Depth.GLANCE)

    def confirm(self, point: Point, estimates: Sequence[Estimate]) -> None:
        """Take what a design gave in full. It corrects the screen of the designs near it."""
        self._look(point, Depth.STUDY)
        self.confirmed[point], self._forecasts = np.clip(estimates, 0, self._tops), []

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
        """For all the targets. The lowest is the best."""
        weights = np.ones(len(self.targets))
        return float(self._scores(np.array([point]), self.values([point]), weights)[0])

    def best(
        self, weights: Sequence[float], offered: Sequence[Point] | None = None, enough: float = 0
    ) -> Point | None:
        """Close in on the design of lowest score, or on any whose score is under `enough`.

        Given the `offered` designs, it is one of another kind, and has not been confirmed before.
        """
        counted = np.array(weights, float)
        for _ in range(steps_for(self.levers)):
            bar = self._leader(counted, offered)[1]
            if bar < enough or not (point := self._most_promising(counted, offered, bar)):
                break
            self._look(point, Depth.GLANCE)
            if point in self.seen and self._hopes(np.array([point]), counted)[0] < bar - GAIN:
                self._look(point, Depth.STUDY)
        return self._leader(counted, offered)[0]

    def _look(self, point: Point, depth: Depth) -> None:
        done = self.studied if depth is Depth.STUDY else self.seen
        if point in done or point in self._unplayable:
            return
        estimates = self._play(point, depth)
        if estimates is None:
            self._unplayable.add(point)
            return
        self.seen[point], self._forecasts = np.clip(estimates, 0, self._tops), []
        if depth is Depth.STUDY:
            self.studied.append(point)

    def _forecast(self, points: Points) -> Reals:
        """By design and target, what `Forecast.at` gives."""
        if not self._forecasts:
            played = self.levers.readings(np.array([*self.seen, *self.confirmed]))
            depths = [Depth.STUDY if each in self.studied else Depth.GLANCE for each in self.seen]
            depths += [Depth.IN_FULL] * len(self.confirmed)
            estimates = np.array([*self.seen.values(), *self.confirmed.values()])
            self._forecasts = [
                Forecast(played, np.array(depths), estimates[:, at], target.measure.is_share)
                for at, target in enumerate(self.targets)
            ]
        readings = self.levers.readings(points)
        forecasts: Reals = np.stack([each.at(readings) for each in self._forecasts], axis=1)
        return np.asarray(forecasts.round(PLACES))

    def _scores(self, points: Points, values: Reals, weights: Reals) -> Reals:
        """Fewer changes always score lower. Among as many, so do the more central and smaller."""
        miss = (outside(values, self._cores) / self._tolerances * weights).sum(axis=1)
        off_centre = np.minimum(1, outside(values, self._aims) / self._reaches) * (weights > 0)
        size = self.levers.size(points) + CENTRING * (off_centre**2).sum(axis=1)
        costs = self.levers.count(points) + size / (1 + size)
        return np.asarray(np.where(miss > 0, MISSED + miss + costs / 20, costs))

    def _hopes(self, points: Points, weights: Reals) -> Reals:
        """The scores if the forecast's doubts all fall out well."""
        values, low, high = np.moveaxis(self._forecast(points), -1, 0)
        return self._scores(points, np.clip(np.clip(values, *self._aims), low, high), weights)

    def _allowed(self, points: Points, offered: Sequence[Point] | None) -> NDArray[np.bool_]:
        allowed = np.ones(len(points), bool)
        for point in () if offered is None else self.confirmed:
            allowed &= (points != point).any(axis=1)
        for point in offered or ():
            allowed &= self.levers.differ_in_kind(points, point)
        return allowed

    def _leader(
        self, weights: Reals, offered: Sequence[Point] | None
    ) -> tuple[Point | None, float]:
        points = np.array(self.studied)
        scores = self._scores(points, self.values(self.studied), weights)
        scores[~self._allowed(points, offered)] = inf
        return self.studied[scores.argmin()] if scores.min() < inf else None, scores.min()

    def _most_promising(
        self, weights: Reals, offered: Sequence[Point] | None, bar: float
    ) -> Point | None:
        """Of the designs not yet studied, the one with the best hope, if it may beat the bar."""
        seen = np.array(list(self.seen))
        order = self._scores(seen, self.values(list(self.seen)), weights).argsort(kind="stable")
        starts = seen[order[self._random.randint(min(LEADERS, len(seen)), size=GUESSES)]]
        drawn = self.levers.at_random(GUESSES, self._random), self.levers.near(starts, self._random)
        points = np.unique(np.concatenate([seen, *drawn]), axis=0)
        points = points[self._allowed(points, offered)]
        hopes = self._hopes(points, weights)
        likely = self._scores(points, self._forecast(points)[..., 0], weights)
        # Every other step trusts the forecast, so that doubts far away cannot use up the search.
        self._is_hopeful = not self._is_hopeful
        done = {*self.studied, *self._unplayable}
        for scores in (hopes,) if self._is_hopeful else (likely, hopes):
            for at in scores.argsort(kind="stable")[: (scores < bar - GAIN).sum()]:
                if (point := tuple(points[at].tolist())) not in done:
                    return point
        return None


def outside(values: Reals, ranges: Reals) -> Reals:
    return np.asarray(np.abs(values - np.clip(values, *ranges)))
