"""One search: screening many designs, and playing the most promising in full."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from braziers.design import Design
from braziers.errors import DesignError
from braziers.lab.result import AnyResult, Result
from braziers.lab.search.forecast import Fidelity
from braziers.lab.search.obstacle import Diagnosis, Obstacle
from braziers.lab.search.screen import Screen, steps_for
from braziers.lab.search.space import Point, SearchSpace
from braziers.lab.search.targets import Target
from braziers.lab.trials import Trial, Trials, values_in_words, with_values
from braziers.sim.job import TrainingPlan
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, rough

MOST_MISSES = 4
"""The search gives up once this many designs have missed when played in full."""
MEDIUM_FIGHTS = 2_500
"""The most that a design plays while it is screened."""
LOW_DIVISOR, FEWEST_FIGHTS = 10, 16
"""At low fidelity it plays that many divided by the first, and at least the second."""
GROWTH, MOST_GROWTH, ENOUGH_FIGHTS = 4, 16, 40_000
"""A design that is on target, but not surely so, plays more fights: up to both of these limits."""
NEAR_MISS = 0.5
"""In tolerances. Until something is found, a design screened as this near is played in full."""
CENTRAL, MOST_RETRIES = 1 / 6, 2
"""An offer whose `Screen.off_centre` is above the first is set against up to this many rivals."""


def growing_fights(fights: int) -> Iterator[int]:
    """The fights of each try at a design, for as long as it is on target but not surely so."""
    most = min(MOST_GROWTH * fights, ENOUGH_FIGHTS)
    yield fights
    while fights < most:
        fights = min(most, GROWTH * fights)
        yield fights


class Check(NamedTuple):
    """A design as `simulate` plays it under the question's seed, or a rough guess at that."""

    point: Point
    design: Design
    estimates: tuple[Estimate, ...]
    """For each target, as are the runs. A guess may have no runs."""
    runs: tuple[Run, ...]

    @property
    def fights(self) -> int:
        """It is 0 for a guess."""
        return 0 if not self.runs or self.runs[0].is_rough else self.runs[0].fights

    def meets(self, targets: Sequence[Target]) -> bool:
        return all(map(Target.is_met, targets, self.estimates))

    def miss(self, targets: Sequence[Target]) -> float:
        """How far its values lie outside the targets, in tolerances."""
        return sum(map(Target.miss, targets, (each.value for each in self.estimates)))


