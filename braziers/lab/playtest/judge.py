"""The learner as the judge of people's fights: trained once for a ruleset, however many designs."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from braziers.bots.bot import Bot
from braziers.bots.learner.traits import Floats
from braziers.checks import bounded
from braziers.compiler.kernels import load_kernels
from braziers.lab.playtest.reading import Pile
from braziers.lab.trials import Trials
from braziers.limits import MAX_THREADS
from braziers.play.referee import Referee
from braziers.sim.advice.own_dice import on_seeds
from braziers.sim.advice.ratings import KERNELS
from braziers.sim.job import Job, Lesson
from braziers.sim.run import Run
from braziers.sim.threads import cores
from braziers.sim.training import trained

MOST_TAUGHT = 12
"""A lesson takes a ruleset's most played designs. What it teaches serves the others too."""


def lessons_for(pile: Pile) -> dict[str, Lesson]:
    """By ruleset."""
    fights, lessons = Counter(fight.design for fight in pile.fights), {}
    for ruleset in {design.ruleset for design in pile.designs.values()}:
        labels = [label for label, design in pile.designs.items() if design.ruleset == ruleset]
        most = sorted(labels, key=lambda label: -fights[label])[:MOST_TAUGHT]
        lessons[ruleset] = Lesson(tuple(pile.designs[each] for each in labels if each in most))
    return lessons


def thread_count(trials: Trials) -> int:
    threads = trials.options["threads"]
    return cores() if threads is None else bounded("threads", threads, MAX_THREADS, 1)


class Judge:
    """Of one design."""

    def __init__(self, trials: Trials, job: Job) -> None:
        self.trials, self.job, self.referee = trials, job, Referee(job.design)
        self.stop = trials.options["stop"]

    def networks(self) -> Floats:
        """They are made afresh from the lesson, as they are too large to keep for every design."""
        job, shown = self.job, self.trials.options["progress"]
        load_kernels(job.design.ruleset, [*job.kernels, *KERNELS], self.stop, shown)
        return trained(job, thread_count(self.trials), self.stop, shown).network

    def on_any_dice(self, bot: Bot, fights: int) -> Run:
        job = self.job
        return self.trials.run(job.design, bot, table=False, fights=fights, lesson=job.lesson)

    def on_seeds(self, bot: Bot, seeds: list[int], plays: int) -> NDArray[np.int32]:
        job = Job(self.job.design, bot, self.job.seed, False)
        return on_seeds(job, self.networks(), seeds, plays, thread_count(self.trials), self.stop)


def judges_of(pile: Pile, trials: Trials) -> dict[str, Judge]:
    """By the design's label."""
    lessons = lessons_for(pile)
    return {
        label: Judge(trials, Job(design, trials.bot, trials.seed, False, lessons[design.ruleset]))
        for label, design in pile.designs.items()
    }
