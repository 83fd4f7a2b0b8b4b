"""Playing two sides on the same dice, a block of fights at a time."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from braziers.lab.measures.measure import shared_measures
from braziers.lab.trials import Trials
from braziers.sim.job import Job
from braziers.sim.run import FIRST_LOOK, PATIENCE_WITH_TRAINING, Run, play
from braziers.sim.totals import Batch
from braziers.stats.intervals import Gaps

BLOCK = 100_000
"""Fights paired at a time, so that memory need not grow with their number."""


def gaps_between(a: Run, b: Run, first: int = 0) -> dict[str, Gaps]:
    measures = shared_measures(a.design, b.design)
    return {name: measure.gaps(a, b, first) for name, measure in measures.items()}


class Pairing:
    """Both sides' fights so far."""

    def __init__(self, jobs: list[Job], keep: bool, trials: Trials) -> None:
        self.jobs, self.keep, self.trials = jobs, keep, trials
        self.fights, self.seconds = 0, [0.0, 0.0]
        self.batches: dict[int, Batch] = {}
        self.gaps: dict[str, Gaps] = {}

    def play_to(self, fights: int) -> None:
        if self.keep:
            self.jobs[0].check_room(fights, runs=2)
        while block := range(self.fights, fights)[:BLOCK]:
            a, b = self._played(block)
            for name, gaps in gaps_between(a, b, block.start).items():
                self.gaps[name] = self.gaps.get(name, Gaps()) + gaps
            self.fights = block.stop

    def _played(self, block: range) -> Iterator[Run]:
        for side, job in enumerate(self.jobs):
            batch, seconds = play(job, block, self.trials.options)
            kept = batch if self.keep else replace(batch, rows={}, scripts={})
            self.batches[side] = self.batches[side] + kept if block.start else kept
            self.seconds[side] += seconds
            yield Run(job, batch, seconds)

    def play_until(self, precision: float, most: int) -> None:
        """More fights do not lessen the luck of training, so only so many are spent on that."""
        self.play_to(min(most, FIRST_LOOK))
        while (margin := self._margin_of_the_dice()) > precision and self.fights < most:
            growth = min(4, max(1.05, (margin / precision) ** 2))
            self.play_to(min(most, ceil(growth * self.fights)))
        most = min(most, PATIENCE_WITH_TRAINING * self.fights)
        while self.gaps["win_rate"].of_shares().margin > precision and self.fights < most:
            self.play_to(min(most, ceil(1.25 * self.fights)))

    def _margin_of_the_dice(self) -> float:
        return replace(self.gaps["win_rate"], by_training=()).of_shares().margin

    def runs(self) -> tuple[Run, Run]:
        a, b = (
            Run(replace(job, table=self.keep), self.batches[side], self.seconds[side])
            for side, job in enumerate(self.jobs)
        )
        return a, b
