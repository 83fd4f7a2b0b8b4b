"""Compiled work runs on other threads, so that the calling one stays free to be interrupted."""

import threading
import time
from collections.abc import Callable, Sequence
from queue import Empty, SimpleQueue

from braziers.errors import Stopped

TICK = 0.02
GRACE = 0.3
"""Seconds to wait for halted threads. One that is compiling, or stuck, is left running."""


def nothing() -> None:
    """The default callback."""


def check(stop: threading.Event | None) -> None:
    if stop is not None and stop.is_set():
        raise Stopped


def in_background(
    tasks: Sequence[Callable[[], object]],
    stop: threading.Event | None,
    *,
    halt: Callable[[], None] = nothing,
    tick: Callable[[], None] = nothing,
) -> None:
    """Run each task on a thread. After an error, an Interrupt or `stop`, call `halt` and raise."""
    finished: SimpleQueue[BaseException | None] = SimpleQueue()

    def attempt(task: Callable[[], object]) -> None:
        try:
            task()
        except BaseException as fault:
            finished.put(fault)
        else:
            finished.put(None)

    check(stop)
    threads = [threading.Thread(target=attempt, args=[task], daemon=True) for task in tasks]
    try:
        for thread in threads:
            thread.start()
        running = len(threads)
        while running:
            try:
                if fault := finished.get(timeout=TICK):
                    raise fault
                running -= 1
            except Empty:
                check(stop)
                tick()
    except BaseException:
        halt()
        deadline = time.monotonic() + (0 if halt is nothing else GRACE)
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join(max(0, deadline - time.monotonic()))
        raise
