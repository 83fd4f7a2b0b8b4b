"""Play variants on the same dice as their base, and measure the difference."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import inf
from typing import NamedTuple, TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray

from braziers.bots.bot import Bot
from braziers.design import Design
from braziers.lab.measures.measure import WIN_RATE, paired_gaps
from braziers.lab.result import Result
from braziers.lab.trials import Trial, Trials
from braziers.lab.variants.changes import Variant
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate
from braziers.stats.intervals import widened

Success: TypeAlias = Callable[[Run], pl.Series]
"""For each fight of a run, whether it counts as a success."""


def successes(run: Run, success: Success = WIN_RATE.by_fight) -> NDArray[np.int8]:
    """1 for each fight that succeeded, and 0 for each other. By default a success is a win."""
    return success(run).to_numpy().astype(np.int8)


@dataclass(frozen=True, eq=False)
class Effect:
    """What a change does to each fight of a base run. Effects can be added and subtracted."""

    base: Run
    by_fight: NDArray[np.int8]
    """1 if the fight succeeds only with the change, -1 if only without it, and otherwise 0."""

    @classmethod
    def between(cls, base: Run, changed: Run, success: Success = WIN_RATE.by_fight) -> "Effect":
        return cls(base, successes(changed, success) - successes(base, success))

    def __add__(self, other: "Effect") -> "Effect":
        """Over the fights that both have. In a rough look, a slow bot plays fewer."""
        fights = min(len(self.by_fight), len(other.by_fight))
        return Effect(self.base, self.by_fight[:fights] + other.by_fight[:fights])

    def __sub__(self, other: "Effect") -> "Effect":
        return self + Effect(other.base, -other.by_fight)

    @property
    def flipped(self) -> float:
        """The share of fights whose result the change reverses."""
        return int(np.count_nonzero(self.by_fight)) / len(self.by_fight)

    def share(self, z: float) -> Estimate:
        """The change in the share of successes, with Tango's interval. It is not for a sum."""
        return paired_gaps(self.by_fight, [self.base]).of_shares(z)

    def mean(self, z: float, limit: float = inf) -> Estimate:
        """The same with Student's interval, which also serves for a sum of effects.

        The interval is cut off at `limit`, the largest size that the effect could have.
        """
        estimate = widened(paired_gaps(self.by_fight, [self.base]).of_means(), z)
        if self.base.is_rough:
            return estimate
        return Estimate(estimate.value, max(-limit, estimate.low), min(limit, estimate.high))


class Test(NamedTuple):
    """A variant, and the bot whose run of the base it is measured against."""

    variant: Variant
    bot: Bot


class Baseline:
    """A design as it stands, played by each of some bots. Its variants are measured against it."""

    def __init__(self, trials: Trials, design: Design, fights: Mapping[Bot, int]) -> None:
        """`fights` has the bots, and how many fights each plays."""
        self.trials, self.design, self.fights = trials, design, fights
        self.runs: dict[Bot, Run] = {}

    def trial(self, key: Bot | Test) -> Trial:
        if isinstance(key, Bot):
            return Trial(self.design, key, self.fights[key], table=True)
        variant, bot = key
        return Trial(variant.design, variant.player(bot), self.fights[bot], table=True)

    def plan(self, tests: Iterable[Test]) -> dict[Bot | Test, Trial]:
        """The base comes first, so that each test can be measured as soon as it is played."""
        keys: list[Bot | Test] = [*self.fights, *tests]
        return {key: self.trial(key) for key in keys}

    def measure(
        self,
        tests: Iterable[Test],
        take: Callable[[Test, Effect, Run], None],
        so_far: Callable[[], Result],
        later: float = 0,
    ) -> None:
        """Play the base and each test, and give `take` each test's effect on wins, and its run.

        If the wait is long, each test is taken twice, roughly at first. See `Trials.refine`.
        """

        def take_run(key: Bot | Test, run: Run) -> None:
            if isinstance(key, Bot):
                self.runs[key] = run
            else:
                take(key, Effect.between(self.runs[key.bot], run), run)

        self.trials.refine(self.plan(tests), take_run, so_far, later)
