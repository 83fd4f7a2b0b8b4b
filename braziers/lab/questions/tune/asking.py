"""`tune`: the value of a setting that gives a target win rate or fight length."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Unpack

import polars as pl

from braziers.bots.bot import Bot, BotLike, as_bot
from braziers.checks import number_between
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.design.variables import Variable, variable_named
from braziers.errors import BraziersError, DesignError, quoted
from braziers.files import PathLike
from braziers.lab.measures.measure import TURNS, WIN_RATE, Measure
from braziers.lab.result import Headline, Question
from braziers.lab.search.levers import Lever, Levers
from braziers.lab.search.result import SearchResult
from braziers.lab.search.searching import Search
from braziers.lab.search.targets import ROUNDING, Target, tolerance_of
from braziers.lab.search.words import on_the_miss
from braziers.lab.trials import Trials, as_cells, values_in_words, with_values
from braziers.limits import MAX_TURNS
from braziers.render.cells import as_typed
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import DEFAULT_FIGHTS, Run, caveats_of
from braziers.stats.estimate import Estimate, rough
from braziers.stats.wording import with_interval


class Tuning(SearchResult):
    """The search for one setting's value. It is that of `balance`, with one setting and target.

    `found` is true if the value's whole interval lies within the tolerance. Then `value` and
    `design` give the answer; otherwise they are None. `closest` is the best value that was played,
    `run` its fights and `estimate` their result.
    """

    def __init__(self, question: Question, variable: Variable, search: Search) -> None:
        super().__init__(question, search)
        [self._target], [lever] = search.targets, search.levers.each
        self._variable, self._values = variable, lever.values
        best, measure = search.closest, self._target.measure
        self.closest: Any = lever.values[best.point[0]]
        self.run: Run | None = best.runs[0] if best.runs else None
        [self.estimate] = best.estimates
        self.value: Any = self.closest if self.found else None
        self.title = f"{question.designs[0].name}: tuning {variable.name} for {self._wanted}"
        sentence = f"Played by {question.bot}, {self._finding(search)}"
        self._words, self.caveats = sentence, caveats_of(*best.runs)
        self.headlines = (
            Headline(
                self._name_at(self.closest),
                measure.unit,
                self.estimate,
                measure.name,
                as_cells({variable: self.closest}),
            ),
        )
        rows = []
        for point in sorted({*search.screen.seen, best.point}):
            if check := search.checks.get(point):
                rows.append((lever.values[point[0]], "search", check.fights, *check.estimates[0]))
            else:
                guess = (
                    search.screen.values([point])[0, 0] if search.checks else self.estimate.value
                )
                rows.append((lever.values[point[0]], "search", 0, *rough(float(guess))))
        rows.append((self.closest, "check", best.fights, *self.estimate))
        columns = [variable.name, "stage", "fights", measure.column, "low", "high"]
        self.table = pl.DataFrame(rows, columns, orient="row")

    @property
    def _wanted(self) -> str:
        asked, measure = self.question.arguments, self._target.measure
        aim, tolerance = asked[measure.name], asked["tolerance"]
        if measure.is_share:
            return f"a win rate of {100 * aim:g}% ± {100 * tolerance:g}"
        return f"a mean length of {aim:g} ± {tolerance:g} turns"

    def _name_at(self, value: Any) -> str:
        return f"{self._target.measure.meaning} at {values_in_words({self._variable: value})}"

    def _finding(self, search: Search) -> str:
        name, values, best = self._variable.name, self._values, search.closest
        place = values_in_words({self._variable: self.closest})
        scored = self._worded(self.estimate)
        if best.fights:
            scored += f" over {counted(best.fights, 'fight')}"
        if self.found:
            return f"{place} gives {self._wanted}: it scored {scored}."
        if not search.obstacle:
            return f"the closest so far to {self._wanted} is {place}: it scored {scored}."
        if not search.obstacle.targets:
            miss = on_the_miss(best, search.targets)
            return (
                f"no value of {name} surely gives {self._wanted}. {place} scored {scored}. {miss}"
            )
        first, last = as_typed(values[0]), as_typed(values[-1])
        span = f" from {first} to {last}" if self._variable.is_number else ""
        scope = f"no value of {name}{span}"
        if (tried := len(search.screen.seen)) < len(values):
            scope = f"none of the {tried} values of {name} tried{span}"
        said = f"{scope} gives {self._wanted}. The closest, {place}, scored {scored}."
        return f"{said} {self._step(search)}".rstrip()

    def _step(self, search: Search) -> str:
        """Says so if the target falls between the closest value and its neighbour."""
        [at], (aim, _) = search.closest.point, self._target.aim
        for place in (at - 1, at + 1) if self._variable.is_number else ():
            if (place,) in search.screen.seen:
                other = float(search.screen.values([(place,)])[0, 0])
                if (other - aim) * (self.estimate.value - aim) < 0:
                    value = as_typed(self._values[place])
                    return f"One step away, {value} jumps to {self._worded(rough(other))}."
        return ""

    def _worded(self, estimate: Estimate) -> str:
        return with_interval(estimate, self._target.measure.unit, "turns")

    def _chart_data(self) -> dict[str, Any]:
        return {"panels": {"current": [self._variable.current]}}


def aim_of(win_rate: object, turns: object, tolerance: object) -> tuple[Measure, float, float]:
    """The measure, the value wanted and the tolerance."""
    if (win_rate is None) == (turns is None):
        raise BraziersError("Give one target: win_rate, as in 0.6, or turns, as in 8.")
    measure, aim, most = (WIN_RATE, win_rate, 1) if turns is None else (TURNS, turns, MAX_TURNS)
    given = {
        measure.name: aim,
        "tolerance": tolerance_of(measure) if tolerance is None else tolerance,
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
    return measure, numbers[0], numbers[1]


def target_around(bot: Bot, measure: Measure, aim: float, tolerance: float) -> Target:
    high = min(1.0, aim + tolerance) if measure.is_share else aim + tolerance
    ends = (round(each, ROUNDING) for each in (max(0.0, aim - tolerance), high))
    return Target(measure.name, bot, measure, *ends)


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
    **options: Unpack[OptionKeywords],
) -> Tuning:
    """Find the value of a setting that gives a target `win_rate` or mean number of `turns`.

    It searches the setting's whole range, or `between` two values, as `balance` does. `tolerance`
    is how near counts: 0.03 of win rate or 0.25 turns unless you say. The settings are those of
    `sweep`.
    """
    design = load(design)
    measure, aim, tolerance = aim_of(win_rate, turns, tolerance)
    variable = variable_named(design, setting)
    values = candidates(design, variable, between)
    trials = Trials(as_bot(bot), fights, seed, options_for(tune, options))
    arguments = {measure.name: aim, "tolerance": tolerance}
    ends = None if between is None else [values[0], values[-1]]
    question = trials.question("tune", design, setting=variable.name, between=ends, **arguments)
    start = with_values(design, {variable: values[home_in(values, variable)]})
    levers = Levers([Lever(variable_named(start, variable.name), values)], counts_changes=False)
    search = Search(start, levers, [target_around(trials.bot, measure, aim, tolerance)], trials)
    return search.answer(1, lambda: Tuning(question, variable, search))
