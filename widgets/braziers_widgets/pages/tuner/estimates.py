"""Who plays the tuned design against its baseline, in what order, and whose is the answer."""

import threading
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from braziers.bots.bot import Bot
from braziers.design import Design
from braziers.lab.compare import Comparison
from braziers.sim.run import Run, simulate
from braziers_widgets.pages.common.widget import Data

GREEDY, LEARNER = Bot("greedy"), Bot("learner")
LEARNER_AT = (4_000, 20_000)
"""The fights played by each redrawing of the learner's estimate."""
BEFORE_THE_LEARNER = 2
"""Greedy's redrawings. Its others wait, so that the learner is not late."""


class Standing(NamedTuple):
    """All that is known of a design so far."""

    answer: Comparison
    other: Comparison | None
    """The second player's, if there is one and it has played."""
    is_learning: bool
    is_guess: bool
    """The answer is greedy's, of text, until the learner's comes."""
    is_final: bool
    """Its player has no more fights to play."""


class Estimates:
    """With no bot named, greedy plays at once and the learner follows."""

    def __init__(self, baseline: Design, bot: Bot | None, seed: int, at: Sequence[int]) -> None:
        self.baseline, self.seed = baseline, seed
        self.first = [(bot or GREEDY, fights) for fights in at]
        self.second = [] if bot else [(LEARNER, fights) for fights in LEARNER_AT]
        self.baseline_runs: dict[tuple[Bot, int], Run] = {}

    def of(self, design: Design, stop: threading.Event) -> Iterator[Standing]:
        has_text = bool(self.second) and (design.has_text or self.baseline.has_text)
        early, late = self.first[:BEFORE_THE_LEARNER], self.first[BEFORE_THE_LEARNER:]
        steps = [*early, *self.second, *([] if has_text else late)]
        most = dict(steps)
        latest: dict[Bot, Comparison] = {}
        for bot, fights in steps:
            latest[bot] = self.compared(design, bot, fights, latest.get(bot), stop)
            answer, *others = reversed(latest.values()) if has_text else latest.values()
            is_learning = bool(self.second) and not others
            is_guess = has_text and is_learning
            is_final = not is_guess and answer.a.fights == most[answer.a.bot]
            yield Standing(answer, next(iter(others), None), is_learning, is_guess, is_final)

    def compared(
        self, design: Design, bot: Bot, fights: int, last: Comparison | None, stop: threading.Event
    ) -> Comparison:
        def played(each: Design, run: Run | None) -> Run:
            options: Data = {"progress": False, "stop": stop}
            if run:
                return run.more(fights - run.fights, **options)
            return simulate(each, bot=bot, fights=fights, seed=self.seed, **options)

        runs = (last.a, last.b) if last else (None, None)
        before = self.baseline_runs.get((bot, fights)) or played(self.baseline, runs[0])
        self.baseline_runs[bot, fights] = before
        return Comparison(before, before if design == self.baseline else played(design, runs[1]))
