"""Why no design was found: a target out of reach, or targets that pull against each other.

The screen picks the designs that show it. Every figure is from playing them in full.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

from braziers.design.variables import Variable
from braziers.lab.search.screen import MISSED, Screen
from braziers.lab.search.space import Point
from braziers.lab.search.targets import Target
from braziers.stats.estimate import Estimate

HELD = 1_000
"""The weight of a target that must be kept while another comes as near as it can."""


class OutOfReach(NamedTuple):
    """A target that even the design nearest to it surely misses."""

    target: Target
    changes: Mapping[Variable, Any]
    estimate: Estimate
    is_jumped: bool
    """Designs were seen on both sides of the target."""


class TradeOff(NamedTuple):
    """The design that comes nearest to one target, and surely misses another."""

    changes: Mapping[Variable, Any]
    kept: Target
    kept_estimate: Estimate
    missed: Target
    missed_estimate: Estimate


@dataclass(frozen=True)
class Obstacle:
    targets: tuple[Target, ...] = ()
    """All the targets at fault. There are none if none is shown to be."""
    conflict: tuple[TradeOff, ...] = ()
    """If two targets pull against each other, the design that favours each."""
    out_of_reach: tuple[OutOfReach, ...] = ()
    is_joint: bool = False
    """Any two of the targets seem possible, but not all of them together."""


class Diagnosis:
    """Finds the obstacle of a search that failed. Its methods take targets by their index."""

    def __init__(self, screen: Screen, in_full: Callable[[Point], Sequence[Estimate]]) -> None:
        self.screen, self.targets, self.in_full = screen, screen.targets, in_full

    def obstacle(self) -> Obstacle:
        """The smallest set of targets that no design was seen to meet."""
        every = range(len(self.targets))
        beyond = {index: found for index in every if (found := self.out_of_reach(index))}
        out_of_reach, pairs = tuple(beyond.values()), list(combinations(every, 2))
        for pair in pairs:
            if all(index in beyond for index in pair):
                continue
            if conflict := self.conflict(*pair):
                return Obstacle(self.targets_at(sorted({*pair, *beyond})), conflict, out_of_reach)
        if beyond:
            return Obstacle(self.targets_at(list(beyond)), out_of_reach=out_of_reach)
        if self.seems_possible(*every) or not all(self.seems_possible(*pair) for pair in pairs):
            return Obstacle()
        return self.joint_obstacle() if len(every) > 2 else Obstacle()

    def out_of_reach(self, index: int) -> OutOfReach | None:
        if self.seems_possible(index):
            return None
        target, point = self.targets[index], self.nearest({index: 1})
        estimate = self.in_full(point)[index]
        if not target.is_missed(estimate):
            return None
        values = self.screen.values(list(self.screen.seen))[:, index]
        is_jumped = bool(values.min() < target.low and values.max() > target.high)
        return OutOfReach(target, self.screen.space.changes(point), estimate, is_jumped)

    def conflict(self, one: int, other: int) -> tuple[TradeOff, ...]:
        """Empty unless getting as near as possible to either target surely misses the other."""
        if self.seems_possible(one, other):
            return ()
        trade_offs = []
        for kept, missed in ((one, other), (other, one)):
            point = self.nearest({kept: HELD, missed: 1})
            estimates = self.in_full(point)
            if not self.targets[missed].is_missed(estimates[missed]):
                return ()
            trade_offs.append(
                TradeOff(
                    self.screen.space.changes(point),
                    self.targets[kept],
                    estimates[kept],
                    self.targets[missed],
                    estimates[missed],
                )
            )
        return tuple(trade_offs)

    def joint_obstacle(self) -> Obstacle:
        """Drops each target without which the rest still seem impossible."""
        together = list(range(len(self.targets)))
        for index in range(len(self.targets)):
            rest = [each for each in together if each != index]
            if not self.seems_possible(*rest):
                together = rest
        return Obstacle(self.targets_at(together), is_joint=True)

    def nearest(self, weights: Mapping[int, float], enough: float = 0) -> Point:
        every = [weights.get(index, 0) for index in range(len(self.targets))]
        return self.screen.best(every, enough=enough) or self.screen.space.home

    def seems_possible(self, *indexes: int) -> bool:
        point = self.nearest(dict.fromkeys(indexes, 1), enough=MISSED)
        return not self.screen.misses(point)[list(indexes)].any()

    def targets_at(self, indexes: Sequence[int]) -> tuple[Target, ...]:
        return tuple(self.targets[index] for index in indexes)
