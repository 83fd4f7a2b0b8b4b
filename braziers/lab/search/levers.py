"""What a search may change, and how large a change is."""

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

MOST_LEVERS = 12
FIRST_LOOKS, FEWEST_STEPS = 12, 3
MULTIPLIER_STEP = 5
"""In hundredths."""
SPARED = 1 / 5
"""An offer that adds a change to another's must make one of those smaller by this much."""

Point = tuple[int, ...]
"""A design, as the place of its value in each lever."""
Points = NDArray[np.int64]
Reals = NDArray[np.float64]


class Lever:
    """One setting and the values that it may take, among which is always the design's own."""

    def __init__(self, variable: Variable, values: Sequence[Any], stored: object = None) -> None:
        """`stored` is how they were given, as a journal keeps that."""
        self.variable, self.stored = variable, stored
        values = list(dict.fromkeys([variable.current, *values]))
        self.values: list[Any] = sorted(values) if variable.is_number else values
        self.home = self.values.index(variable.current)
        places = np.arange(len(values))
        if variable.is_number:
            # A change is as large as its ratio. The offset gives a change from 0 a ratio too.
            logs = np.log(np.add(self.values, 0.5 if isinstance(variable.kind, Multiplier) else 2))
            self.moves = logs - logs[self.home]
            self.positions = (logs - logs[0]) / (logs[-1] - logs[0] or 1)
            self.readings = self.positions[:, None]
            self.ways = np.sign(places - self.home)
        else:
            self.moves = (places != self.home).astype(float)
            self.positions = (places + 0.5) / len(places)
            self.readings = np.eye(len(places)) / 2
            self.ways = places

    def nearest(self, positions: Any) -> Any:
        """The places of the values at these positions, which run from 0 to 1."""
        return np.searchsorted((self.positions[1:] + self.positions[:-1]) / 2, positions)


def lever_of(variable: Variable, given: object) -> Lever:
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
    return Lever(variable, values, stored)


def values_between(variable: Variable, low: Any, high: Any) -> list[Any]:
    every = variable.every_value()
    steps = every[::MULTIPLIER_STEP] if isinstance(variable.kind, Multiplier) else every
    return [low, high, *(value for value in steps if low < value < high)]


class Levers:
    """All the designs that a search may try. Each method takes a row for each design."""

    def __init__(self, levers: Sequence[Lever], counts_changes: bool = True) -> None:
        """Unless it `counts_changes`, leaving a setting as it is has no merit but its size of 0."""
        self.each, self.counts_changes = tuple(levers), counts_changes
        self.home: Point = tuple(lever.home for lever in levers)

    def changes(self, point: Point) -> dict[Variable, Any]:
        return {
            lever.variable: lever.values[place]
            for lever, place in zip(self.each, point, strict=True)
            if place != lever.home
        }

    def _read(self, name: str, points: Points) -> Any:
        return np.column_stack(
            [getattr(lever, name)[points[:, at]] for at, lever in enumerate(self.each)]
        )

    def readings(self, points: Points) -> Reals:
        """Coordinates in which like designs lie close, with the design itself at 0."""
        return np.asarray(
            self._read("readings", points) - self._read("readings", np.array([self.home]))
        )

    def count(self, points: Points) -> Points:
        changes = np.asarray((points != self.home).sum(axis=1))
        return changes if self.counts_changes else np.zeros_like(changes)

    def size(self, points: Points) -> Reals:
        """The sum of the logarithms of the ratios by which its numbers change."""
        return np.asarray(np.abs(self._read("moves", points)).sum(axis=1))

    def differ_in_kind(self, points: Points, other: Point) -> NDArray[np.bool_]:
        """Whether each design is worth offering beside `other`.

        It is if it leaves out or reverses one of the other's changes. It is also if it changes a
        further setting, and so needs less of one of the other's changes and no more of any.
        """
        offer = np.array([other])
        moves, theirs = np.abs(self._read("moves", points)), np.abs(self._read("moves", offer))
        turned, its = self._read("ways", points) != self._read("ways", offer), theirs[0] > 0
        kept = moves[:, its] / theirs[:, its]
        spares = (kept.max(axis=1) <= 1) & (kept.min(axis=1) <= 1 - SPARED)
        return np.asarray(turned[:, its].any(axis=1) | turned.any(axis=1) & spares)

    def spread_out(self) -> list[Point]:
        """Each setting alone, at even steps across its range. One with few values has them all."""
        points = []
        for at, lever in enumerate(self.each):
            steps = max(FEWEST_STEPS, FIRST_LOOKS // len(self.each))
            places = lever.nearest(np.linspace(0, 1, steps)).tolist()
            if len(lever.values) <= 2 * steps:
                places = range(len(lever.values))
            points += [(*self.home[:at], place, *self.home[at + 1 :]) for place in places]
        return list(dict.fromkeys(points))

    def at_random(self, count: int, random: np.random.RandomState) -> Points:
        """Most change only a few settings."""
        points = np.column_stack([lever.nearest(random.random(count)) for lever in self.each])
        changed = 1 + random.negative_binomial(2, 0.55, (count, 1))
        return np.where(random.random(points.shape).argsort(axis=1) < changed, points, self.home)

    def near(self, points: Points, random: np.random.RandomState) -> Points:
        """Each with some settings moved, by steps of all sizes, and some put back."""
        steps = random.normal(size=points.shape) * 10 ** random.uniform(-2.5, -0.3, points.shape)
        positions = self._read("positions", points) + steps
        moved = np.column_stack(
            [lever.nearest(positions[:, at]) for at, lever in enumerate(self.each)]
        )
        draws = random.random(points.shape)
        stays = np.where(points == self.home, draws < 0.8, draws < 0.1)
        return np.where(stays, self.home, moved)


def levers_of(design: Design, vary: object) -> Levers:
    example = (
        f"vary: give 1 to {MOST_LEVERS} settings, each with a range or a list of values, "
        'as in vary={"enemy_hp": (60, 120)}.'
    )
    levers: dict[Variable, Lever] = {}
    for name, given in pairs_in(vary, MOST_LEVERS, example):
        variable = variable_named(design, name)
        if variable in levers:
            raise BraziersError(f"vary: {variable.name} is given twice. Keep one.")
        levers[variable] = lever_of(variable, given)
    return Levers(list(levers.values()))
