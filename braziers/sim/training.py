"""Training the learner on a design, from the shipped weights until its play is level.

A training depends only on the design, the bot and the seed, so keeping one changes no result.
"""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache, partial
from hashlib import sha256
from math import inf
from queue import Empty, SimpleQueue

import numpy as np

from braziers.background import in_background
from braziers.bots.bot import Bot, is_learning_bot, training_budget
from braziers.bots.learner.layout import NetworkLayout
from braziers.bots.learner.network import Floats
from braziers.bots.learner.pretrained import shipped_weights
from braziers.bots.learner.transfer import transferred
from braziers.bots.versions import BOT_VERSIONS
from braziers.compiler.kernels import kernels_for
from braziers.compiler.records import Integers
from braziers.compiler.snapshot import digest_of
from braziers.core.fight import Fight
from braziers.core.streams import Stream, random_key
from braziers.design import Design, to_data
from braziers.play.game import chosen_seed
from braziers.play.referee import Referee
from braziers.render.progress import Progress
from braziers.rulesets import ruleset_named
from braziers.sim.cluster import train_on_cluster
from braziers.sim.job import TRAININGS, Job, TrainingPlan, halt_all
from braziers.sim.kept_trainings import Training, keep, kept, shipped_training
from braziers.sim.loading import load_kernels
from braziers.sim.options import RunOptions
from braziers.sim.trainer import Learnt, Stage, Trainer
from braziers.stats.learning import STEADY_SHARE, is_level

FIGHTS = 20_000
"""The most in one training, unless the bot has a budget."""
LENGTHS = (10, 20, 40, 80)
"""In stages. A training has the first of these at which it is level, or else the last."""
BUDGETED_STAGES = 20
MOVES_A_FIGHT = 100
"""With no budget, it trains on fewer fights where they are longer than this."""
LEARNING_RATE, RANDOM_MOVES = 0.008, 1.8
GENTLE = 0.2
"""The share of both in the shortest training, lest noise undo what the shipped weights know."""
COST = 3.5
"""How long a fight takes in training, against one that the learner only plays."""
SERIES = 100
"""Seeds that end in the same two digits share their trainings."""


def run_seed(seed: int | None) -> int:
    """A seed that is picked ends in 00, so that a design is learnt only once."""
    if seed is None:
        return chosen_seed(None) // SERIES * SERIES
    return chosen_seed(seed)


@lru_cache(8)
def initial_network(design: Design) -> tuple[Floats, str]:
    """The network before training, and a digest of it and of the design, whatever its name."""
    network = NetworkLayout(Referee(design)).network(shipped_weights(design.ruleset))
    data = json.dumps(to_data(design) | {"name": ""}, sort_keys=True)
    return network, digest_of(data, sha256(network.tobytes()).digest())


def lengths_for(design: Design) -> tuple[int, ...]:
    """Under a designer's rules, a curve can lie level long before the learner finds the idea."""
    if ruleset_named(design.ruleset).own:
        return LENGTHS[-1:]
    return LENGTHS if is_familiar(design) else LENGTHS[1:]


def is_familiar(design: Design) -> bool:
    """Whether it has most of the default's cards, and no text, which can reward a new habit."""
    usual, dealt = (
        {(card.name, card.element) for card in each.cards if card.copies}
        for each in (Design(design.ruleset), design)
    )
    return 2 * len(usual & dealt) > len(usual) and not design.has_text


