"""The learner as the judge of people's fights, trained on each design that they played."""

import numpy as np
from numpy.typing import NDArray

from braziers.advice.own_dice import on_seeds
from braziers.advice.ratings import KERNELS
from braziers.bots.bot import Bot
from braziers.bots.learner.network import Floats
from braziers.lab.trials import Trials
from braziers.play.referee import Referee
from braziers.playtests.analysis.reading import Submissions
from braziers.sim.job import Job
from braziers.sim.loading import load_kernels
from braziers.sim.training import trained


class Judge:
    """The judge of one design."""

    def __init__(self, trials: Trials, job: Job) -> None:
        self.trials, self.job, self.referee = trials, job, Referee(job.design)
        self.options = trials.options

    def networks(self) -> Floats:
        """They are fetched each time, as they are too large to keep for every design."""
        job = self.job
        load_kernels(job.design.ruleset, [*job.kernels, *KERNELS], self.options)
        return trained(job, self.options).network

    def on_seeds(self, bot: Bot, seeds: list[int], plays: int) -> NDArray[np.int32]:
        job = Job(self.job.design, bot, self.job.seed, False)
        return on_seeds(job, self.networks(), seeds, plays, self.options)


def judges_of(submissions: Submissions, trials: Trials) -> dict[str, Judge]:
    """By the design's label."""
    return {
        label: Judge(trials, Job(design, trials.bot, trials.seed, False))
        for label, design in submissions.designs.items()
    }
