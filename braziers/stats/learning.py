"""The luck of training, and whether a learning curve has levelled off."""

from collections.abc import Sequence
from itertools import combinations
from math import hypot, inf, sqrt
from statistics import variance

from braziers.stats.estimate import Estimate, Z, rough, student

Curve = Sequence[Sequence[int]]
"""For each stage of training: its fights, its wins, and the sum of its values of their openings."""
PARTS = 1_000
"""That sum is in these parts of 1."""
STEADY_SHARE = 0.6
"""Of a training's stages, those before its learning rate begins to fall."""
LEVEL, NOTABLE_RISE = 0.025, 0.05
HARDLY_EVER = 0.01
NOTABLE_LUCK, DICE_MARGINS = 0.05, 3
"""Trainings disagree if their luck is above this win rate, and so many times that of the dice."""


def luck_of_training(estimate: Estimate, by_training: Sequence[float]) -> float:
    """The margin to add for the variance between trainings, beyond what the dice explain."""
    if len(by_training) < 2:
        return 0.0
    excess = variance(by_training) / len(by_training) - (estimate.margin / Z) ** 2
    return student(len(by_training) - 1) * sqrt(max(0.0, excess))


def disagree(win_rate: Estimate, luck: float) -> bool:
    """Whether trainings ended far apart. `win_rate` has the interval of the dice alone."""
    return luck > max(NOTABLE_LUCK, DICE_MARGINS * win_rate.margin)


def allowing(estimate: Estimate, luck: float, least: float = -inf, most: float = inf) -> Estimate:
    """Widen an interval by an independent margin. An infinite margin makes it rough."""
    if luck == inf:
        return rough(estimate.value)
    if not luck:
        return estimate
    value, low, high = estimate
    return Estimate(
        value,
        max(float(least), value - hypot(value - low, luck)),
        min(float(most), value + hypot(high - value, luck)),
    )


def thirds(curve: Curve) -> list[Curve]:
    return [curve[len(curve) * at // 3 : len(curve) * (at + 1) // 3] for at in range(3)]


def is_barren(curve: Curve) -> bool:
    """Whether the last third of the stages had next to no wins to learn from."""
    late = thirds(curve)[-1]
    return sum(stage[1] for stage in late) < HARDLY_EVER * sum(stage[0] for stage in late)


def rise(before: Curve, after: Curve) -> float:
    """In its mean value of an opening, which follows its results with little of their noise."""
    fights = [sum(stage[0] for stage in part) for part in (before, after)]
    values = [sum(stage[2] for stage in part) / PARTS for part in (before, after)]
    return values[1] / fights[1] - values[0] / fights[0] if all(fights) else 0.0


def is_level(curve: Curve, is_early: bool) -> bool:
    """Early on a fall counts too, since it is then still finding out how hard the design is."""
    rises = [rise(before, after) for before, after in combinations(thirds(curve), 2)]
    return max(map(abs, rises) if is_early else rises) <= LEVEL


def ended_rising(curve: Curve) -> bool:
    """Of a whole training, this reads only the steady stages, since the others always rise."""
    _, middle, last = thirds(curve[: round(STEADY_SHARE * len(curve))])
    return rise(middle, last) > NOTABLE_RISE