class Search:
    """`offers` are the designs that meet every target. If there are none, `obstacle` says why."""

    def __init__(
        self, design: Design, space: SearchSpace, targets: Sequence[Target], trials: Trials
    ) -> None:
        self.design, self.space, self.targets, self.trials = design, space, targets, trials
        for target in targets:
            target.measure.check(target.bot, trials.fights)
        self.screen = Screen(space, targets, self.screened, trials.seed)
        self.checks: dict[Point, Check] = {}
        self.guesses: dict[Point, Check] = {}
        """Rough estimates of the designs that are about to be played in full."""
        self.offers: list[Check] = []
        self.obstacle: Obstacle | None = None
        self._so_far: Callable[[], Result] | None = None
        self._work_of_a_check = self._work_of_a_screen = self._work_of_later_offers = 0.0

    @property
    def home(self) -> Check:
        return (self.guesses | self.checks)[self.space.home]

    @property
    def closest(self) -> Check:
        """The first offer, or else the design that came nearest to every target."""
        if self.offers:
            return self.offers[0]
        return min((self.guesses | self.checks).values(), key=self.distance)

    def distance(self, check: Check) -> tuple[float, float, float]:
        """How far its values miss, then how far its intervals do, and then its change's size."""
        pairs = zip(self.targets, check.estimates, strict=True)
        ends = sum(target.miss(low) + target.miss(high) for target, (_, low, high) in pairs)
        return check.miss(self.targets), ends, self.space.size(np.array([check.point]))[0]

    def answer(self, offers: int, so_far: Callable[[], AnyResult]) -> AnyResult:
        """Look for up to so many offers. `so_far` makes the answer from this search."""

        def work() -> AnyResult:
            self.start(offers, so_far)
            home = self.check(self.space.home)
            if home.meets(self.targets) and self.space.counts_changes:
                self.offers.append(home)
                return so_far()
            self.screen.explore()
            if home.meets(self.targets):
                self.offer(home)
            self.find_offers(offers)
            if not self.offers:
                self.explain()
            return so_far()

        return self.trials.answer(work)

    def start(self, offers: int, so_far: Callable[[], Result]) -> None:
        """Estimate the work. If the wait will be long, start with a rough run."""
        home = self.space.home
        others = [each for each in self.space.spread_out() if each != home]
        other = self.first_playable(others)
        self._work_of_a_check = sum(self.trials.work(self.plan(other, self.trials.fights)))
        screening = sum(
            map(self.trials.playing, self.plan(other, self.fights_for(Fidelity.MEDIUM)))
        )
        self._work_of_a_screen = screening * steps_for(self.space) / 2
        self._work_of_later_offers = self.work_of(min(offers, len(self.space.dimensions)))
        if self.trials.is_long(self._work_of_a_check + self._work_of_later_offers):
            self._so_far = so_far
            runs = map(self.trials.rough, self.plan(self.design, self.trials.fights))
            self.guesses[home] = self.check_of(home, self.design, list(runs))

    def first_playable(self, points: Sequence[Point]) -> Design:
        faults = []
        for point in points:
            try:
                return self.design_at(point)
            except DesignError as fault:
                faults.append(f"At {values_in_words(self.space.changes(point))}, {fault}")
        if faults:
            raise DesignError(faults[0])
        return self.design

    def work_of(self, offers: int) -> float:
        return offers * (self._work_of_a_screen + 1.5 * self._work_of_a_check)

    def tell(self, stage: str, work: float) -> None:
        self.trials.progress.expect(work + self._work_of_later_offers, stage)
        if self._so_far:
            self.trials.draft(self._so_far)

    def find_offers(self, count: int) -> None:
        """Play the screen's best in full, correct the screen by what that gave, and go on."""
        misses, kinds = 0, min(count, len(self.space.dimensions))
        while len(self.offers) < count and misses < MOST_MISSES:
            self._work_of_later_offers = self.work_of(max(0, kinds - len(self.offers) - 1))
            stage = "Looking for another kind of change" if self.offers else "Screening designs"
            self.tell(stage, self.work_of(1))
            if spare := self.spare_offer():
                self.offers.append(spare)
                continue
            if (point := self.next_best()) is None:
                break
            is_first = len(self.checks) == 1
            if self.screen.misses(point).sum() > (0 if self.offers else NEAR_MISS) and not is_first:
                break
            if (check := self.check(point)).meets(self.targets):
                self.offer(check)
            else:
                misses += 1
        self.offers.sort(key=lambda check: self.screen.score(check.point))

    def spare_offer(self) -> Check | None:
        """A design that met the targets, was replaced, and differs in kind from every offer."""
        for check in self.checks.values():
            point = np.array([check.point])
            is_new = all(self.space.differ_in_kind(point, each.point)[0] for each in self.offers)
            if check.point != self.space.home and check.meets(self.targets) and is_new:
                return check
        return None

    def next_best(self, besides: int | None = None) -> Point | None:
        """The best design that differs in kind from each of `offers[:besides]`."""
        offered = [each.point for each in self.offers[:besides]]
        return self.screen.best([1] * len(self.targets), offered)

    def offer(self, check: Check) -> None:
        """Add an offer. Replace it if another design proves nearer the middle of the targets."""
        self.offers.append(check)
        score = self.screen.score
        for _ in range(MOST_RETRIES):
            held = self.offers[-1].point
            if self.screen.off_centre(held) <= CENTRAL:
                break
            if (point := self.next_best(besides=-1)) is None or score(point) >= score(held):
                break
            if (rival := self.check(point)).meets(self.targets) and score(point) < score(held):
                self.offers[-1] = rival

    def explain(self) -> None:
        self._work_of_later_offers = 0
        self.tell("Finding what stands in the way", 2 * self._work_of_a_check)
        obstacle = Diagnosis(self.screen, lambda point: self.check(point).estimates).obstacle()
        point = None if obstacle.targets else self.next_best()
        if point and not self.screen.misses(point).any():  # The diagnosis saw a likely design.
            self.check(point)
        if met := [each for each in self.checks.values() if each.meets(self.targets)]:
            self.offers.append(min(met, key=lambda check: self.screen.score(check.point)))
        else:
            self.obstacle = obstacle

    def design_at(self, point: Point) -> Design:
        changes = self.space.changes(point)
        return with_values(self.design, changes) if changes else self.design

    def plan(self, design: Design, fights: int) -> list[Trial]:
        """A trial for each player that a target names."""
        trials = []
        for bot in dict.fromkeys(target.bot for target in self.targets):
            measures = tuple(target.measure for target in self.targets if target.bot == bot)
            trials.append(Trial(design, bot, fights, measures=measures))
        return trials

    def check_of(self, point: Point, design: Design, played: Sequence[Run]) -> Check:
        by_bot = {run.bot: run for run in played}
        runs = tuple(by_bot[target.bot] for target in self.targets)
        estimates = (each.measure.of(run) for each, run in zip(self.targets, runs, strict=True))
        return Check(point, design, tuple(estimates), runs)

    def check(self, point: Point) -> Check:
        if point in self.checks:
            return self.checks[point]
        design = self.design_at(point)
        if point in self.screen.seen:
            guess = tuple(map(rough, self.screen.values([point])[0].tolist()))
            self.guesses[point] = Check(point, design, guess, ())
        place = values_in_words(self.space.changes(point)) or "the design as it stands"
        self.tell(f"Playing {place}", self._work_of_a_check)
        for fights in growing_fights(self.trials.fights):
            runs = [self.trials.run(each) for each in self.plan(design, fights)]
            check = self.check_of(point, design, runs)
            if check.miss(self.targets) or check.meets(self.targets):
                break
        self.checks[point] = check
        self.screen.confirm(point, check.estimates)
        return check

    def fights_for(self, fidelity: Fidelity) -> int:
        fights = min(self.trials.fights, MEDIUM_FIGHTS)
        return max(FEWEST_FIGHTS, fights if fidelity is Fidelity.MEDIUM else fights // LOW_DIVISOR)

    def screened(self, point: Point, fidelity: Fidelity) -> Sequence[Estimate] | None:
        """A trained bot plays every candidate by what it learnt of the design as it stands."""
        try:
            design = self.design_at(point)
        except DesignError:
            return None
        plan, training = self.plan(design, self.fights_for(fidelity)), TrainingPlan(self.design)
        runs = [self.trials.screen(each, training) for each in plan]
        return self.check_of(point, design, runs).estimates
