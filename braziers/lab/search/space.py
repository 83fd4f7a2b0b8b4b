"""The search space: the settings that may change, and how large a change is."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from braziers.checks import plain
from braziers.design import Design
from braziers.design.variables import Variable, variable_named
from braziers.errors import BraziersError
from braziers.lab.search.targets import pairs_in
from braziers.lab.trials import values_for
from braziers.schema.settings import Multiplier

MOST_DIMENSIONS = 12
FIRST_LOOKS, FEWEST_STEPS = 12, 3
"""About how many designs a search screens at its start, and the fewest for each setting."""
MULTIPLIER_STEP = 5
"""In hundredths."""
SPARED = 1 / 5
"""An offer that adds a change to another's must make one of those smaller by this much."""

Point = tuple[int, ...]
"""A design, as the index of its value in each dimension."""
Points = NDArray[np.int64]
Reals = NDArray[np.float64]


class Dimension:
    """One setting and the values that it may take. They always include the design's own."""

    def __init__(self, variable: Variable, values: Sequence[Any], stored: object = None) -> None:
        """`stored` is the range or list that was given, for a journal to keep."""
        self.variable, self.stored = variable, stored
        values = list(dict.fromkeys([variable.current, *values]))
        self.values: list[Any] = sorted(values) if variable.is_number else values
        self.home = self.values.index(variable.current)
        """The index of the design's own value."""
        places = np.arange(len(values))
        # For each value: the size of the change to it, its position from 0 to 1, its coordinates
        # for the forecast, and the direction of the change.
        if variable.is_number:
            # A change is as large as its ratio. The offset gives a change from 0 a ratio too.
            logs = np.log(np.add(self.values, 0.5 if isinstance(variable.kind, Multiplier) else 2))
            self.sizes = logs - logs[self.home]
            self.positions = (logs - logs[0]) / (logs[-1] - logs[0] or 1)
            self.coordinates = self.positions[:, None]
            self.directions = np.sign(places - self.home)
        else:
            self.sizes = (places != self.home).astype(float)
            self.positions = (places + 0.5) / len(places)
            self.coordinates = np.eye(len(places)) / 2
            self.directions = places

    def nearest(self, positions: Any) -> Any:
        """The indexes of the values nearest to these positions, which run from 0 to 1."""
        return np.searchsorted((self.positions[1:] + self.positions[:-1]) / 2, positions)


def dimension_of(variable: Variable, given: object) -> Dimension:
    """Two numbers are a range, and any other list has the values to try."""
    given = plain(given)
    if variable.is_number and isinstance(given, list | tuple) and len(given) == 2:
        stored = sorted(map(variable.checked, given))
        values = values_between(variable, *stored)
    else:
        stored = values = values_for(variable, given)
        if len(values) == 2:  # Two would read as a range.
            stored = [*values, values[-1]]
    if set(values) == {variable.current}:
        raise BraziersError(f"{variable.name}: give a value other than the one that it has.")
    return Dimension(variable, values, stored)


def values_between(variable: Variable, low: Any, high: Any) -> list[Any]:
    every = variable.every_value()
    steps = every[::MULTIPLIER_STEP] if isinstance(variable.kind, Multiplier) else every
    return [low, high, *(value for value in steps if low < value < high)]


