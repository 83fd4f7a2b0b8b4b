"""A player's skill: that at which the learner would most likely have made their moves.

At any skill, a move's chance falls off exponentially with the worth that it gives up. So the
likeliest skill is the one that would give up as much as the player did, in the same positions.
A bot's trainings are not the judge's, and even at skill 1 it seems to give up a little. So what a
skill would give up is found by having each training choose, and the others judge.
"""

from collections.abc import Sequence
from math import pi, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from braziers.advice.ratings import Ratings
from braziers.bots.learner.network import SQUARINGS
from braziers.bots.learner.policy import temperature_at
from braziers.sim.job import TRAININGS
from braziers.stats.estimate import Estimate, Z, student
from braziers.stats.learning import allowing

Reals: TypeAlias = NDArray[np.floating[Any]]
ANGLES = np.linspace(0, pi / 2, 25)
"""A skill is the square of an angle's sine. What is given up is nearly straight in the angle."""
COLDEST = 1e-7
TEMPERATURES = np.array([max(COLDEST, temperature_at(np.sin(each) ** 2)) for each in ANGLES])
MOST_REGRET = 2.0
"""From a sure win to a sure loss. A move that the learner is barred from gives up no more."""
NEVER = 40
"""A move whose chance has fallen by this power of e is never made."""
FEWEST_CHOICES = 15
"""A player with fewer is left out of the group's skill, unless all have."""


class Evidence(NamedTuple):
    """One fight's choices. The first axis of each array is the skill."""

    excess: Reals
    """For each choice, what it gave up beyond what that skill would."""
    by_training: Reals
    """The sum of those, with each training as the one that chooses."""
    variance: Reals
    """Of that sum, if the player had that skill."""


def evidence_of(ratings: Ratings, moves: Sequence[int]) -> Evidence:
    starts, positions = ratings.starts, ratings.positions
    sizes = np.bincount(positions)
    steepness = sizes.astype(np.float32)[positions]
    regrets = np.minimum(ratings.regrets(), MOST_REGRET).T * steepness
    by_others = (regrets.sum(axis=0) - regrets) / (TRAININGS - 1)
    powers = np.minimum(regrets / TEMPERATURES.astype(np.float32)[:, None, None], NEVER)
    chances = np.exp(2**SQUARINGS * np.log1p(-powers / 2**SQUARINGS))
    chances /= np.add.reduceat(chances, starts, axis=2)[..., positions]
    expected = np.add.reduceat(chances * by_others, starts, axis=2)
    excess = by_others[:, ratings.rows_of(moves)] - expected
    surprises = by_others - expected.mean(axis=1, keepdims=True)[..., positions]
    variance = (chances * surprises**2).mean(axis=1).sum(axis=1)
    return Evidence(excess.mean(axis=1)[:, sizes > 1], excess.sum(axis=2), variance)


def angle_where(curve: Reals, level: float) -> float:
    return float(np.interp(level, np.maximum.accumulate(curve), ANGLES))


def at_angle(values: Reals, angle: float) -> Reals:
    place = angle / ANGLES[1]
    below = min(int(place), len(ANGLES) - 2)
    between: Reals = values[below] + (place - below) * (values[below + 1] - values[below])
    return between


def skill_at(angle: float) -> float:
    return float(np.sin(angle) ** 2)


def choices_in(fights: Sequence[Evidence]) -> int:
    return sum(each.excess.shape[1] for each in fights)


def skill_of(fights: Sequence[Evidence]) -> Estimate | None:
    """The interval holds each skill that the moves do not rule out. None without a choice.

    People are less steady than the bot. It is widened as far as their choices, or their fights,
    vary more than the bot's would, and for the luck of training.
    """
    if not choices_in(fights):
        return None
    by_choice = np.hstack([each.excess for each in fights]).astype(np.float64)
    by_fight = np.column_stack([each.excess.sum(axis=1) for each in fights])
    excess, variance = by_choice.sum(axis=1), np.sum([each.variance for each in fights], axis=0)
    if excess[-1] - excess[0] <= COLDEST:
        return Estimate(1 / 2, 0.0, 1.0)
    angle = angle_where(excess, 0)
    spreads = [
        len(parts) * parts.var(ddof=1)
        for parts in (at_angle(by_choice, angle), at_angle(by_fight, angle))
        if len(parts) > 1
    ]
    unexplained = max([0, *(each - at_angle(variance, angle) for each in spreads)])
    scores = (excess - at_angle(excess, angle)) / np.sqrt(variance + unexplained + COLDEST)
    low, high = min(angle, angle_where(scores, -Z)), max(angle, angle_where(scores, Z))
    by_training = np.sum([each.by_training for each in fights], axis=0).T
    skills = [skill_at(angle_where(each, 0)) for each in by_training]
    # The player's trainings are as few as the judge's, which doubles the variance.
    luck = student(TRAININGS - 1) * stdev(skills) * sqrt(2 / TRAININGS)
    return allowing(Estimate(*map(skill_at, (angle, low, high))), luck, 0, 1)


def group_skill(players: Sequence[Sequence[Evidence]]) -> Estimate | None:
    """The mean of these players' own. They have one judge, so their errors may not cancel."""
    seen = [each for each in players if choices_in(each) >= FEWEST_CHOICES] or players
    skills = list(filter(None, map(skill_of, seen)))
    return Estimate(*map(fmean, zip(*skills, strict=True))) if skills else None
