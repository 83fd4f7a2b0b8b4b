"""The fights of one job, and the estimates that they give. `Run` is its public face."""

from math import inf
from typing import TYPE_CHECKING

from braziers.background import in_background
from braziers.compiler.columns import CELL_BITS, LIMIT_MET
from braziers.compiler.text_columns import columns_for
from braziers.schema.position import Outcome
from braziers.sim.digests import ruleset_code
from braziers.sim.job import Job, Runner
from braziers.sim.options import RunOptions
from braziers.sim.totals import Batch
from braziers.sim.training import trained
from braziers.stats.estimate import Estimate, Z, mean, share
from braziers.stats.learning import allowing, disagree, ended_rising, is_barren, luck_of_training

if TYPE_CHECKING:
    from braziers.sim.tables import Tables


class Sample:
    def __init__(self, job: Job, batch: Batch, is_rough: bool) -> None:
        self.job, self.batch, self.columns = job, batch, columns_for(job.design)
        self.is_rough = is_rough
        self.code = {job.design.ruleset: ruleset_code(job.design.ruleset)}
        """By ruleset, the code that it was played under."""
        self.stake_scale: Estimate | None = None
        """See `lab/measures/stakes.py`. It takes further fights, so it is kept once measured."""
        self.outcomes: list[int] = batch.totals.ends[:, -len(Outcome) :].sum(axis=0).tolist()
        self.fights = sum(self.outcomes)
        self.event_limit_met = self.sums(LIMIT_MET)[0]
        self.still_learning = ended_rising(batch.curve) and not is_rough
        self.won_little_in_training = is_barren(batch.curve) and not is_rough

    @property
    def averaged(self) -> list[str]:
        """The columns that have a mean."""
        return [name for name in self.columns.names[1:] if name not in self.columns.milestones]

    @property
    def trainings_disagree(self) -> bool:
        """Below full skill they also differ by how their mistakes fall, which says nothing."""
        if self.is_rough or not self.fights or self.job.bot.skill not in (None, 1):
            return False
        return disagree(share(self.count(Outcome.WON), self.fights), self.luck(Outcome.WON))

    @property
    def tables(self) -> "Tables":
        from braziers.sim.tables import Tables  # The command line starts sooner without polars.

        return Tables(self.batch, self.job.design, self.columns)

    def sums(self, column: str) -> tuple[int, int]:
        """The sum of a column, and the sum of its squares."""
        total, high, low = self.batch.totals.moments[:, self.columns.names.index(column)].tolist()
        return total, (high << CELL_BITS) + low

    def count(self, name: str) -> int:
        """The fights with an outcome, or that reached a milestone."""
        ends = self.batch.totals.ends
        return int(ends[1:, [*self.columns.milestones, *Outcome].index(name)].sum())

    def luck(self, name: str) -> float:
        """The margin for the luck of training, in a mean, or an outcome's or milestone's share."""
        sums = self.batch.totals.by_training
        if self.is_rough:
            return inf
        if not len(sums):
            return 0.0
        fights = sums[:, : len(Outcome)].sum(axis=1)
        totals = sums[:, [*Outcome, *self.columns.names].index(name)]
        means = (totals[fights > 0] / fights[fights > 0]).tolist()
        if name in self.averaged:
            return luck_of_training(mean(*self.sums(name), self.fights), means)
        return luck_of_training(share(self.count(name), self.fights), means)

    def share(self, name: str, z: float = Z) -> Estimate:
        """The share of fights with an outcome, or that reached a milestone."""
        return allowing(share(self.count(name), self.fights, z), self.luck(name) * z / Z, 0, 1)

    def mean(self, column: str) -> Estimate:
        return allowing(mean(*self.sums(column), self.fights), self.luck(column), least=0)

    def replayed(self, index: int) -> Runner:
        """A runner that has just played one of the fights again."""
        runner = Runner(self.job, trained(self.job, RunOptions()).network)
        if self.job.is_python:
            runner.play(index, 1)
        else:
            in_background([lambda: runner.play(index, 1)], None, halt=runner.halt)
        return runner
