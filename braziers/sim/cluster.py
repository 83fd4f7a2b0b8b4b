"""Playing and training on a Dask cluster. Dask repeats the tasks of a worker that dies."""

import asyncio
import pickle
import time
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import contextmanager, suppress
from typing import Any

from braziers.background import TICK, check
from braziers.bots.learner.network import Floats
from braziers.core.fight import Fight
from braziers.errors import BraziersError, quoted
from braziers.render.progress import Progress
from braziers.sim.job import Job, Runner
from braziers.sim.options import RunOptions
from braziers.sim.threads import MAX_CHUNK, Chunks, next_size
from braziers.sim.totals import Batch
from braziers.sim.trainer import Learnt, Stage, Trainer

TASK_SECONDS = 0.5
"""A task cannot be halted, so a cluster stays busy this long after an Interrupt of its play."""
MAX_TASK = 16 * MAX_CHUNK
TRAINING_FIGHTS_A_TASK = 2_000
"""Or else one stage, if that has more."""
WORKER_WAIT = 20.0
"""Seconds that a cluster may be without workers. Dask takes a few to restart one."""


def play_chunk(job: Job, networks: Floats, chunk: range) -> tuple[Batch, float]:
    runner, started = Runner(job, networks), time.perf_counter()
    runner.play(chunk.start, len(chunk))
    seconds = time.perf_counter() - started
    return runner.batch(), seconds


def train_stages(job: Job, position: Fight | None, learnt: Learnt, stages: list[Stage]) -> Learnt:
    return Trainer(job, learnt, position).train(stages)


def work(pickled: bytes, bot: str, *more: object) -> Any:
    """What a worker does."""
    try:
        function, job, shared = pickle.loads(zlib.decompress(pickled))
    except Exception as fault:
        raise BraziersError(
            f"The cluster's workers cannot load the bot {quoted(bot)}. {type(fault).__name__}: "
            f"{fault}. Define it in the notebook, or send its file with client.upload_file."
        ) from None
    if not job.has_its_rules:
        raise BraziersError(
            "The cluster's workers have other rules than this process. Give them the same version "
            "of Braziers and of Python, and restart them."
        )
    return function(job, *shared, *more)


def task_for(function: Callable[..., Any], job: Job, *shared: object) -> Callable[..., Any]:
    """A task that unpickles anywhere. Dask may never answer one that does not."""
    import cloudpickle  # type: ignore[import-untyped]

    bot = job.bot.name
    try:
        pickled = zlib.compress(cloudpickle.dumps((function, job, shared)), 1)
    except Exception as fault:
        raise BraziersError(
            f"The bot {quoted(bot)} cannot be sent to the cluster: {fault}. It may use only "
            "what can be pickled. Without client= it plays on this machine."
        ) from None

    def play_fights(*more: object) -> Any:
        from braziers.sim.cluster import work  # On the worker, which may lack Braziers.

        return work(pickled, bot, *more)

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


class Tasks:
    """The tasks that are on the cluster, each with a label of the caller's."""

    def __init__(self, options: RunOptions) -> None:
        self.options, self.workers = options, WorkerWatch(options.client)
        self.pending: dict[Any, Any] = {}
        self.fetching: dict[Any, Future[Any]] = {}

    def submit(self, label: object, task: Callable[..., Any], *arguments: object) -> None:
        self.pending[self.options.client.submit(task, *arguments, pure=False)] = label

    def fetch(self, future: Any) -> Future[Any]:
        """The result, on its way. If its worker has just died, Dask runs the task again first.

        `future.result(timeout=...)` will not do: a timeout cancels a request that the client
        shares between results, and every later result of that client then fails.
        """
        client = self.options.client

        async def gather() -> Any:
            return await client.gather(future, asynchronous=True)

        return asyncio.run_coroutine_threadsafe(gather(), client.loop.asyncio_loop)

    def finished(self) -> Iterator[tuple[Any, Any]]:
        """Labels and results. If there are none yet, it waits a moment."""
        check(self.options.stop)
        self.workers.check()
        for future in self.pending:
            if future.done() and future not in self.fetching:
                self.fetching[future] = self.fetch(future)
        if not self.fetching:
            time.sleep(TICK / 4)
        arrived, _ = wait(self.fetching.values(), TICK / 4, FIRST_COMPLETED)
        for future, result in list(self.fetching.items()):
            if result in arrived:
                del self.fetching[future]
                yield self.pending.pop(future), result.result()


@contextmanager
def tasks_on(options: RunOptions, job: Job) -> Iterator[Tasks]:
    """Any that are left over are cancelled."""
    client = options.client
    if not hasattr(client, "nthreads"):
        raise BraziersError(f"client: {quoted(client)} is not a Dask Client.")
    with cluster_errors_explained(job):
        tasks = Tasks(options)
        try:
            yield tasks
        finally:
            if client.status == "running":
                with suppress(OSError):
                    client.cancel(list(tasks.pending))


def play_on_cluster(
    job: Job, networks: Floats, fights: range, options: RunOptions, progress: Progress
) -> Batch:
    total: Batch | None = None
    with tasks_on(options, job) as tasks:
        task, slots = task_for(play_chunk, job, networks), 2 * max(1, tasks.workers.threads)
        chunks, size, done = Chunks(fights, slots), 1, 0
        while chunks.left or tasks.pending:
            while chunks.left and len(tasks.pending) < slots:
                chunk = chunks.take(size, least=size // 8)
                tasks.submit(len(chunk), task, chunk)
            if tasks.workers.threads:
                progress.counted(done, len(fights), "fights", job.cost)
            else:
                progress.waiting("Waiting for the cluster to have a worker")
            for count, (batch, seconds) in tasks.finished():
                done += count
                size = next_size(count, seconds, TASK_SECONDS, MAX_TASK)
                total = batch if total is None else total + batch
    assert total is not None
    return total


def train_on_cluster(
    jobs: list[Job],
    learnt: list[Learnt],
    position: Fight | None,
    stages: list[Stage],
    options: RunOptions,
    show: Callable[[int], None],
) -> list[Learnt]:
    """Each training is a chain of short tasks, and moves on as soon as its last has finished."""
    learnt, done = list(learnt), 0
    step = max(1, TRAINING_FIGHTS_A_TASK // max(1, len(stages[0].fights)))
    with tasks_on(options, jobs[0]) as tasks:

        def submit(number: int, first: int) -> None:
            if part := stages[first : first + step]:
                task = task_for(train_stages, jobs[number], position, learnt[number], part)
                tasks.submit((number, first), task)

        for number in range(len(jobs)):
            submit(number, 0)
        while tasks.pending:
            for (number, first), result in tasks.finished():
                learnt[number] = result
                done += sum(len(each.fights) for each in stages[first : first + step])
                submit(number, first + step)
            show(done)
    return learnt
