"""The options of a run. They say where it is played and what is shown. None changes a result."""

import os
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from inspect import signature
from typing import Any, TypedDict

from braziers.checks import bounded
from braziers.errors import BraziersError, advice, quoted
from braziers.limits import MAX_THREADS


class OptionKeywords(TypedDict, total=False):
    """`RunOptions` as a public function takes them."""

    threads: int | None
    client: Any
    progress: bool
    stop: threading.Event | None


KEYWORDS = tuple(OptionKeywords.__annotations__)


def cores() -> int:
    """The cores that we may use. Binder and JupyterHub state their share in CPU_LIMIT."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with suppress(KeyError, ValueError, OverflowError):
        count = min(count or 1, int(float(os.environ["CPU_LIMIT"])))
    return max(1, count or 1)


@dataclass(frozen=True)
class RunOptions:
    threads: int | None = None
    """None is one for each core."""
    client: Any = None
    """A Dask client, to play the fights in place of this machine's threads."""
    progress: bool = True
    stop: threading.Event | None = None
    """Setting it from another thread raises `Stopped`."""

    @property
    def thread_count(self) -> int:
        return self.threads or cores()


def options_for(function: Callable[..., Any], keywords: Mapping[str, Any]) -> RunOptions:
    """Check the keywords that a public function gathered in `**options`."""
    for keyword in keywords:
        if keyword not in KEYWORDS:
            parameters = signature(function).parameters.values()
            own = [each.name for each in parameters if each.kind is not each.VAR_KEYWORD]
            raise BraziersError(
                f"{quoted(keyword)} is not a keyword of {function.__name__}. "
                f"{advice(keyword, [*own, *KEYWORDS])}"
            )
    if (threads := keywords.get("threads")) is not None:
        keywords = {**keywords, "threads": bounded("threads", threads, MAX_THREADS, 1)}
    return RunOptions(**keywords)
