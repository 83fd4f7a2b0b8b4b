"""The luck of training, and whether a learning curve has levelled off."""

from collections.abc import Sequence
from math import hypot, inf, sqrt
from statistics import variance

from braziers.stats.estimate import Estimate, Z, rough, share, student

NOTABLE_RISE = 0.01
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


def is_barren(curve: Sequence[Sequence[int]]) -> bool:
    """Whether the last third of the stages had next to no wins to learn from."""
    late = curve[-(len(curve) // 3) :]
    return sum(wins for _, wins in late) < HARDLY_EVER * sum(fights for fights, _ in late)


def is_rising(curve: Sequence[Sequence[int]]) -> bool:
    """Whether the last third of the stages surely won more often than the third before it.

    The curve has each stage's fights and wins.
    """
    third = len(curve) // 3
    if not third:
        return False
    rates = []
    for stages in (curve[-2 * third : -third], curve[-third:]):
        played = sum(fights for fights, _ in stages)
        if not played:
            return False
        rates.append(share(sum(wins for _, wins in stages), played))
    before, after = rates
    return after.value - before.value > max(NOTABLE_RISE, hypot(before.margin, after.margin))
