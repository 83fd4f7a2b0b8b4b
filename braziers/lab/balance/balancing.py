"""`balance`: say what you want, and get the smallest change that gives it."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import polars as pl

from braziers.bots.bot import Bot, BotLike, as_bot
from braziers.checks import bounded
from braziers.design import Design, load
from braziers.errors import DesignError
from braziers.files import PathLike
from braziers.lab.balance.answer import Balancing, Check
from braziers.lab.balance.levers import Levers, Point, levers_of
from braziers.lab.balance.obstacle import obstacle_in
from braziers.lab.balance.search import Search, steps_for, tries_for
from braziers.lab.balance.targets import Target, targets_of
from braziers.lab.trials import Trials, values_in_words, with_values
from braziers.limits import MAX_SEED
from braziers.sim.job import Lesson
from braziers.sim.run import DEFAULT_FIGHTS, Run
from braziers.stats.estimate import Estimate

MOST_OFFERS = 3
MOST_MISSES = 4
"""The search gives up once so many finalists have missed on confirmation."""
GLANCE, STUDY = 40, 4
"""The screen plays a confirmation's fights divided by the first, and then by the second."""
FEWEST_FIGHTS = 16
TAUGHT_DESIGNS = 8
NEAR_MISS = 0.5
"""In tolerances. Until something is found, a design screened as this near is worth confirming."""


