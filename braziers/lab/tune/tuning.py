"""`tune`: the value of a setting that gives a target win rate or fight length."""

import threading
from bisect import bisect_left
from collections.abc import Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import polars as pl

from braziers.bots.bot import BotLike, as_bot
from braziers.checks import number_between
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.design.variables import Variable, variable_named
from braziers.errors import BraziersError, DesignError, quoted
from braziers.files import PathLike
from braziers.lab.measures import TURNS, WIN_RATE, Measure
from braziers.lab.result import Headline, Question, Result, with_caveats
from braziers.lab.trials import Trials, values_in_words, with_values
from braziers.lab.tune.search import first_look, search
from braziers.limits import MAX_FIGHTS, MAX_SEED, MAX_TURNS
from braziers.render.cells import as_typed
from braziers.sim.run import DEFAULT_FIGHTS, Run, simulate
from braziers.stats.estimate import Estimate
from braziers.stats.wording import with_interval

CONFIRMING = 4
"""The check on fresh seeds plays this many times the fights of one try."""
TOLERANCES = {WIN_RATE: 0.02, TURNS: 0.1}


@dataclass(frozen=True)
class Target:
    measure: Measure
    value: float
    tolerance: float

    @property
    def band(self) -> Estimate:
        return Estimate(self.value, self.value - self.tolerance, self.value + self.tolerance)

    def is_met(self, estimate: Estimate) -> bool:
        return self.band.low <= estimate.low and estimate.high <= self.band.high

    def is_missed(self, estimate: Estimate) -> bool:
        return estimate.high < self.band.low or estimate.low > self.band.high

    def __str__(self) -> str:
        if self.measure.is_share:
            return f"a win rate of {100 * self.value:g}% ± {100 * self.tolerance:g}"
        return f"a mean length of {self.value:g} ± {self.tolerance:g} turns"


class Tuning(Result):
    """The search for a value, and the check of the best one on fights that the search never saw.

    `found` is true only if that check's whole interval lies within the tolerance. Then `value` and
    `design` give the answer; otherwise they are None. `closest` is the value that was checked,
    `run` the check and `estimate` its result.
    """

    def __init__(
        self,
        question: Question,
        variable: Variable,
        target: Target,
        values: Sequence[Any],
        tried: dict[Any, Estimate],
        closest: Any,
        run: Run,
    ) -> None:
        self.question, self._variable = question, variable
        self._target, self._values = target, values
        self._tried = {value: tried[value] for value in sorted(tried, key=values.index)}
        self.closest, self.run, self.estimate = closest, run, target.measure.of(run)
        self.found = target.is_met(self.estimate)
        self.value: Any = closest if self.found else None
        self.design: Design | None = run.design if self.found else None
        self.title = f"{question.designs[0].name}: tuning {variable.name} for {target}"
        self.sentence = with_caveats(f"Played by {question.bot}, {self._finding()}", run)
        self.headlines = (Headline(self._name_at(closest), target.measure.unit, self.estimate),)
        rows = [(value, "search", question.fights, *each) for value, each in self._tried.items()]
        rows.append((closest, "check", run.fights, *self.estimate))
        columns = [variable.name, "stage", "fights", target.measure.column, "low", "high"]
        self.table = pl.DataFrame(rows, columns, orient="row")

    def _name_at(self, value: Any) -> str:
        return f"{self._target.measure.meaning} at {values_in_words({self._variable: value})}"

    def _evidence(self, wanted: Set[str], **options: Any) -> dict[str, Estimate]:
        """Under another seed the search may settle elsewhere, so play the earlier value too."""
        found, check = super()._evidence(wanted), self.run
        options |= {"bot": check.bot, "fights": check.fights, "seed": check.seed, "table": False}
        for value in self._values if wanted - found.keys() else ():
            if (name := self._name_at(value)) in wanted and name not in found:
                design = with_values(self.question.designs[0], {self._variable: value})
                found[name] = self._target.measure.of(simulate(design, **options))
        return found

    def _finding(self) -> str:
        target, name, values = self._target, self._variable.name, self._values
        place = values_in_words({self._variable: self.closest})
        checked = f"{self._worded(self.estimate)} over {counted(self.run.fights, 'fresh fight')}"
        if self.found:
            return f"{place} gives {target}: it scored {checked}."
        if not target.is_missed(self.estimate):
            return (
                f"{place} may give {target}, but that is not confirmed: it scored {checked}. "
                "More fights or a wider tolerance would settle it."
            )
        rivals = [each for value, each in self._tried.items() if value != self.closest]
        if not all(target.is_missed(each) for each in rivals):
            return (
                f"no value of {name} is confirmed to give {target}, and not all are ruled out. "
                f"The closest in the search, {place}, scored {checked}. Try more fights."
            )
        first, last = as_typed(values[0]), as_typed(values[-1])
        span = f" from {first} to {last}" if self._variable.is_number else ""
        scope = f"no value of {name}{span}"
        if len(self._tried) < len(values):
            scope = f"none of the {len(self._tried)} values of {name} tried{span}"
        return f"{scope} gives {target}. The closest, {place}, scored {checked}.{self._step()}"

    def _step(self) -> str:
        """Says so if the target falls between the closest value and its neighbour."""
        at, aim = self._values.index(self.closest), self._target.value
        for value in self._values[max(0, at - 1) : at + 2] if self._variable.is_number else ():
            other = self._tried.get(value)
            if other and (other.value - aim) * (self.estimate.value - aim) < 0:
                return f" One step away, {as_typed(value)} jumps to {self._worded(other)}."
        return ""

    def _worded(self, estimate: Estimate) -> str:
        return with_interval(estimate, self._target.measure.unit, "turns")

    def _chart_data(self) -> dict[str, Any]:
        return {"panels": {"current": [self._variable.current]}}


