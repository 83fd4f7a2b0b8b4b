"""Intervals for people's fights. The player is the unit: ten fights by one are not ten people.

Each player counts equally, and an interval is for the mean of all people like them.
"""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean
from typing import TypeAlias

from braziers.stats.estimate import Estimate, Z, student

ByPlayer: TypeAlias = Sequence[Sequence[float]]
"""Each player's values. Everyone has at least one."""


def variance(values: Sequence[float]) -> float:
    """It is 0 for one value."""
    mean = fmean(values)
    return sum((each - mean) ** 2 for each in values) / max(1, len(values) - 1)


def wilson(value: float, size: float, z: float = Z) -> Estimate:
    """Wilson's interval for a mean of values from 0 to 1, at an effective sample size."""
    middle = (value * size + z * z / 2) / (size + z * z)
    margin = z * sqrt(max(0.0, value * (1 - value)) * size + z * z / 4) / (size + z * z)
    low, high = max(0.0, middle - margin), min(1.0, middle + margin)
    return Estimate(value, min(value, low), max(value, high))


def own_noise(values: ByPlayer) -> float:
    """The variance of a player's mean that comes of their having played so few fights."""
    freedom = sum(len(each) - 1 for each in values)
    within = sum(variance(each) * (len(each) - 1) for each in values) / max(1, freedom)
    return within * fmean(1 / len(each) for each in values)


def bounded_mean(
    values: ByPlayer, least: float, most: float, shared: float = 0, z: float = Z
) -> Estimate:
    """Wilson's interval, at the players' effective sample size.

    A few players say little of how much people differ. So one more is assumed, who differs as
    much as the bounds allow. `shared` is the part of one fight's variance that stays in the mean
    because players had the same dice.
    """
    span, players = most - least, len(values)
    means = [(fmean(each) - least) / span for each in values]
    value = fmean(means)
    widest = value * (1 - value)
    if players > 1 and widest > 0:
        seen = min(1.0, max(variance(means), own_noise(values) / span**2) / widest)
    else:
        seen = fmean(1 / len(each) for each in values)
    spread = ((players - 1) * seen + 1) / players
    size = 1 / min(1.0, spread / players + shared)
    return Estimate(*(least + span * each for each in wilson(value, size, z)))


def open_mean(values: ByPlayer, common: float = 0, z: float = Z, grain: float = 1) -> Estimate:
    """Student's interval over the players' means. One player gives no interval.

    Players who happen to agree are taken to differ by half a `grain`. `common` is any variance
    that more players would not lessen.
    """
    means, players = [fmean(each) for each in values], len(values)
    value = fmean(means)
    if players < 2:
        return Estimate(value, -inf, inf)
    spread = max(variance(means), own_noise(values), grain**2 / 4)
    # Student's t at any level, from how far its 97.5% point is beyond the normal's.
    reach = z * (student(players - 1) / Z) ** ((z * z + 1) / (Z * Z + 1))
    margin = reach * sqrt(spread / players + common)
    return Estimate(value, value - margin, value + margin)


def same_dice(seeds: Sequence[Sequence[int]]) -> float:
    """The chance that two fights share a seed, picking a player and then a fight for each."""
    weights: dict[int, list[float]] = {}
    for own in seeds:
        for seed in dict.fromkeys(own):
            weights.setdefault(seed, []).append(own.count(seed) / len(own) / len(seeds))
    return sum(sum(each) ** 2 - sum(part**2 for part in each) for each in weights.values())
