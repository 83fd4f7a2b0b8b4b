"""Playing the tuned design against its baseline: a rough figure at once, and then exact ones."""

import threading
from collections.abc import Iterator
from typing import Any, NamedTuple

from braziers.bots.bot import Bot
from braziers.design import Design
from braziers.lab.compare import Comparison
from braziers.sim.job import Job
from braziers.sim.run import DEFAULT_FIGHTS, Run, first_look, simulate

QUICK_BOTS_AT = (2_000, 8_000, 25_000, 60_000, 100_000)
"""The fights played by each redrawing."""
SLOW_BOTS_AT = (10, 30, 100, 300, 1_000, 2_000)
"""The same for the expert, and for a bot that runs as Python."""


class Standing(NamedTuple):
    """All that is known of a design so far."""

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
            self.redraw_at: tuple[int, ...] = (DEFAULT_FIGHTS,)
        elif self.bot.name == "expert" or Job(baseline, self.bot, seed, False).is_python:
            self.redraw_at = SLOW_BOTS_AT
        else:
            self.redraw_at = QUICK_BOTS_AT
        self.baseline_runs: dict[tuple[Bot, int], Run] = {}
        self.learnt: Design | None = None
        """The last design that the bot was trained on."""

    def of(self, design: Design, stop: threading.Event) -> Iterator[Standing]:
        if self.learns:
            yield from self.roughly(design, stop)
        last = None
        for fights in self.redraw_at:
            last = self.compared(design, self.bot, fights, last, stop)
            self.learnt = design
            yield Standing(last.a, last.b, last, fights == self.redraw_at[-1])
        if last and self.second:
            casual = self.compared(design, self.second, last.a.fights, None, stop)
            whole = last._with_panel({"casual": casual, "learner": last})
            yield Standing(last.a, last.b, whole, is_final=True)

    def roughly(self, design: Design, stop: threading.Event) -> Iterator[Standing]:
        def looked_at(each: Design) -> Run:
            return first_look(each, self.bot, self.seed, self.learnt, None, stop)

        before = self.baseline_runs.get((self.bot, DEFAULT_FIGHTS))
        if design == self.baseline:
            if before is None:
                yield Standing(run := looked_at(design), run)
            return
        tuned = looked_at(design)
        yield Standing(before or looked_at(self.baseline), tuned)

    def compared(
        self, design: Design, bot: Bot, fights: int, last: Comparison | None, stop: threading.Event
    ) -> Comparison:
        def played(each: Design, run: Run | None) -> Run:
            options: dict[str, Any] = {"progress": False, "stop": stop}
            if run:
                return run.more(fights - run.fights, **options)
            return simulate(each, bot=bot, fights=fights, seed=self.seed, **options)

        runs = (last.a, last.b) if last else (None, None)
        before = self.baseline_runs.get((bot, fights)) or played(self.baseline, runs[0])
        self.baseline_runs[bot, fights] = before
        self.learnt = self.learnt or self.baseline
        return Comparison(before, before if design == self.baseline else played(design, runs[1]))
