"""A bot's fights on given seeds, with the very dice and shuffles that a person had."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from braziers.background import in_background
from braziers.bots.learner.network import Floats
from braziers.compiler.records import fill, stored_fields
from braziers.play.referee import Referee
from braziers.sim.job import Job, Runner, halt_all
from braziers.sim.options import RunOptions

SAME_IN_EVERY_DEAL = ("rules", "content", "queue")


def on_seeds(
    job: Job,
    networks: Floats,
    seeds: Sequence[int],
    plays: int,
    options: RunOptions,
) -> NDArray[np.int32]:
    """Each fight's row, by seed and then by play. Plays differ in the bot's training and luck."""
    referee, played = Referee(job.design), {}
    runners = [Runner(job, networks, referee.unopened()) for _ in seeds[: options.thread_count]]

    def work(runner: Runner, first: int) -> None:
        runner.workspace["keeps_dice"] = 1
        for at in range(first, len(seeds), len(runners)):
            if runner.halted:
                return
            opening = referee.opening(seeds[at])
            for field in stored_fields(opening):
                if field.name not in SAME_IN_EVERY_DEAL:
                    fill(runner.workspace["known"], field.name, getattr(opening, field.name))
            played[at] = runner.play(at * plays, plays)

    tasks = [partial(work, runner, at) for at, runner in enumerate(runners)]
    in_background(tasks, options.stop, halt=partial(halt_all, runners))
    return np.array([played[at] for at in range(len(seeds))])
