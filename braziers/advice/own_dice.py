"""A bot's fights on given seeds, with the very dice and shuffles that a person had."""

import threading
from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from braziers.background import in_background
from braziers.bots.learner.network import Floats
from braziers.compiler.records import fill, stored_fields
from braziers.play.referee import Referee
from braziers.sim.job import Job, Runner

SAME_IN_EVERY_DEAL = ("rules", "content", "queue")


def on_seeds(
    job: Job,
    networks: Floats,
    seeds: Sequence[int],
    plays: int,
    threads: int,
    stop: threading.Event | None,
) -> NDArray[np.int32]:
    """By seed and then by play, each fight's row. Plays differ in the bot's training and slips."""
    referee, played = Referee(job.design), {}
    runners = [Runner(job, networks, referee.unopened()) for _ in seeds[:threads]]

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

    def halt() -> None:
        for runner in runners:
            runner.halt()

    in_background([partial(work, each, at) for at, each in enumerate(runners)], stop, halt=halt)
    return np.array([played[at] for at in range(len(seeds))])
