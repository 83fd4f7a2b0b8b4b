"""The screen: quick estimates of many designs, and the best of them for some of the targets."""

from collections.abc import Callable, Sequence
from math import inf, log1p
from typing import Any

import numpy as np

from braziers.lab.balance.exploring import explore
from braziers.lab.balance.forecast import forecast, squared_distances
from braziers.lab.balance.levers import Levers, Point, Points, Reals
from braziers.lab.balance.targets import Target
from braziers.stats.estimate import Estimate

Play = Callable[[Point, bool], Sequence[Estimate] | None]
"""Each target's estimate, from many fights or from few. None if the design is unplayable."""

MISSED = 100
"""Added to the score of a design that misses a target, which puts it after all that don't."""
GAIN = 0.005
"""A score must promise to be this much lower to be worth playing for."""
GUESSES = 2_500
"""The designs drawn at random for each forecast, and again those drawn near the best."""
LEADERS, REMEMBERED = 8, 96
"""Of the best designs played: those that guesses start from, and those that a forecast reads."""
DOUBT = 4
"""The tolerances by which a forecast may be out, a whole range away from any design played."""
NEARBY = 0.01
"""Squared distance within which a confirmation says all that it can of the screen's bias."""


def tries_for(levers: Levers) -> int:
    return 12 + 12 * len(levers.each)


def steps_for(levers: Levers) -> int:
    return 8 + 2 * len(levers.each)


