"""Teaching the learner a design, by compiled self-play from the shipped weights.

A training depends only on the design, the bot and the seed, so keeping one changes no result.
"""

import json
import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache, partial
from hashlib import sha256
from queue import Empty, SimpleQueue

import numpy as np

from braziers.background import in_background
from braziers.bots.bot import Bot, is_learning_bot, training_budget
from braziers.bots.learner.shape import Shape, shipped_lore
from braziers.bots.learner.traits import Floats
from braziers.bots.learner.transfer import transferred
from braziers.compiler.columns import DECISIONS, OUTCOME
from braziers.compiler.kernels import kernels_for, load_kernels
from braziers.compiler.snapshot import digest_of
from braziers.core.fight import Fight
from braziers.core.streams import Stream, random_key
from braziers.design import Design
from braziers.design.design import to_data
from braziers.play.game import chosen_seed
from braziers.play.referee import Referee
from braziers.render.progress import Progress
from braziers.sim.job import TRAININGS, Job, Lesson, Runner
from braziers.sim.kept_trainings import Training, keep, kept

FIGHTS = 10_000
"""Of one training, unless the bot has a budget."""
MOVES_A_FIGHT = 100
"""With no budget, it trains on fewer fights where they are longer than this."""
STAGES = 20
AVERAGED = 12
"""The result is the mean of the network after each of the last so many stages."""
RATE, CURIOSITY = 0.008, 0.02
CHUNK = 50
COST = 2.2
"""How long a fight takes in training, against one that the learner only plays."""
SERIES = 100
"""Seeds that end in the same two digits share their trainings."""


def run_seed(seed: int | None) -> int:
    """A seed that is picked ends in 00, so that a design is learnt only once."""
    return chosen_seed(seed) if seed is not None else chosen_seed(None) // SERIES * SERIES


class Pupil:
    """One network, and the fights that it learns from."""

    def __init__(self, job: Job, start: Floats, puzzle: Fight | None = None) -> None:
        self.network = start.copy()
        self.runner = Runner(job, self.network, puzzle)

    def study(self, first: int, fights: int, rate: float) -> tuple[int, int]:
        """Gives the fights won and the moves played."""
        mind = self.runner.workspace["mind"]
        mind["rate"], mind["curiosity"] = rate, CURIOSITY
        rows = self.runner.play(first, fights)
        return int((rows[:, OUTCOME] == 0).sum()), int(rows[:, DECISIONS].sum())


@lru_cache(8)
def start_of(design: Design) -> tuple[Floats, str]:
    """The network before training, and a digest of it and of the design, whatever its name."""
    network = Shape(Referee(design)).network(shipped_lore(design.ruleset))
    data = json.dumps(to_data(design) | {"name": ""}, sort_keys=True)
    return network, digest_of(data, sha256(network.tobytes()).digest())


class Course:
    """One training: what decides it, and how far it has got."""

    def __init__(self, job: Job, lesson: Lesson, number: int, puzzle: Fight | None) -> None:
        self.puzzle = puzzle
        self.start, digest = start_of(lesson.design)
        budget = training_budget(job.bot)
        seed = random_key(job.seed % SERIES, Stream.TRAINING, number)
        self.job = Job(lesson.design, Bot("learner", forbid=job.bot.forbid), seed, table=False)
        self.done, self.halted, self.is_capped = 0, False, budget is None
        self.fights = round(lesson.effort * (FIGHTS if budget is None else budget))
        self.pupil: Pupil | None = None
        self.key = self._key(digest)
        untrained = Training(self.start, np.zeros((STAGES, 2), np.int64))
        self.result = kept(self.key) if self.fights else untrained

    def _key(self, design: str) -> str:
        job, snapshot = self.job, kernels_for(self.job.design.ruleset).snapshot
        code = [snapshot.frozen(each).digest for each in job.kernels]  # type: ignore[arg-type]
        position = self.puzzle and Referee(job.design).describe(self.puzzle)
        method = MOVES_A_FIGHT * self.is_capped, STAGES, AVERAGED, RATE, CURIOSITY, CHUNK
        return digest_of(code, design, position, job.bot.forbid, job.seed, self.fights, method)

    def halt(self) -> None:
        self.halted = True
        if pupil := self.pupil:
            pupil.runner.halt()

    def take(self) -> None:
        self.pupil = pupil = Pupil(self.job, self.start, self.puzzle)
        total, curve, fights, wins, moves = np.zeros(self.start.shape), [(0, 0)], 0, 0, 0
        for stage in range(1, STAGES + 1):
            goal = self.fights * stage // STAGES
            while fights < goal and not self.halted:
                if self.is_capped and moves >= MOVES_A_FIGHT * goal:
                    break
                chunk = min(CHUNK, goal - fights)
                won, made = pupil.study(fights, chunk, RATE)
                fights, wins, moves = fights + chunk, wins + won, moves + made
                self.done = max(self.done, fights)
            self.done = goal
            curve.append((fights, wins))
            if stage > STAGES - AVERAGED:
                total += pupil.network
        self.pupil = None
        if not self.halted:
            self.result = Training((total / AVERAGED).astype(np.float32), np.diff(curve, axis=0))
            keep(self.key, self.result)


def courses_for(job: Job, count: int = TRAININGS, puzzle: Fight | None = None) -> list[Course]:
    if not is_learning_bot(job.bot):
        return []
    lesson = job.lesson or Lesson(job.design)
    count = 1 if lesson.effort < 1 else count
    return [Course(job, lesson, number, puzzle) for number in range(count)]


def is_trained(job: Job) -> bool:
    return all(course.result is not None for course in courses_for(job))


def training_work(jobs: Iterable[Job]) -> list[float]:
    """What each job's trainings will take, if they are not kept and no earlier job shares them."""
    seen, work = set[str](), []
    for job in jobs:
        due = [each for each in courses_for(job) if each.result is None and each.key not in seen]
        seen.update(course.key for course in due)
        work.append(COST * sum(course.fights for course in due))
    return work


def trained(
    job: Job,
    threads: int,
    stop: threading.Event | None,
    shown: bool,
    count: int = TRAININGS,
    puzzle: Fight | None = None,
) -> Training:
    """The trainings that a job's bot plays by: their networks end to end, and their curves' sum.

    With a `puzzle`, which is a concealed position, they practise that and not the design's deal.
    """
    if not (courses := courses_for(job, count, puzzle)):
        return Training()
    if due := [course for course in courses if course.result is None]:
        load_kernels(job.design.ruleset, job.kernels, stop, shown)
        take_all(due, threads, stop, shown)
    results = [course.result for course in courses if course.result]
    networks = [each.network for each in results]
    if job.lesson and job.lesson.design != job.design:
        networks = transferred(networks, job.lesson.design, job.design)
    return Training(np.concatenate(networks), np.sum([each.curve for each in results], axis=0))


def take_all(due: list[Course], threads: int, stop: threading.Event | None, shown: bool) -> None:
    waiting: SimpleQueue[Course] = SimpleQueue()
    for course in due:
        waiting.put(course)

    def work() -> None:
        with suppress(Empty):
            while not (course := waiting.get_nowait()).halted:
                course.take()

    def halt() -> None:
        for course in due:
            course.halt()

    def tick(progress: Progress) -> None:
        done, total = sum(course.done for course in due), sum(course.fights for course in due)
        progress.counted(done, total, "training fights", COST)

    with Progress(shown) as progress:
        in_background(
            [work] * min(threads, len(due)), stop, halt=halt, tick=partial(tick, progress)
        )
        tick(progress)
