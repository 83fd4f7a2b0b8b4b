"""The many runs behind one answer: of a design's variants, under one seed and progress bar."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from braziers.bots.bot import Bot, forbidden_bits
from braziers.checks import bounded
from braziers.design import Design
from braziers.design.design import varied
from braziers.design.variables import Variable
from braziers.lab.result import Question
from braziers.limits import MAX_FIGHTS
from braziers.render.cells import as_typed
from braziers.render.progress import Progress
from braziers.sim.job import Job, Lesson
from braziers.sim.run import Run, play
from braziers.sim.training import run_seed


def with_values(design: Design, values: Mapping[Variable, Any]) -> Design:
    return varied(design, values.items())


def values_in_words(values: Mapping[Variable, Any]) -> str:
    return ", ".join(f"{variable.name} = {as_typed(value)}" for variable, value in values.items())


class Deferred:
    """A call's options, which its result keeps for work that is put off until it is read.

    By then its cluster may be gone, or its stop set. A copy has no stop, which cannot be copied.
    """

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._options = {**options, "client": None}

    @property
    def options(self) -> dict[str, Any]:
        stop = self._options["stop"]
        return self._options | {"stop": None if stop and stop.is_set() else stop}

    def __reduce__(self) -> tuple[Any, ...]:
        return Deferred, (self._options | {"stop": None},)


class Trials:
    def __init__(
        self,
        bot: Bot,
        fights: int,
        seed: int | None,
        threads: int | None,
        client: Any,
        progress: bool,
        stop: threading.Event | None,
    ) -> None:
        self.bot, self.seed = bot, run_seed(seed)
        self.fights = bounded("fights", fights, MAX_FIGHTS, 1)
        self.options: dict[str, Any] = {
            "threads": threads,
            "client": client,
            "progress": progress,
            "stop": stop,
        }
        self._progress, self._done, self.planned = Progress(progress), 0, 0

    @contextmanager
    def plan(self, fights: int) -> Iterator[None]:
        """Show a bar for this many fights. `planned` may be revised meanwhile."""
        self.planned = fights
        with self._progress:
            self.count(0)
            yield

    def count(self, fights: int) -> None:
        self._done += fights
        self._progress.played(self._done, max(self._done, self.planned))

    def run(
        self,
        design: Design,
        bot: Bot | None = None,
        *,
        table: bool,
        fights: int | None = None,
        seed: int | None = None,
        lesson: Lesson | None = None,
    ) -> Run:
        """With a `lesson`, a taught bot plays by that, and is not trained on this design."""
        job = Job(design, bot or self.bot, self.seed if seed is None else seed, table, lesson)
        forbidden_bits(job.bot, design)
        self.count(0)
        run = Run(job, *play(job, range(self.fights if fights is None else fights), **self.options))
        self.count(run.fights)
        return run

    def question(self, kind: str, design: Design, **arguments: Any) -> Question:
        return Question(kind, (design,), self.bot, self.seed, self.fights, arguments)
