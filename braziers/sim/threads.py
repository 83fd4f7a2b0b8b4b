"""Playing a stretch of fights on this machine's threads."""

import threading
import time
from functools import partial, reduce
from operator import add

from braziers.background import check, in_background
from braziers.bots.learner.network import Floats
from braziers.render.progress import Progress
from braziers.sim.job import Job, Runner, halt_all
from braziers.sim.options import RunOptions
from braziers.sim.totals import Batch

CHUNK_SECONDS = 0.02
MAX_CHUNK = 16_384


class Chunks:
    """Hands out consecutive chunks, smaller toward the end so that threads finish together."""

    def __init__(self, fights: range, workers: int) -> None:
        self.left, self.workers, self.done = fights, workers, 0
        self.lock = threading.Lock()

    def take(self, size: int, finished: int = 0, least: int = 1) -> range:
        with self.lock:
            self.done += finished
            size = max(1, least, min(size, len(self.left) // self.workers))
            chunk, self.left = self.left[:size], self.left[size:]
            return chunk


def next_size(size: int, seconds: float, aim: float, most: int) -> int:
    """The fights that should take `aim` seconds, given what the last chunk took."""
    return max(1, min(most, 8 * size, int(size * aim / max(seconds, 1e-6))))


def play_on_threads(
    job: Job, networks: Floats, fights: range, options: RunOptions, progress: Progress
) -> Batch:
    """A Python bot holds the GIL, so it plays on the calling thread, where Interrupt reaches it."""
    threads = 1 if job.is_python else min(options.thread_count, len(fights))
    runners = [Runner(job, networks) for _ in range(threads)]
    chunks = Chunks(fights, len(runners))

    def tick() -> None:
        progress.counted(chunks.done, len(fights), "fights", job.cost)

    def work(runner: Runner) -> None:
        size, chunk = 1, range(0)
        while not runner.halted and (chunk := chunks.take(size, len(chunk))):
            started = time.perf_counter()
            runner.play(chunk.start, len(chunk))
            size = next_size(len(chunk), time.perf_counter() - started, CHUNK_SECONDS, MAX_CHUNK)
            if job.is_python:
                check(options.stop)
                tick()

    if job.is_python:
        work(runners[0])
    else:
        tasks = [partial(work, runner) for runner in runners]
        in_background(tasks, options.stop, halt=partial(halt_all, runners), tick=tick)
    return reduce(add, (runner.batch() for runner in runners))
