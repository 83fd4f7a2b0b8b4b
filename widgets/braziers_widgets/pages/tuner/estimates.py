"""Playing the tuned design against its baseline: a rough figure at once, and then exact ones."""

import threading
from collections.abc import Iterator
from typing import NamedTuple

from braziers.bots.bot import Bot
from braziers.design import Design
from braziers.lab.questions.compare.panel import MOST_FIGHTS
from braziers.lab.questions.compare.result import Comparison, with_panel
from braziers.sim.job import Job
from braziers.sim.options import RunOptions
from braziers.sim.run import DEFAULT_FIGHTS, ROUGH_FIGHTS, Run, first_look, run_of

QUICK_BOTS_AT = (2_000, 8_000, 25_000, 60_000, 100_000)
"""The figures are redrawn after each of these numbers of fights."""
SLOW_BOTS_AT = (10, 30, 100, 300, 1_000, 2_000)
"""The same for the expert, and for a bot that runs as Python."""
LEARNER_AT = (DEFAULT_FIGHTS,)
"""The same for the learner and the casual player, once they have trained."""
ROUGH_AT = (200, ROUGH_FIGHTS)
"""The same before they have trained. The first must be on the page within 300 ms of an edit."""


class Results(NamedTuple):
    """The results for a design so far."""

    baseline: Run
    tuned: Run
    comparison: Comparison | None = None
    """None while either run is rough."""
    is_final: bool = False


class Estimates:
    """With no bot named, the learner plays and the casual player follows, as in `compare`."""

    def __init__(self, baseline: Design, bot: Bot | None, seed: int) -> None:
        self.baseline, self.bot, self.seed = baseline, bot or Bot(), seed
        self.second = Bot("casual") if bot is None else None
        self.learns = self.bot.skill is not None
        if self.learns:
            self.redraw_at: tuple[int, ...] = LEARNER_AT
        elif self.bot.name == "expert" or Job(baseline, self.bot, seed, False).is_python:
            self.redraw_at = SLOW_BOTS_AT
        else:
            self.redraw_at = QUICK_BOTS_AT
        self.baseline_runs: dict[tuple[Bot, int], Run] = {}
        self.rough_baseline_runs: dict[int, Run] = {}
        self.last_trained = baseline
        """The last design that the bot was trained on, or else the first that it will be."""

    def of(self, design: Design, fights: int | None, stop: threading.Event) -> Iterator[Results]:
        """`fights` is the number to end on, if not the usual one."""
        if self.learns:
            yield from self.rough_results(design, stop)
        final, last = fights or self.redraw_at[-1], None
        for count in [*(each for each in self.redraw_at if each < final), final]:
            last = self.compared(design, self.bot, count, last, stop)
            self.last_trained = design
            yield Results(last.a, last.b, last, count == final)
        if last and self.second:
            casual = self.compared(design, self.second, min(final, MOST_FIGHTS), None, stop)
            whole = with_panel(last, {"casual": casual, "learner": last})
            yield Results(last.a, last.b, whole, is_final=True)

    def rough_results(self, design: Design, stop: threading.Event) -> Iterator[Results]:
        def played(each: Design, fights: int) -> Run:
            options = RunOptions(progress=False, stop=stop)
            return first_look(
                each, self.bot, self.seed, fights=fights, like=self.last_trained, options=options
            )

        exact = self.baseline_runs.get((self.bot, self.redraw_at[0]))
        if exact and design == self.baseline:
            return
        for fights in ROUGH_AT:
            if not exact and fights not in self.rough_baseline_runs:
                self.rough_baseline_runs[fights] = played(self.baseline, fights)
            before = exact or self.rough_baseline_runs[fights]
            yield Results(before, before if design == self.baseline else played(design, fights))

    def compared(
        self, design: Design, bot: Bot, fights: int, last: Comparison | None, stop: threading.Event
    ) -> Comparison:
        def played(each: Design, run: Run | None) -> Run:
            if run:
                return run.more(fights - run.fights, progress=False, stop=stop)
            job = Job(each, bot, self.seed, table=True)
            return run_of(job, fights, RunOptions(progress=False, stop=stop))

        runs = (last.a, last.b) if last else (None, None)
        before = self.baseline_runs.get((bot, fights)) or played(self.baseline, runs[0])
        self.baseline_runs[bot, fights] = before
        return Comparison(before, before if design == self.baseline else played(design, runs[1]))
