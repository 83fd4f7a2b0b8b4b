"""A fight move by move: what each choice did to the win chance, and what luck did.

The best of many noisy estimates looks better than it is. So the expert only nominates a better
move, and fresh rollouts measure it.
"""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from braziers.advice.choices import chosen
from braziers.advice.sampling import sample
from braziers.bots.bot import Bot
from braziers.core.fight import Phase, is_over
from braziers.play.history import Step
from braziers.play.luck_words import luck_of
from braziers.play.notation import Move
from braziers.play.timeline import Timeline
from braziers.sim.options import RunOptions
from braziers.stats.estimate import Estimate, share

EFFORT = 30_000
"""Simulated moves, for each move that is measured."""
LEARNER, NOMINATOR = Bot("learner"), Bot("expert", budget=400)
FALSE_ALARM = 0.05
"""The chance that a whole review blames or credits any move for what is only sampling noise."""


class Verdict(NamedTuple):
    """One move of a review. `before.value + choice + luck` is `after.value`."""

    number: int
    """Counting from 1."""
    turn: int
    move: Move
    before: Estimate
    after: Estimate
    choice: float
    """What the move did to the win chance, against the move that the learner would have made."""
    luck: float
    """What its dice and draws then did."""
    best: Move | None
    """A move that was measurably better, if there was one."""
    cost: float
    """How much better; 0 if there was none."""


class MoveWorth(NamedTuple):
    chance: Estimate
    choice: float = 0.0
    best: Move | None = None
    cost: float = 0.0


def clear_gain(one: NDArray[np.bool_], other: NDArray[np.bool_], critical_z: float) -> float:
    """How much more often `one` wins in the same worlds; 0 unless it passes McNemar's test."""
    lead, differing = int(one.sum()) - int(other.sum()), int((one != other).sum())
    return lead / len(one) if abs(lead) - 1 > critical_z * sqrt(differing) else 0.0


def measure_move(
    timeline: Timeline, step: Step, move: Move | None, critical_z: float, options: RunOptions
) -> MoveWorth:
    """A position's win chance, and the worth of the move that was made from it."""
    referee, fight = step.referee, step.fight
    if is_over(fight):
        result = 1.0 if fight.phase == Phase.WON else 0.0
        return MoveWorth(Estimate(result, result, result))
    played = best = usual = chosen(timeline, fight, LEARNER, options)
    if move is not None:
        played, best = referee.notation.read(move), chosen(timeline, fight, NOMINATOR, options)
    distinct = list(dict.fromkeys([usual, played, best]))
    fresh = sample(timeline, fight, distinct, effort=EFFORT * len(distinct), options=options).wins
    wins = dict(zip(distinct, fresh, strict=True))
    costs = {
        each: clear_gain(wins[each], wins[played], critical_z) for each in (played, best, usual)
    }
    best = max(costs, key=costs.__getitem__)
    return MoveWorth(
        chance=share(int(wins[usual].sum()), fresh.shape[1]),
        choice=-costs[usual] if costs[usual] else 0.0,
        best=referee.notation.write(best) if costs[best] else None,
        cost=costs[best],
    )


def verdicts_on(timeline: Timeline, options: RunOptions) -> list[Verdict]:
    steps = timeline.steps
    tests = 3 * len(steps)
    critical_z = NormalDist().inv_cdf(1 - FALSE_ALARM / tests)
    verdicts = []
    after = measure_move(timeline, steps[-1], None, critical_z, options).chance
    for number in range(len(steps) - 1, 0, -1):
        last, step = steps[number - 1], steps[number]
        assert step.move is not None
        before, choice, best, cost = measure_move(timeline, last, step.move, critical_z, options)
        luck = 0.0
        if luck_of(step):
            luck = after.value - before.value - choice
        else:
            # Nothing was left to chance, so two estimates differ by the choice and by noise alone.
            value = min(1.0, max(0.0, after.value - choice))
            before = Estimate(value, min(before.low, value), max(before.high, value))
            choice = after.value - value if choice else 0.0
        verdicts.append(
            Verdict(number, last.fight.turn, step.move, before, after, choice, luck, best, cost)
        )
        after = before
    return verdicts[::-1]
