"""Slow work for a widget, off the thread that answers clicks."""

import threading
from collections.abc import Callable

from braziers.errors import Stopped

from .widget import explained

Task = Callable[[threading.Event], None]
"""Work that gives up, or raises `Stopped`, once its event is set."""


class Worker:
    """Runs one task at a time: starting another stops the last. No thread outlives its task."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._stop = threading.Event()

    def start(self, task: Task) -> None:
        self.stop()
        self._stop = threading.Event()
        threading.Thread(target=self._run, args=(task, self._stop), daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _run(self, task: Task, stop: threading.Event) -> None:
        try:
            task(stop)
        except Stopped:
            pass
        except Exception as failure:
            if not stop.is_set():
                self._report(explained(failure))
