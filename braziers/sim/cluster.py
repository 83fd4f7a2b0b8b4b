"""Playing a stretch of fights on a Dask cluster. Dask repeats the chunks of a worker that dies."""

import threading
import time
from functools import reduce
from operator import add
from typing import Any

from braziers.errors import BraziersError, quoted
from braziers.sim.background import TICK, check
from braziers.sim.job import Bench, Job
from braziers.sim.library import kernel
from braziers.sim.progress import Progress
from braziers.sim.totals import Batch
from braziers.sim.workers import MAX_CHUNK, Dealer, next_size

TASK_SECONDS = 0.5
"""A task cannot be halted, so this is also how long a cluster stays busy after an Interrupt."""
MAX_TASK = 16 * MAX_CHUNK


def play_chunk(job: Job, chunk: range) -> tuple[Batch, float]:
    for wanted in job.kernels:
        kernel(job.design.ruleset, wanted)
    bench, started = Bench(job), time.perf_counter()
    bench.play(chunk.start, len(chunk))
    seconds = time.perf_counter() - started
    return bench.batch(), seconds


def play_on_cluster(
    job: Job, fights: range, client: Any, stop: threading.Event | None, progress: Progress
) -> Batch:
    if not hasattr(client, "nthreads"):
        raise BraziersError(f"client: {quoted(client)} is not a Dask Client.")
    slots = 2 * max(1, sum(client.nthreads().values()))
    dealer, size, done = Dealer(fights, slots), 1, 0
    pending: dict[Any, range] = {}
    batches: list[Batch] = []
    try:
        while dealer.left or pending:
            while dealer.left and len(pending) < slots:
                chunk = dealer.take(size, least=size // 8)
                pending[client.submit(play_chunk, job, chunk, pure=False)] = chunk
            check(stop)
            progress.played(done, len(fights))
            finished = [future for future in pending if future.done()]
            for future in finished:
                try:
                    batch, seconds = future.result(timeout=TASK_SECONDS)
                except TimeoutError:  # Its worker has just died, and Dask is playing it again.
                    continue
                count = len(pending.pop(future))
                done, size = done + count, next_size(count, seconds, TASK_SECONDS, MAX_TASK)
                batches = [reduce(add, batches, batch)]
            if not finished:
                time.sleep(TICK / 4)
    finally:
        client.cancel(list(pending))
    return batches[0]