class SearchSpace:
    """All the designs that a search may try. Each method takes a row for each design."""

    def __init__(self, dimensions: Sequence[Dimension], counts_changes: bool = True) -> None:
        """If it `counts_changes`, a design that changes fewer settings always ranks higher."""
        self.dimensions, self.counts_changes = tuple(dimensions), counts_changes
        self.home: Point = tuple(dimension.home for dimension in dimensions)

    def changes(self, point: Point) -> dict[Variable, Any]:
        return {
            dimension.variable: dimension.values[place]
            for dimension, place in zip(self.dimensions, point, strict=True)
            if place != dimension.home
        }

    def _look_up(self, name: str, points: Points) -> Any:
        """For each design, its entry in every dimension's array of this name."""
        return np.column_stack(
            [
                getattr(dimension, name)[points[:, at]]
                for at, dimension in enumerate(self.dimensions)
            ]
        )

    def coordinates(self, points: Points) -> Reals:
        """Similar designs lie close together, and the unchanged design is at the origin."""
        origin = self._look_up("coordinates", np.array([self.home]))
        return np.asarray(self._look_up("coordinates", points) - origin)

    def count(self, points: Points) -> Points:
        changes = np.asarray((points != self.home).sum(axis=1))
        return changes if self.counts_changes else np.zeros_like(changes)

    def size(self, points: Points) -> Reals:
        """The sum of the logarithms of the ratios by which its numbers change."""
        return np.asarray(np.abs(self._look_up("sizes", points)).sum(axis=1))

    def differ_in_kind(self, points: Points, other: Point) -> NDArray[np.bool_]:
        """Whether each design is worth offering beside `other`.

        It is if it leaves out or reverses one of the other's changes. It is also if it changes a
        further setting, and so needs less of one of the other's changes and no more of any.
        """
        offer = np.array([other])
        sizes = np.abs(self._look_up("sizes", points))
        [offer_sizes] = np.abs(self._look_up("sizes", offer))
        in_offer = offer_sizes > 0
        differs = self._look_up("directions", points) != self._look_up("directions", offer)
        kept = sizes[:, in_offer] / offer_sizes[in_offer]
        needs_less = (kept.max(axis=1) <= 1) & (kept.min(axis=1) <= 1 - SPARED)
        return np.asarray(differs[:, in_offer].any(axis=1) | (differs.any(axis=1) & needs_less))

    def spread_out(self) -> list[Point]:
        """Designs that change one setting, at even steps. One with few values gets them all."""
        points = []
        for at, dimension in enumerate(self.dimensions):
            steps = max(FEWEST_STEPS, FIRST_LOOKS // len(self.dimensions))
            places = dimension.nearest(np.linspace(0, 1, steps)).tolist()
            if len(dimension.values) <= 2 * steps:
                places = range(len(dimension.values))
            points += [(*self.home[:at], place, *self.home[at + 1 :]) for place in places]
        return list(dict.fromkeys(points))

    def at_random(self, count: int, random: np.random.RandomState) -> Points:
        """Random designs, most of which change only a few settings."""
        points = np.column_stack(
            [dimension.nearest(random.random(count)) for dimension in self.dimensions]
        )
        changed = 1 + random.negative_binomial(2, 0.55, (count, 1))
        return np.where(random.random(points.shape).argsort(axis=1) < changed, points, self.home)

    def near(self, points: Points, random: np.random.RandomState) -> Points:
        """A neighbour of each design: some settings move by random steps, and some are reset."""
        steps = random.normal(size=points.shape) * 10 ** random.uniform(-2.5, -0.3, points.shape)
        positions = self._look_up("positions", points) + steps
        moved = np.column_stack(
            [dimension.nearest(positions[:, at]) for at, dimension in enumerate(self.dimensions)]
        )
        draws = random.random(points.shape)
        stays = np.where(points == self.home, draws < 0.8, draws < 0.1)
        return np.where(stays, self.home, moved)


def space_of(design: Design, vary: object) -> SearchSpace:
    example = (
        f"vary: give 1 to {MOST_DIMENSIONS} settings, each with a range or a list of values, "
        'as in vary={"enemy_hp": (60, 120)}.'
    )
    dimensions: dict[Variable, Dimension] = {}
    for name, given in pairs_in(vary, MOST_DIMENSIONS, example):
        variable = variable_named(design, name)
        if variable in dimensions:
            raise BraziersError(f"vary: {variable.name} is given twice. Keep one.")
        dimensions[variable] = dimension_of(variable, given)
    return SearchSpace(list(dimensions.values()))
