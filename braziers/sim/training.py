"""Teaching the learner a design, by compiled self-play from the shipped weights.

A training depends only on the design, the bot and the seed, so keeping one changes no result.
"""

import json
import threading
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from hashlib import sha256
from itertools import cycle
from queue import Empty, SimpleQueue

import numpy as np

from braziers.background import in_background
from braziers.bots.bot import Bot
from braziers.bots.learner.syllabus import Syllabus
from braziers.bots.learner.traits import Floats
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


@lru_cache(4)
def syllabus_of(designs: tuple[Design, ...]) -> tuple[Syllabus, str]:
    """With a digest of the designs, whatever their names, and of the rows that they start from."""
    syllabus = Syllabus(designs)
    data = json.dumps([to_data(each) | {"name": ""} for each in designs], sort_keys=True)
    return syllabus, digest_of(data, sha256(syllabus.start.tobytes()).digest())


class Course:
    """One training: what decides it, and how far it has got."""

    def __init__(self, job: Job, lesson: Lesson, number: int, puzzle: Fight | None) -> None:
        self.puzzle = puzzle
        self.syllabus, digest = syllabus_of(lesson.designs)
        budget = None if job.bot.skill is None else job.bot.budget
        seed = random_key(job.seed % SERIES, Stream.TRAINING, number)
        self.job = Job(job.design, Bot("learner", forbid=job.bot.forbid), seed, table=False)
        self.done, self.halted, self.is_capped = 0, False, budget is None
        self.fights = round(lesson.effort * (FIGHTS if budget is None else budget))
        self.pupils: list[Pupil] = []
        self.key = self._key(digest)
        self.result = kept(self.key)

    def _key(self, syllabus: str) -> str:
        job, snapshot = self.job, kernels_for(self.job.design.ruleset).snapshot
        code = [snapshot.frozen(each).digest for each in job.kernels]  # type: ignore[arg-type]
        position = self.puzzle and Referee(job.design).describe(self.puzzle)
        method = MOVES_A_FIGHT * self.is_capped, STAGES, AVERAGED, RATE, CURIOSITY, CHUNK
        return digest_of(code, syllabus, position, job.bot.forbid, job.seed, self.fights, method)

    def halt(self) -> None:
        self.halted = True
        for pupil in self.pupils:
            pupil.runner.halt()

    def take(self) -> None:
        """Its designs take turns, a chunk of fights each."""
        designs, rows = self.syllabus.designs, self.syllabus.start.copy()
        subjects = [*map(self.syllabus.subject, designs)]
        self.pupils = [
            Pupil(replace(self.job, design=design), subject.network(rows), self.puzzle)
            for design, subject in zip(designs, subjects, strict=True)
        ]
        turns = cycle(zip(self.pupils, subjects, strict=True))
        total, curve, fights, wins, moves = np.zeros(rows.shape), [(0, 0)], 0, 0, 0
        if len(designs) == 1:
            rows = self.pupils[0].network
        for stage in range(1, STAGES + 1):
            goal = self.fights * stage // STAGES
            while fights < goal and not self.halted:
                if self.is_capped and moves >= MOVES_A_FIGHT * goal:
                    break
                (pupil, subject), chunk = next(turns), min(CHUNK, goal - fights)
                if rows is not pupil.network:
                    pupil.network[:] = subject.network(rows)
                won, made = pupil.study(fights, chunk, RATE)
                if rows is not pupil.network:
                    subject.give_back(pupil.network, rows)
                fights, wins, moves = fights + chunk, wins + won, moves + made
                self.done = max(self.done, fights)
            self.done = goal
            curve.append((fights, wins))
            if stage > STAGES - AVERAGED:
                total += rows
        self.pupils = []
        if not self.halted:
            self.result = Training((total / AVERAGED).astype(np.float32), np.diff(curve, axis=0))
            keep(self.key, self.result)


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
    if not job.bot._is_taught:
        return Training()
    lesson = job.lesson or Lesson((job.design,))
    courses = [Course(job, lesson, number, puzzle) for number in range(count)]
    if due := [course for course in courses if course.result is None]:
        load_kernels(job.design.ruleset, job.kernels, stop, shown)
        take_all(due, threads, stop, shown)
    networks, curves = zip(*(course.result for course in courses if course.result), strict=True)
    if lesson.designs != (job.design,):
        networks = tuple(map(courses[0].syllabus.subject(job.design).network, networks))
    return Training(np.concatenate(networks), np.sum(curves, axis=0))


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
        progress.counted(done, total, "training fights")

    with Progress(shown) as progress:
        in_background(
            [work] * min(threads, len(due)), stop, halt=halt, tick=partial(tick, progress)
        )
