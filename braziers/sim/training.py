"""Training the learner on a design, by compiled self-play from the shipped weights.

A training depends only on the design, the bot and the seed, so keeping one changes no result.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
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
from braziers.compiler.columns import DECISIONS, OUTCOME, WON
from braziers.compiler.kernels import kernels_for
from braziers.compiler.snapshot import digest_of
from braziers.core.fight import Fight
from braziers.core.streams import Stream, random_key
from braziers.design import Design, to_data
from braziers.play.game import chosen_seed
from braziers.play.referee import Referee
from braziers.render.progress import Progress
from braziers.sim.job import TRAININGS, Job, Runner, TrainingPlan
from braziers.sim.kept_trainings import Training, keep, kept
from braziers.sim.loading import load_kernels
from braziers.sim.options import RunOptions

FIGHTS = 10_000
"""Of one training, unless the bot has a budget."""
MOVES_A_FIGHT = 100
"""With no budget, it trains on fewer fights where they are longer than this."""
STAGES = 20
AVERAGED_STAGES = 12
"""The result is the mean of the network after each of the last so many stages."""
LEARNING_RATE = 0.008
EXPLORATION_RATE = 0.02
FIGHTS_PER_CALL = 50
COST = 2.2
"""How long a fight takes in training, against one that the learner only plays."""
SERIES = 100
"""Seeds that end in the same two digits share their trainings."""


def run_seed(seed: int | None) -> int:
    """A seed that is picked ends in 00, so that a design is learnt only once."""
    if seed is None:
        return chosen_seed(None) // SERIES * SERIES
    return chosen_seed(seed)


class Trainer:
    """Trains one network by self-play, from the deal or from a given `position`."""

    def __init__(self, job: Job, network: Floats, position: Fight | None = None) -> None:
        self.network = network.copy()
        self.runner = Runner(job, self.network, position)

    def train(self, first: int, fights: int, learning_rate: float) -> tuple[int, int]:
        """Gives the fights won and the moves played."""
        learner = self.runner.workspace["learner"]
        learner["learning_rate"], learner["exploration_rate"] = learning_rate, EXPLORATION_RATE
        rows = self.runner.play(first, fights)
        return int((rows[:, OUTCOME] == WON).sum()), int(rows[:, DECISIONS].sum())


@lru_cache(8)
def initial_network(design: Design) -> tuple[Floats, str]:
    """The network before training, and a digest of it and of the design, whatever its name."""
    network = NetworkLayout(Referee(design)).network(shipped_weights(design.ruleset))
    data = json.dumps(to_data(design) | {"name": ""}, sort_keys=True)
    return network, digest_of(data, sha256(network.tobytes()).digest())


class TrainingTask:
    """One of a job's trainings: what decides it, how far it has got, and its result."""

    def __init__(self, job: Job, plan: TrainingPlan, number: int, position: Fight | None) -> None:
        seed = random_key(job.seed % SERIES, Stream.TRAINING, number)
        budget = training_budget(job.bot)
        self.job = Job(plan.design, Bot("learner", forbid=job.bot.forbid), seed, table=False)
        self.position = position
        self.fights = round(plan.effort * (FIGHTS if budget is None else budget))
        self.max_moves_a_fight = MOVES_A_FIGHT if budget is None else inf
        self.initial_network, digest = initial_network(plan.design)
        self.key = self._key(digest)
        self.fights_done, self.halted = 0, False
        self.trainer: Trainer | None = None
        untrained = Training(self.initial_network, np.zeros((STAGES, 2), np.int64))
        self.result = kept(self.key) if self.fights else untrained

    def _key(self, design: str) -> str:
        job, snapshot = self.job, kernels_for(self.job.design.ruleset).snapshot
        code = [snapshot.frozen(each).digest for each in job.kernels]  # type: ignore[arg-type]
        position = Referee(job.design).describe(self.position) if self.position else None
        length = self.fights, self.max_moves_a_fight, FIGHTS_PER_CALL
        method = STAGES, AVERAGED_STAGES, LEARNING_RATE, EXPLORATION_RATE, BOT_VERSIONS["training"]
        return digest_of(code, design, position, job.bot.forbid, job.seed, length, method)

    def halt(self) -> None:
        self.halted = True
        if trainer := self.trainer:
            trainer.runner.halt()

    def run(self) -> None:
        self.trainer = trainer = Trainer(self.job, self.initial_network, self.position)
        weight_total = np.zeros(self.initial_network.shape)
        curve = np.zeros((STAGES, 2), np.int64)
        fights = moves = 0
        for stage in range(STAGES):
            goal = self.fights * (stage + 1) // STAGES
            while fights < goal and moves < self.max_moves_a_fight * goal and not self.halted:
                count = min(FIGHTS_PER_CALL, goal - fights)
                wins, moves_played = trainer.train(fights, count, LEARNING_RATE)
                curve[stage] += count, wins
                fights += count
                moves += moves_played
                self.fights_done = max(self.fights_done, fights)
            self.fights_done = goal
            if stage >= STAGES - AVERAGED_STAGES:
                weight_total += trainer.network
        self.trainer = None
        if not self.halted:
            self.result = Training((weight_total / AVERAGED_STAGES).astype(np.float32), curve)
            keep(self.key, self.result)


def tasks_for(
    job: Job, count: int = TRAININGS, position: Fight | None = None
) -> list[TrainingTask]:
    if not is_learning_bot(job.bot):
        return []
    plan = job.training_plan or TrainingPlan(job.design)
    if plan.effort < 1:
        count = 1
    return [TrainingTask(job, plan, number, position) for number in range(count)]


def is_trained(job: Job) -> bool:
    return all(task.result is not None for task in tasks_for(job))


def training_work(jobs: Iterable[Job]) -> list[float]:
    """What each job's trainings will take, if they are not kept and no earlier job shares them."""
    seen, work = set[str](), []
    for job in jobs:
        due = [task for task in tasks_for(job) if task.result is None and task.key not in seen]
        seen.update(task.key for task in due)
        work.append(COST * sum(task.fights for task in due))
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
    if not (tasks := tasks_for(job, count, position)):
        return Training()
    if due := [task for task in tasks if task.result is None]:
        load_kernels(job.design.ruleset, job.kernels, options)
        run_all(due, options)
    results = [task.result for task in tasks if task.result]
    networks = [each.network for each in results]
    if job.training_plan and job.training_plan.design != job.design:
        networks = transferred(networks, job.training_plan.design, job.design)
    return Training(np.concatenate(networks), np.sum([each.curve for each in results], axis=0))


def run_all(tasks: list[TrainingTask], options: RunOptions) -> None:
    waiting: SimpleQueue[TrainingTask] = SimpleQueue()
    for task in tasks:
        waiting.put(task)

    def work() -> None:
        with suppress(Empty):
            while not (task := waiting.get_nowait()).halted:
                task.run()

    def halt() -> None:
        for task in tasks:
            task.halt()

    with Progress(options.progress) as progress:

        def tick() -> None:
            done = sum(task.fights_done for task in tasks)
            total = sum(task.fights for task in tasks)
            progress.counted(done, total, "training fights", COST)

        threads = min(options.thread_count, len(tasks))
        in_background([work] * threads, options.stop, halt=halt, tick=tick)
        tick()
