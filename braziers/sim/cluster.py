"""Playing a stretch of fights on a Dask cluster. Dask repeats the chunks of a worker that dies."""

import pickle
import time
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from typing import Any

from braziers.background import TICK, check
from braziers.bots.learner.network import Floats
from braziers.errors import BraziersError, quoted
from braziers.render.progress import Progress
from braziers.sim.job import Job, Runner
from braziers.sim.options import RunOptions
from braziers.sim.threads import MAX_CHUNK, Chunks, next_size
from braziers.sim.totals import Batch

TASK_SECONDS = 0.5
"""A task cannot be halted, so this is also how long a cluster stays busy after an Interrupt."""
MAX_TASK = 16 * MAX_CHUNK
WORKER_WAIT = 20.0
"""Seconds that a cluster may be without workers. Dask takes a few to restart one."""


def play_chunk(pickled: bytes, bot: str, chunk: range) -> tuple[Batch, float]:
    """What a worker does."""
    try:
        job, networks = pickle.loads(zlib.decompress(pickled))
    except Exception as fault:
        raise BraziersError(
            f"The cluster's workers cannot load the bot {quoted(bot)}. {type(fault).__name__}: "
            f"{fault}. Define it in the notebook, or send its file with client.upload_file."
        ) from None
    if not job.has_its_rules:
        raise BraziersError(
            "The cluster's workers have other rules than this process. Give them the same version "
            "of Braziers and of Python, and if you replaced a rule here, replace it there too "
            "with client.run."
        )
    runner, started = Runner(job, networks), time.perf_counter()
    runner.play(chunk.start, len(chunk))
    seconds = time.perf_counter() - started
    return runner.batch(), seconds


def task_for(job: Job, networks: Floats) -> Callable[[range], Any]:
    """A task that unpickles anywhere. Dask may never answer one that does not."""
    import cloudpickle  # type: ignore[import-untyped]

    bot = job.bot.name
    try:
        pickled = zlib.compress(cloudpickle.dumps((job, networks)), 1)
    except Exception as fault:
        raise BraziersError(
            f"The bot {quoted(bot)} cannot be sent to the cluster: {fault}. It may use only "
            "what can be pickled. Without client= it plays on this machine."
        ) from None

    def play_fights(chunk: range) -> Any:
        from braziers.sim.cluster import play_chunk  # On the worker, which may lack Braziers.

        return play_chunk(pickled, bot, chunk)

    return play_fights


@contextmanager
def cluster_errors_explained(job: Job) -> Iterator[None]:
    from distributed import KilledWorker
    from distributed.client import ClosedClientError

    try:
        yield
    except ImportError as fault:
        raise BraziersError(
            f"The cluster's workers cannot import Braziers: {fault}. Install it there."
        ) from None
    except KilledWorker:
        raise BraziersError(
            f"Each worker that played the same fights with the bot {quoted(job.bot.name)} died. "
            "Their logs may say why: see client.get_worker_logs()."
        ) from None
    except (CancelledError, ClosedClientError, OSError) as fault:
        raise BraziersError(
            "The cluster has closed or cannot be reached. Start another, or leave out client=."
        ) from fault


class WorkerWatch:
    """Watches for a cluster that has lost all its workers, on which Dask would wait for ever."""

    def __init__(self, client: Any) -> None:
        self.client, self.threads = client, 0
        self.last_seen = self.last_asked = time.monotonic()
        self.ask()

    def ask(self) -> None:
        if self.client.status != "running":
            raise CancelledError
        self.threads, self.last_asked = sum(self.client.nthreads().values()), time.monotonic()
        if self.threads:
            self.last_seen = self.last_asked

    def check(self) -> None:
        if time.monotonic() - self.last_asked > TASK_SECONDS:
            self.ask()
        if self.last_asked - self.last_seen <= WORKER_WAIT:
            return
        starts_its_own = getattr(self.client.cluster, "_adaptive", None) is not None
        actions = [event.get("action") for _, event in self.client.get_events("all")]
        if "remove-worker" in actions and not starts_its_own:
            raise BraziersError(
                f"The cluster has had no workers for {WORKER_WAIT:g} s, since its last one left. "
                "Start it again, or call client.wait_for_workers(1) if more are on their way."
            )
        self.last_seen = self.last_asked  # Its first workers may be queued for a long while.


def play_on_cluster(
    job: Job, networks: Floats, fights: range, options: RunOptions, progress: Progress
) -> Batch:
    client = options.client
    if not hasattr(client, "nthreads"):
        raise BraziersError(f"client: {quoted(client)} is not a Dask Client.")
    task = task_for(job, networks)
    pending: dict[Any, range] = {}
    total: Batch | None = None
    try:
        with cluster_errors_explained(job):
            workers = WorkerWatch(client)
            slots = 2 * max(1, workers.threads)
            chunks, size, done = Chunks(fights, slots), 1, 0
            while chunks.left or pending:
                while chunks.left and len(pending) < slots:
                    chunk = chunks.take(size, least=size // 8)
                    pending[client.submit(task, chunk, pure=False)] = chunk
                check(options.stop)
                workers.check()
                if workers.threads:
                    progress.counted(done, len(fights), "fights", job.cost)
                else:
                    progress.waiting("Waiting for the cluster to have a worker")
                finished = [future for future in pending if future.done()]
                for future in finished:
                    try:
                        batch, seconds = future.result(timeout=TASK_SECONDS)
                    except TimeoutError:  # Its worker has just died, and Dask is playing it again.
                        continue
                    count = len(pending.pop(future))
                    done += count
                    size = next_size(count, seconds, TASK_SECONDS, MAX_TASK)
                    total = batch if total is None else total + batch
                if not finished:
                    time.sleep(TICK / 4)
    finally:
        if client.status == "running":
            with suppress(OSError):
                client.cancel(list(pending))
    assert total is not None
    return total
