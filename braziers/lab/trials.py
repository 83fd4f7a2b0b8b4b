"""The runs behind one answer. They share a seed and a progress bar, and rough ones come first."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import islice
from math import ceil
from typing import Any, NamedTuple, TypeVar

from braziers.bots.bot import Bot, forbidden_bits
from braziers.checks import bounded
from braziers.design import Design
from braziers.design.design import varied
from braziers.design.variables import Variable
from braziers.errors import BraziersError, Stopped, quoted
from braziers.lab.measures.measure import Measure
from braziers.lab.result import AnyResult, Question, Result, unfinished
from braziers.limits import MAX_FIGHTS, MAX_SEED, MAX_SWEEP_POINTS
from braziers.render.cells import as_typed
from braziers.render.progress import Progress, report_interrupt
from braziers.sim.job import Job, TrainingPlan
from braziers.sim.options import RunOptions
from braziers.sim.run import ROUGH_FIGHTS, Run, play
from braziers.sim.training import SERIES, run_seed, training_work
from braziers.stats.wording import listed

Key = TypeVar("Key")

LONG = 60_000
"""A question with more work than this gives a rough answer first. See `Job.cost`."""
ROUGH_EFFORT = 0.03
"""The share of a training that a rough run has."""
DRAWING_SHARE = 1 / 20
"""Previews take at most this share of a wait."""


def with_values(design: Design, values: Mapping[Variable, Any]) -> Design:
    return varied(design, values.items())


def values_in_words(values: Mapping[Variable, Any]) -> str:
    return ", ".join(f"{variable.name} = {as_typed(value)}" for variable, value in values.items())


def changes_from_current(values: Mapping[Variable, Any]) -> str:
    """As in "enemy_hp from 70 to 98 and pour from 3 to 2"."""
    changes = [
        f"{variable.name} from {as_typed(variable.current)} to {as_typed(value)}"
        for variable, value in values.items()
    ]
    return listed(changes, most=None)


def values_for(variable: Variable, values: object) -> list[Any]:
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
        raise BraziersError(f"{variable.name}: give a list of values to try, not {quoted(values)}.")
    given = list(islice(values, MAX_SWEEP_POINTS + 1))
    if not given or len(given) > MAX_SWEEP_POINTS:
        raise BraziersError(f"{variable.name}: give 1 to {MAX_SWEEP_POINTS} values to try.")
    distinct = list(dict.fromkeys(map(variable.checked, given)))
    return sorted(distinct) if variable.is_number else distinct


def as_cell(value: Any) -> Any:
    """A setting's value, as a table can hold it. A die's faces mix numbers and words."""
    return as_typed(value) if isinstance(value, tuple) else value


def as_cells(values: Mapping[Variable, Any]) -> tuple[tuple[str, Any], ...]:
    """The settings by name, for `Headline.at`."""
    return tuple((variable.name, as_cell(value)) for variable, value in values.items())


class Trial(NamedTuple):
    """One run that a question needs."""

    design: Design
    bot: Bot
    fights: int
    table: bool = False
    measures: tuple[Measure, ...] = ()
    """The measures that will be read from it. Some need further fights."""

    def shortened(self) -> "Trial":
        """The trial with few enough fights for a rough run. A slow bot gets fewer."""
        affordable = ROUGH_FIGHTS / max(1, Job(self.design, self.bot, 0, False).cost)
        return self._replace(fights=min(self.fights, ceil(affordable)))


class Trials:
    def __init__(self, bot: Bot, fights: int, seed: int | None, options: RunOptions) -> None:
        self.bot, self.seed, self.options = bot, run_seed(seed), options
        self.fights = bounded("fights", fights, MAX_FIGHTS, 1)
        self.progress = Progress(options.progress)
        self._draft: Callable[[], Result] | None = None
        self._next_preview = 0.0

    @property
    def other_seed(self) -> int:
        """A seed with the same trainings as the question's, but other dice."""
        return self.seed + (SERIES if self.seed <= MAX_SEED - SERIES else -SERIES)

    def question(self, kind: str, design: Design, **arguments: Any) -> Question:
        return Question(kind, (design,), self.bot, self.seed, self.fights, arguments)

    def run(self, trial: Trial) -> Run:
        """Exactly the run that `simulate` gives under the question's seed."""
        return self._play(trial, self.seed, None, is_rough=False)

    def screen(self, trial: Trial, training: TrainingPlan) -> Run:
        """A quick run on other dice, for choosing among candidates. No answer may quote it."""
        return self._play(trial, self.other_seed, training, is_rough=False)

    def rough(self, trial: Trial) -> Run:
        """A quick run on other dice, whose figures have no intervals."""
        training = TrainingPlan(trial.design, ROUGH_EFFORT)
        return self._play(trial.shortened(), self.other_seed, training, is_rough=True)

    def _play(self, trial: Trial, seed: int, training: TrainingPlan | None, is_rough: bool) -> Run:
        job = Job(trial.design, trial.bot, seed, trial.table, training)
        forbidden_bits(job.bot, job.design)
        run = Run(job, *play(job, range(trial.fights), self.options), is_rough)
        for measure in trial.measures:
            measure.prepare(run, self.options)
        return run

    def playing(self, trial: Trial) -> float:
        """The work of playing a trial's fights. See `Job.cost`."""
        design, bot, fights, table, measures = trial
        forbidden_bits(bot, design)
        further = max((each.further_fights(bot, fights) for each in measures), default=0)
        return fights * Job(design, bot, self.seed, table).cost + further

    def work(self, trials: Collection[Trial], effort: float = 1) -> list[float]:
        """The work of each trial, including any training that is not cached."""
        playing = list(map(self.playing, trials))
        jobs = (
            Job(it.design, it.bot, self.seed, False, TrainingPlan(it.design, effort))
            for it in trials
        )
        return [sum(parts) for parts in zip(playing, training_work(jobs), strict=True)]

    def check_room(self, trial: Trial, runs: int) -> None:
        """Refuse at once if the tables of this many such runs would not fit in memory."""
        Job(trial.design, trial.bot, self.seed, trial.table).check_room(trial.fights, runs)

    def is_long(self, work: float) -> bool:
        """Whether to give a rough answer first."""
        return work > LONG

    def answer(self, work: Callable[[], AnyResult]) -> AnyResult:
        """Do the work under the progress bar. If it is cut short, the last draft is kept."""
        try:
            with self.progress:
                return work()
        except Stopped as stopped:
            stopped.result = unfinished(self._draft(), is_stopped=True) if self._draft else None
            raise
        except KeyboardInterrupt:
            if self._draft is None:
                raise
            report_interrupt("Interrupted, so the answer is unfinished. Ask again to go on.")
            return unfinished(self._draft(), is_stopped=True)  # type: ignore[return-value]

    def draft(self, so_far: Callable[[], Result]) -> None:
        """`so_far` makes the answer from what has been played. It is shown from time to time."""
        self._draft, started = so_far, time.monotonic()
        if started >= self._next_preview and (display := self.progress.display()):
            display.preview(unfinished(so_far(), is_stopped=False))
            now = time.monotonic()
            self._next_preview = now + (now - started) / DRAWING_SHARE

    def refine(
        self,
        plan: Mapping[Key, Trial],
        take: Callable[[Key, Run], None],
        so_far: Callable[[], Result],
        later: float = 0,
    ) -> None:
        """Give `take` the run of each trial, in order. `later` is any work that will follow.

        If the wait will be long, it is first given a rough run of each, and `so_far` is drafted.
        """
        works = self.work(plan.values())
        is_long = self.is_long(sum(works) + later)
        if is_long:
            rough = self.work([each.shortened() for each in plan.values()], ROUGH_EFFORT)
            self.progress.expect(sum(rough) + sum(works) + later, "Taking a rough look")
            for key, trial in plan.items():
                take(key, self.rough(trial))
        for done, (key, trial) in enumerate(plan.items()):
            self.progress.expect(sum(works[done:]) + later, f"Run {done + 1} of {len(plan)}")
            if is_long:
                self.draft(so_far)
            take(key, self.run(trial))

    def answer_from(
        self, plan: Mapping[Key, Trial], answer: Callable[[Mapping[Key, Run]], AnyResult]
    ) -> AnyResult:
        """Play every trial of the plan, and make the answer from their runs."""
        runs: dict[Key, Run] = {}

        def work() -> AnyResult:
            self.refine(plan, runs.__setitem__, lambda: answer(runs))
            return answer(runs)

        return self.answer(work)
