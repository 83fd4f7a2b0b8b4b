"""The luck of training, and whether a learning curve has levelled off."""

from collections.abc import Sequence
from math import hypot, inf, sqrt
from statistics import variance

from braziers.stats.estimate import Estimate, Z, rough, student

Curve = Sequence[Sequence[int]]
"""For each stage of training: its fights, its wins, and the sum of its values of their openings."""
PARTS = 1_000
"""That sum is in these parts of 1."""
STEADY_SHARE = 0.6
"""Of a training's stages, those before its learning rate begins to fall."""
LEVEL, NOTABLE_RISE = 0.005, 0.02
HARDLY_EVER = 0.01


def luck_of_training(estimate: Estimate, by_training: Sequence[float]) -> float:
    """The margin to add for the variance between trainings, beyond what the dice explain."""
    if len(by_training) < 2:
        return 0.0
    excess = variance(by_training) / len(by_training) - (estimate.margin / Z) ** 2
    return student(len(by_training) - 1) * sqrt(max(0.0, excess))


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


def is_barren(curve: Curve) -> bool:
    """Whether the last third of the stages had next to no wins to learn from."""
    late = curve[-(len(curve) // 3) :]
    return sum(stage[1] for stage in late) < HARDLY_EVER * sum(stage[0] for stage in late)


def rise(curve: Curve) -> float:
    """How much higher it valued its openings in the last third than in the third before.

    Those values follow its results with little of their noise.
    """
    third = len(curve) // 3
    parts = curve[-2 * third : -third], curve[-third:]
    fights = [sum(stage[0] for stage in part) for part in parts]
    if not third or not all(fights):
        return 0.0
    before, after = (sum(stage[2] for stage in part) / PARTS for part in parts)
    return after / fights[1] - before / fights[0]


def is_rising(curve: Curve) -> bool:
    """For stages at one learning rate."""
    return rise(curve) > LEVEL


def ended_rising(curve: Curve) -> bool:
    """For a whole training. Its play always improves a little as its learning rate falls."""
    return rise(curve[: round(STEADY_SHARE * len(curve))]) > NOTABLE_RISE