class Trainings:
    """A job's trainings. They keep in step, and their curves together say when they are level."""

    def __init__(self, job: Job, count: int = TRAININGS, position: Fight | None = None) -> None:
        plan, budget = job.training_plan or TrainingPlan(job.design), training_budget(job.bot)
        self.design, self.position = plan.design, position
        bot, count = Bot("learner", forbid=job.bot.forbid), count if plan.effort == 1 else 1
        seeds = (random_key(job.seed % SERIES, Stream.TRAINING, number) for number in range(count))
        self.jobs = [Job(plan.design, bot, seed, table=False) for seed in seeds]
        self.most_fights = round(plan.effort * (FIGHTS if budget is None else budget))
        self.lengths: tuple[int, ...] = (BUDGETED_STAGES,)
        if budget is None and plan.effort == 1:
            self.lengths = lengths_for(plan.design)
        self.most_moves_a_fight = MOVES_A_FIGHT if budget is None else inf
        self.initial_network, self.design_digest = initial_network(plan.design)
        self.is_usual = budget is None and not job.bot.forbid and position is None

    @property
    def key(self) -> str:
        job, snapshot = self.jobs[0], kernels_for(self.design.ruleset).snapshot
        code = [snapshot.frozen(each).digest for each in job.kernels]  # type: ignore[arg-type]
        position = Referee(job.design).describe(self.position) if self.position else None
        length = len(self.jobs), self.most_fights, self.lengths, self.most_moves_a_fight
        method = LEARNING_RATE, RANDOM_MOVES, GENTLE, BOT_VERSIONS["training"]
        return digest_of(
            code, self.design_digest, position, job.bot.forbid, job.seed, length, method
        )

    def at_hand(self) -> Training | None:
        """The result, if it takes no training."""
        ruleset, count = self.design.ruleset, len(self.jobs)
        is_default = self.design_digest == initial_network(Design(ruleset))[1]
        if self.is_usual and is_default and (shipped := shipped_training(ruleset)):
            return shipped._replace(network=shipped.network[: count * len(self.initial_network)])
        if not self.most_fights:
            return Training(np.concatenate([self.initial_network] * count))
        return kept(self.key)

    @property
    def likely_fights(self) -> int:
        """In all of them."""
        stages = LENGTHS[0] if self.lengths == LENGTHS else self.lengths[-1]
        return len(self.jobs) * self.most_fights * stages // self.lengths[-1]

    def stage(self, number: int, length: int) -> Stage:
        """Its rates are steady at first, and then fall in a straight line to 0."""
        ends = (self.most_fights * each // self.lengths[-1] for each in (number, number + 1))
        fights = range(*ends)
        share = min(1.0, (1 - (number + 0.5) / length) / (1 - STEADY_SHARE))
        share *= GENTLE if length == LENGTHS[0] else 1
        most_moves = self.most_moves_a_fight * max(1, len(fights))
        return Stage(fights, most_moves, share * LEARNING_RATE, share * RANDOM_MOVES)

    def run(self, options: RunOptions) -> Training:
        learnt = [Learnt.starting(self.initial_network)] * len(self.jobs)
        with Progress(options.progress) as progress:
            for length in self.lengths:
                learnt = self.continued(
                    learnt, round(STEADY_SHARE * length), length, options, progress
                )
                if is_level(curve_of(learnt).tolist(), is_early=length == self.lengths[0]):
                    break
            learnt = self.continued(learnt, length, length, options, progress)
        networks = np.concatenate([each.network for each in learnt])
        return Training(networks.astype(np.float16).astype(np.float32), curve_of(learnt))

    def continued(
        self, learnt: list[Learnt], until: int, length: int, options: RunOptions, bar: Progress
    ) -> list[Learnt]:
        """Up to the stage `until`, of trainings that have `length` stages in all."""
        stages = [self.stage(number, length) for number in range(len(learnt[0].curve), until)]
        before = len(learnt) * stages[0].fights.start
        total = len(learnt) * self.stage(length - 1, length).fights.stop
        if until < length:  # It may yet go on for longer.
            total = max(total, self.likely_fights)

        def show(done: int) -> None:
            bar.counted(before + done, total, "training fights", COST)

        if options.client is not None:
            return train_on_cluster(self.jobs, learnt, self.position, stages, options, show)
        trainers = [Trainer(*each, self.position) for each in zip(self.jobs, learnt, strict=True)]
        return train_on_threads(trainers, stages, options, show)


def curve_of(learnt: list[Learnt]) -> Integers:
    total: Integers = np.array([each.curve for each in learnt], np.int64).sum(axis=0)
    return total


def train_on_threads(
    trainers: list[Trainer], stages: list[Stage], options: RunOptions, show: Callable[[int], None]
) -> list[Learnt]:
    waiting: SimpleQueue[Trainer] = SimpleQueue()
    learnt: dict[Trainer, Learnt] = {}
    for trainer in trainers:
        waiting.put(trainer)

    def work() -> None:
        with suppress(Empty):
            while not (trainer := waiting.get_nowait()).runner.halted:
                learnt[trainer] = trainer.train(stages)

    def tick() -> None:
        show(sum(trainer.fights_done for trainer in trainers))

    halt = partial(halt_all, [trainer.runner for trainer in trainers])
    threads = min(options.thread_count, len(trainers))
    in_background([work] * threads, options.stop, halt=halt, tick=tick)
    tick()
    return [learnt[trainer] for trainer in trainers]


def is_trained(job: Job) -> bool:
    return not is_learning_bot(job.bot) or Trainings(job).at_hand() is not None


def training_work(jobs: Iterable[Job]) -> list[float]:
    """What each job's trainings may take, if they are not kept and no earlier job shares them."""
    seen, work = set[str](), []
    for job in jobs:
        due = None if is_trained(job) else Trainings(job)
        work.append(COST * due.likely_fights if due and due.key not in seen else 0.0)
        seen.add(due.key if due else "")
    return work


def trained(
    job: Job,
    options: RunOptions,
    count: int = TRAININGS,
    position: Fight | None = None,
) -> Training:
    """The trainings that a job's bot plays by: their networks end to end, and their curves' sum.

    With a concealed `position`, each training fight starts there and not from the deal.
    """
    if not is_learning_bot(job.bot):
        return Training()
    trainings = Trainings(job, count, position)
    if (result := trainings.at_hand()) is None:
        if options.client is None:
            load_kernels(job.design.ruleset, trainings.jobs[0].kernels, options)
        keep(trainings.key, result := trainings.run(options))
    if trainings.design == job.design:
        return result
    networks = transferred(
        np.split(result.network, len(trainings.jobs)), trainings.design, job.design
    )
    return result._replace(network=np.concatenate(networks))
