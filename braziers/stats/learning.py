"""The luck of training, and whether a learning curve has levelled off."""

from collections.abc import Sequence
from math import hypot, inf, sqrt
from statistics import variance

from braziers.stats.estimate import Estimate, Z, rough, share, student

NOTABLE_RISE = 0.01
HARDLY_EVER = 0.01


def luck_of_training(estimate: Estimate, by_training: Sequence[float]) -> float:
    """The margin to add for how much more the trainings differ than their fights' luck explains."""
    if len(by_training) < 2:
        return 0.0
    excess = variance(by_training) / len(by_training) - (estimate.margin / Z) ** 2
    return student(len(by_training) - 1) * sqrt(max(0.0, excess))


def allowing(estimate: Estimate, luck: float, least: float = -inf, most: float = inf) -> Estimate:
    """With a further margin, which is independent of its own. An endless one makes it rough."""
    if luck == inf:
        return rough(estimate.value)
    if not luck:
        return estimate
    value, low, high = estimate
    return Estimate(
        value,
        max(least, value - hypot(value - low, luck)),
        min(most, value + hypot(high - value, luck)),
    )


def is_barren(curve: Sequence[Sequence[int]]) -> bool:
    """Whether the last third of the stages had next to no wins to learn from."""
    late = curve[-(len(curve) // 3) :]
    return sum(wins for _, wins in late) < HARDLY_EVER * sum(fights for fights, _ in late)


def is_rising(curve: Sequence[Sequence[int]]) -> bool:
    """Of each stage's fights and wins: whether the last third is surely above the third before."""
    third = len(curve) // 3
    parts = [
        [*map(sum, zip(*part, strict=True))]
        for part in (curve[-2 * third : -third], curve[-third:])
    ]
    if not third or not all(fights for fights, _ in parts):
        return False
    before, after = (share(wins, fights) for fights, wins in parts)
    return after.value - before.value > max(NOTABLE_RISE, hypot(before.margin, after.margin))