class Balancer:
    """One search, from the design as it stands to the answer."""

    def __init__(
        self,
        design: Design,
        levers: Levers,
        targets: Sequence[Target],
        trials: Trials,
        tell: Callable[[str, float], None] = lambda words, part: None,
    ) -> None:
        """`tell` hears what is being done, and about what part of the work is behind."""
        self.design, self.levers, self.targets = design, levers, targets
        self.trials, self._tell = trials, tell
        for target in targets:
            target.measure.check(target.bot, trials.fights)
        self.stage, self.played = "", 0
        self.bots = list(dict.fromkeys(target.bot for target in targets))
        self.search = Search(levers, targets, self.screened, trials.seed)
        self.checks: list[Check] = []
        self.offered: list[Point] = []
        self.lesson: Lesson | None = None

    def answer(self, offers: int) -> Balancing:
        trials, levers, obstacle = self.trials, self.levers, None
        screens = tries_for(levers) / GLANCE + (offers + 1) * steps_for(levers) / STUDY / 2
        with trials.plan(round(len(self.bots) * trials.fights * (offers + 2 + screens))):
            self.tell("Playing the design as it stands")
            if self.check(levers.home).miss(self.targets):
                self.lesson = self.shared_lesson()
                self.tell("Screening candidates")
                self.search.confirm(levers.home, self.checks[0].estimates(self.targets))
                self.search.explore()
                self.confirm(offers)
                if not self.offered:
                    self.tell("Finding what stands in the way")
                    obstacle = obstacle_in(self.search)
                    if not obstacle.targets:  # Its searches may have come upon a design.
                        self.confirm(offers)
        question = trials.question(
            "balance",
            self.design,
            vary=[(lever.variable.name, lever.stored) for lever in levers.each],
            want=[(target.name, (target.low, target.high)) for target in self.targets],
            offers=offers,
        )
        checks = sorted(self.checks, key=lambda check: self.cost(check.point))
        return Balancing(
            question,
            levers,
            self.targets,
            checks,
            self.screen(),
            None if self.offered else obstacle,
        )

    def confirm(self, offers: int) -> None:
        """Confirm the screen's best, correct the screen by what was found, and go on."""
        search, offered = self.search, self.offered
        while len(offered) < offers and len(self.checks) - len(offered) <= MOST_MISSES:
            self.tell("Looking for another kind of change" if offered else "Closing in")
            point = search.best([1] * len(self.targets), offered)
            if point is None:
                break
            miss, is_first = search.misses(search.values([point])).sum(), len(self.checks) == 1
            if miss > (0 if offered else NEAR_MISS) and not is_first:
                break
            self.tell(f"Confirming {values_in_words(self.levers.changes(point))}")
            check = self.check(point)
            search.confirm(point, check.estimates(self.targets))
            offered += [] if check.miss(self.targets) else [point]

    def tell(self, stage: str) -> None:
        self.stage = stage
        self._tell(stage, self.played / self.trials.planned)

    def cost(self, point: Point) -> tuple[int, float]:
        return self.levers.count(np.array([point]))[0], self.levers.size(np.array([point]))[0]

    def design_at(self, point: Point) -> Design:
        changes = self.levers.changes(point)
        return with_values(self.design, changes) if changes else self.design

    def runs(self, design: Design, **options: Any) -> dict[Bot, Run]:
        trials = self.trials
        runs = {bot: trials.run(design, bot, table=False, **options) for bot in self.bots}
        for target in self.targets:
            target.measure.prepare(runs[target.bot], **trials.options)
        self.played += sum(run.fights for run in runs.values())
        trials.planned = max(trials.planned, self.played + len(runs) * trials.fights)
        self.tell(self.stage)
        return runs

    def check(self, point: Point) -> Check:
        """Each finalist has the next seed, and so its own fights and its own training."""
        design, seed = self.design_at(point), (self.trials.seed + len(self.checks)) % (MAX_SEED + 1)
        self.checks.append(Check(point, design, self.runs(design, seed=seed)))
        return self.checks[-1]

    def shared_lesson(self) -> Lesson:
        """The design, and others from all over the ranges."""
        drawn = self.levers.at_random(25 * TAUGHT_DESIGNS, np.random.default_rng(self.trials.seed))
        designs, faults = [], []
        for point in dict.fromkeys([self.levers.home, *map(tuple, drawn.tolist())]):
            try:
                designs.append(self.design_at(point))
            except DesignError as fault:
                faults.append(f"At {values_in_words(self.levers.changes(point))}, {fault}")
            if len(designs) == TAUGHT_DESIGNS:
                break
        if len(designs) == 1 and faults:
            raise DesignError(faults[0])
        return Lesson(tuple(designs))

    def screened(self, point: Point, thorough: bool) -> list[Estimate] | None:
        try:
            design = self.design_at(point)
        except DesignError:
            return None
        fights = max(FEWEST_FIGHTS, self.trials.fights // (STUDY if thorough else GLANCE))
        runs = self.runs(design, fights=fights, lesson=self.lesson)
        return Check(point, design, runs).estimates(self.targets)

    def screen(self) -> pl.DataFrame:
        points = list(self.search.seen)
        rows = [
            (values_in_words(self.levers.changes(point)), self.cost(point)[1], *values)
            for point, values in zip(
                points, self.search.values(points) if points else (), strict=True
            )
        ]
        numbers = dict.fromkeys(["size", *(target.name for target in self.targets)], pl.Float64)
        return pl.DataFrame(rows, {"changes": pl.String, **numbers}, orient="row")


def balance(
    design: Design | PathLike,
    *,
    vary: Mapping[str, Iterable[Any]],
    want: Mapping[str, float | tuple[float, float]],
    offers: int = MOST_OFFERS,
    bot: BotLike | None = None,
    fights: int = DEFAULT_FIGHTS,
    seed: int | None = None,
    threads: int | None = None,
    client: Any = None,
    progress: bool = True,
    stop: threading.Event | None = None,
) -> Balancing:
    """Find the fewest and smallest changes to the settings in `vary` that give what you `want`.

    The settings are those of `sweep`. Each has its lowest and highest value, as in (60, 120), or a
    list of values, and may always stay as it is. A target is a range for any measure, or a value,
    which allows 0.03 either way in a rate and 0.25 in a mean. It is of `bot`, the learner unless
    you say, or of the player that it names, as in "casual.win_rate".
    Up to `offers` designs of different kinds are each confirmed on this many fresh `fights`.
    """
    design, player = load(design), as_bot("learner" if bot is None else bot)
    levers, targets = levers_of(design, vary), targets_of(design, player, want)
    trials = Trials(player, fights, seed, threads, client, progress, stop)
    return Balancer(design, levers, targets, trials).answer(
        bounded("offers", offers, MOST_OFFERS, 1)
    )