class Search:
    """`weights` says how much each target counts, and a target of weight 0 is ignored."""

    def __init__(self, levers: Levers, targets: Sequence[Target], play: Play, seed: int) -> None:
        self.levers, self.targets, self._play, self._seed = levers, targets, play, seed
        self.seen: dict[Point, Reals] = {}
        """For each design, the value, low and high of each target's measure."""
        self.studied: list[Point] = []
        """Those that have had many fights."""
        self.confirmed: dict[Point, Reals] = {}
        self._unplayable: set[Point] = set()
        self._random = np.random.default_rng(seed)
        self._ranges = np.array([(each.low, each.high) for each in targets]).T
        self._cores = np.array([each.core for each in targets]).T
        self._tolerances = np.array([each.tolerance for each in targets])
        self._tops = np.array([1 if each.measure.is_share else inf for each in targets])

    def misses(self, values: Reals) -> Reals:
        """How far each value lies outside its target, in tolerances."""
        return np.asarray(np.abs(values - np.clip(values, *self._ranges)) / self._tolerances)

    def values(self, points: Sequence[Point]) -> Reals:
        """The best estimates that there are of designs that have been played."""
        screened = np.array([self.seen[point][:, 0] for point in points])
        values = np.clip(screened + self._bias(np.array(points)), 0, self._tops)
        return np.array([self.confirmed.get(*pair) for pair in zip(points, values, strict=True)])

    def confirm(self, point: Point, estimates: Sequence[Estimate]) -> None:
        """Take what fresh fights and training found. It corrects the screen of designs nearby."""
        self._look(point, thorough=True)
        self.confirmed[point] = np.array([each.value for each in estimates])

    def explore(self) -> None:
        weights = np.ones(len(self.targets))

        def loss(point: Point) -> float:
            self._race(point, weights, self._leader(weights, ())[1])
            if point not in self.seen:
                return MISSED
            cost = self._costs(np.array([point]))[0]
            return float(log1p(self.misses(self.values([point])).sum()) + cost / 10)

        explore(self.levers, loss, tries_for(self.levers), self._seed)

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
            self._race(point, counted, inf if point in self.seen else bar)
        return self._leader(counted, offered)[0]

    def _look(self, point: Point, thorough: bool) -> None:
        if point in self._unplayable or point in (self.studied if thorough else self.seen):
            return
        estimates = self._play(point, thorough)
        if estimates is None:
            self._unplayable.add(point)
            return
        self.seen[point] = np.clip(estimates, 0, self._tops[:, None])
        self.studied += [point] * thorough

    def _race(self, point: Point, weights: Reals, bar: float) -> None:
        """A few fights, and then many if its intervals leave it a chance to beat the bar."""
        self._look(point, thorough=False)
        if point in self.seen:
            _, low, high = self.seen[point].T + self._bias(np.array([point]))
            kindest = np.clip(self._cores.mean(axis=0), low, high)
            if self._scores(np.array([point]), kindest[None], weights)[0] < bar:
                self._look(point, thorough=True)

    def _bias(self, points: Points) -> Reals:
        """What to add to the screen: the gaps at confirmed designs, the nearest counting most."""
        if not self.confirmed:
            return np.zeros((len(points), len(self.targets)))
        gaps = [values - self.seen[point][:, 0] for point, values in self.confirmed.items()]
        readings = map(self.levers.readings, (points, np.array(list(self.confirmed))))
        nearness = 1 / (squared_distances(*readings) + NEARBY)
        return np.asarray(nearness @ gaps / (nearness.sum(axis=1, keepdims=True) + 2))

    def _costs(self, points: Points, risks: Any = 0) -> Reals:
        """Fewer changes always cost less. Among as many, smaller and safer ones do."""
        size = self.levers.size(points) + risks
        return np.asarray(self.levers.count(points) + size / (1 + size))

    def _scores(self, points: Points, values: Reals, weights: Reals, doubts: Any = 0) -> Reals:
        miss = (np.maximum(0, self.misses(values) - doubts) * weights).sum(axis=1)
        margins = np.abs(self._cores - self._ranges).max(axis=0) + 1e-9
        edges = np.minimum(2, np.abs(values - np.clip(values, *self._cores)) / margins)
        costs = self._costs(points, (edges * (weights > 0)).sum(axis=1) / 3)
        return np.where(miss > 0, MISSED + miss + costs / 20, costs)

    def _allowed(self, points: Points, offered: Sequence[Point] | None) -> Any:
        allowed = np.ones(len(points), bool)
        for point in () if offered is None else self.confirmed:
            allowed &= (points != point).any(axis=1)
        for point in offered or ():
            allowed &= self.levers.differ_in_kind(points, point)
        return allowed

    def _leader(
        self, weights: Reals, offered: Sequence[Point] | None
    ) -> tuple[Point | None, float]:
        if not self.studied:
            return None, inf
        points = np.array(self.studied)
        scores = self._scores(points, self.values(self.studied), weights)
        scores[~self._allowed(points, offered)] = inf
        return self.studied[scores.argmin()] if scores.min() < inf else None, scores.min()

    def _most_promising(
        self, weights: Reals, offered: Sequence[Point] | None, bar: float
    ) -> Point | None:
        """Of the designs not yet studied, the best by the forecast, if it may beat the bar."""
        levers, seen = self.levers, list(self.seen)
        order = self._scores(np.array(seen), self.values(seen), weights).argsort(kind="stable")
        known = np.array(seen)[order[:REMEMBERED]]
        starts = known[self._random.integers(min(LEADERS, len(known)), size=GUESSES)]
        drawn = levers.at_random(GUESSES, self._random), levers.near(starts, self._random)
        points = np.unique(np.concatenate(drawn), axis=0)
        points = points[self._allowed(points, offered)]
        played, readings = levers.readings(known), levers.readings(points)
        estimates = np.array([self.seen[seen[at]] for at in order[:REMEMBERED]])
        shares = [each.measure.is_share for each in self.targets]
        values = forecast(played, estimates, shares, readings) + self._bias(points)
        doubts = DOUBT * np.sqrt(squared_distances(readings, played).min(axis=1, keepdims=True))
        scores = self._scores(points, values, weights, doubts)
        done = {*self.studied, *self._unplayable}
        for at in scores.argsort(kind="stable")[: (scores < bar - GAIN).sum()]:
            if (point := tuple(points[at].tolist())) not in done:
                return point
        return None
