"""Why no design was found: a target out of reach, or targets that pull against each other.

The screen picks the designs that show it. Every figure is from playing them in full.
"""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from braziers.lab.search.levers import Point
from braziers.lab.search.screen import MISSED, Screen
from braziers.lab.trials import values_in_words
from braziers.stats.estimate import Estimate
from braziers.stats.wording import listed, with_interval

HELD = 1_000
"""The weight of a target that is to hold while another comes as near as it can."""


class Obstacle(NamedTuple):
    targets: tuple[int, ...]
    """The places of the targets at fault. There are none if none is shown to be."""
    sentence: str


class Inquiry:
    def __init__(self, screen: Screen, in_full: Callable[[Point], Sequence[Estimate]]) -> None:
        self.screen, self.targets, self.in_full = screen, screen.targets, in_full

    def nearest(self, weights: dict[int, float], enough: float = 0) -> Point:
        every = [weights.get(at, 0) for at in range(len(self.targets))]
        return self.screen.best(every, enough=enough) or self.screen.levers.home

    def seems_possible(self, *places: int) -> bool:
        point = self.nearest(dict.fromkeys(places, 1), enough=MISSED)
        return not self.screen.misses(point)[list(places)].any()

    def is_missed(self, point: Point, at: int) -> bool:
        return self.targets[at].is_missed(self.in_full(point)[at])

    def figure(self, point: Point, at: int) -> str:
        return with_interval(self.in_full(point)[at], self.targets[at].measure.unit)

    def place(self, point: Point) -> str:
        return values_in_words(self.screen.levers.changes(point)) or "no change"

    def out_of_reach(self, at: int) -> str:
        """Empty unless it is."""
        if self.seems_possible(at) or not self.is_missed(point := self.nearest({at: 1}), at):
            return ""
        target, values = self.targets[at], self.screen.values(list(self.screen.seen))[:, at]
        closest = (
            f"the nearest that the search came was {self.figure(point, at)}, "
            f"with {self.place(point)}"
        )
        if values.min() < target.low and values.max() > target.high:
            return f"The {target.noun} jumps past {target.span}: {closest}. Vary a finer setting."
        return (
            f"The target for the {target.noun} looks out of reach: {closest}. "
            "Widen a range, or vary another setting."
        )

    def pulling(self, one: int, other: int) -> str:
        """Empty unless getting as near as possible to either surely misses the other."""
        if self.seems_possible(one, other):
            return ""
        said = []
        for held, free in ((one, other), (other, one)):
            point = self.nearest({held: HELD, free: 1})
            if not self.is_missed(point, free):
                return ""
            said.append(
                f"With {self.place(point)}, the {self.targets[held].noun} is "
                f"{self.figure(point, held)} but the {self.targets[free].noun} is "
                f"{self.figure(point, free)}."
            )
        return (
            f"The {self.targets[one].noun} and the {self.targets[other].noun} pull against each "
            f"other. {' '.join(said)} Loosen one, or vary another setting."
        )

    def obstacle(self) -> Obstacle:
        """The smallest set of targets that no design was seen to meet."""
        places = range(len(self.targets))
        beyond = {at: said for at in places if (said := self.out_of_reach(at))}
        for pair in combinations(places, 2):
            if not beyond.keys() >= set(pair) and (said := self.pulling(*pair)):
                return Obstacle(tuple(sorted({*pair, *beyond})), " ".join([said, *beyond.values()]))
        if beyond:
            return Obstacle(tuple(beyond), " ".join(beyond.values()))
        pairs = combinations(places, 2)
        if self.seems_possible(*places) or not all(self.seems_possible(*each) for each in pairs):
            return Obstacle((), "")
        return self.all_together() if len(places) > 2 else Obstacle((), "")

    def all_together(self) -> Obstacle:
        together = list(range(len(self.targets)))
        for at in range(len(self.targets)):
            rest = [each for each in together if each != at]
            together = together if self.seems_possible(*rest) else rest
        nouns = listed([f"the {self.targets[at].noun}" for at in together])
        return Obstacle(
            tuple(together),
            f"Any two of them can be met, but {nouns} together seem to pull against each other. "
            "Loosen one, or vary another setting.",
        )