def target_of(win_rate: object, turns: object, tolerance: object) -> Target:
    if (win_rate is None) == (turns is None):
        raise BraziersError("Give one target: win_rate, as in 0.6, or turns, as in 8.")
    measure, aim, most = (WIN_RATE, win_rate, 1) if turns is None else (TURNS, turns, MAX_TURNS)
    given = {
        measure.name: aim,
        "tolerance": TOLERANCES[measure] if tolerance is None else tolerance,
    }
    numbers = []
    for name, value in given.items():
        try:
            numbers.append(float(number_between(value, 0, most)))
        except ValueError as fault:
            hint = " One point is 0.01." if measure.is_share else ""
            raise BraziersError(f"{name}: {fault}{hint}") from None
    if not numbers[1]:
        raise BraziersError("tolerance: give more than 0, since no run can confirm an exact value.")
    return Target(measure, *numbers)


def candidates(design: Design, variable: Variable, between: object) -> Sequence[Any]:
    """The values in range that make a playable design."""
    values = variable.every_value()
    if not values:
        raise BraziersError(f"{variable.name} is a die, which has no order to search. Use sweep.")
    if between is not None:
        if not (variable.is_number and isinstance(between, list | tuple) and len(between) == 2):
            raise BraziersError(
                f"between: give the lowest and highest value of a number, not {quoted(between)}."
            )
        first, last = sorted(values.index(variable.checked(end)) for end in between)
        values = values[first : last + 1]
    if not variable.is_number:
        return values

    def is_playable(place: int) -> bool:
        with suppress(DesignError):
            return bool(with_values(design, {variable: values[place]}))
        return False

    # Settings only ever bound one another, so the playable values are one stretch.
    home = home_in(values, variable)
    with_values(design, {variable: values[home]})
    first = bisect_left(range(home), True, key=is_playable)
    end = bisect_left(range(len(values)), True, home, key=lambda place: not is_playable(place))
    return values[first:end]


def home_in(values: Sequence[Any], variable: Variable) -> int:
    """The place of the design's own value, or of the nearest to it."""
    current = variable.current
    nearest = min(max(current, values[0]), values[-1]) if variable.is_number else current
    return values.index(nearest)


def tune(
    design: Design | PathLike,
    setting: str,
    *,
    win_rate: float | None = None,
    turns: float | None = None,
    tolerance: float | None = None,
    between: tuple[float, float] | None = None,
    bot: BotLike | None = None,
    fights: int = DEFAULT_FIGHTS,
    seed: int | None = None,
    threads: int | None = None,
    client: Any = None,
    progress: bool = True,
    stop: threading.Event | None = None,
) -> Tuning:
    """Find the value of a setting that gives a target `win_rate` or mean number of `turns`.

    It searches the setting's whole range, or `between` two values, then checks the best value on
    fresh seeds. `tolerance` is how near counts: 0.02 of win rate or 0.1 turns unless you say.
    The settings are those of `sweep`.
    """
    design, target = load(design), target_of(win_rate, turns, tolerance)
    variable = variable_named(design, setting)
    values = candidates(design, variable, between)
    home, tried = home_in(values, variable), dict[Any, Estimate]()
    trials = Trials(as_bot(bot, design), fights, seed, threads, client, progress, stop)
    likely = len(first_look(len(values), home)) + len(values).bit_length() // 2

    def miss(place: int) -> float:
        trials.planned = (max(likely, len(tried) + 1) + CONFIRMING) * trials.fights
        run = trials.run(with_values(design, {variable: values[place]}), table=False)
        tried[values[place]] = target.measure.of(run)
        return tried[values[place]].value - target.value

    with trials.plan((likely + CONFIRMING) * trials.fights):
        closest = values[search(len(values), home, miss, target.tolerance)]
        trials.planned = (len(tried) + CONFIRMING) * trials.fights
        check = trials.run(
            with_values(design, {variable: closest}),
            table=False,
            fights=min(MAX_FIGHTS, CONFIRMING * trials.fights),
            seed=(trials.seed + 1) % (MAX_SEED + 1),
        )
    arguments = {target.measure.name: target.value, "tolerance": target.tolerance}
    ends = None if between is None else [values[0], values[-1]]
    question = trials.question("tune", design, setting=variable.name, between=ends, **arguments)
    return Tuning(question, variable, target, values, tried, closest, check)
