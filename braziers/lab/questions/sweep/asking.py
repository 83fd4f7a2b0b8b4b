"""`sweep`: one measure across the values of one setting, or of two."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import product
from math import prod
from typing import Any

import polars as pl

from braziers.bots.bot import BotLike, as_bot
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.design.variables import Variable, variable_named
from braziers.errors import BraziersError, DesignError
from braziers.files import PathLike
from braziers.lab.measures.feel_words import with_doubt
from braziers.lab.measures.measure import TURNS, WIN_RATE, Measure, measure_named, measures_of
from braziers.lab.result import Headline, Question, Result
from braziers.lab.trials import Trial, Trials, as_cell, values_for, values_in_words, with_values
from braziers.limits import MAX_SWEEP_POINTS
from braziers.sim.options import KEYWORDS, options_for
from braziers.sim.run import DEFAULT_FIGHTS, Run, caveats_of
from braziers.stats.estimate import Estimate
from braziers.stats.intervals import z_for
from braziers.stats.wording import bound, with_interval

Axes = dict[Variable, list[Any]]
Point = tuple[Any, ...]


class Sweep(Result):
    """A measure at each value of one setting, or each pair of values of two.

    `runs` has the run behind each row of `table`.
    """

    def __init__(
        self, question: Question, axes: Axes, measure: Measure, runs: Mapping[Point, Run]
    ) -> None:
        self.question, self._axes, self._measure = question, axes, measure
        self.runs = tuple(runs.values())
        self._places = [values_in_words(dict(zip(axes, point, strict=True))) for point in runs]
        names = [variable.name for variable in axes]
        self.title = f"{question.designs[0].name}: {measure.noun} by {' and '.join(names)}"
        self.headlines = tuple(
            Headline(
                f"{measure.meaning} at {place}",
                measure.unit,
                measure.of(run),
                measure.name,
                tuple(zip(names, map(as_cell, point), strict=True)),
            )
            for place, (point, run) in zip(self._places, runs.items(), strict=True)
        )
        others = [each for each in (WIN_RATE, TURNS) if each != measure]
        rows = [
            (*map(as_cell, point), *measure.of(run), *(each.of(run).value for each in others))
            for point, run in runs.items()
        ]
        columns = [*names, measure.column, "low", "high", *(each.column for each in others)]
        self.table = pl.DataFrame(rows, columns, orient="row")
        doubted = self.runs if measure.is_feel else ()
        self._words = with_doubt(self._sentence(), *doubted)
        self.caveats = caveats_of(*self.runs)

    def _sentence(self) -> str:
        opening = (
            f"Played by {self.question.bot} over {counted(self.question.fights, 'fight')} each"
        )
        figures = sorted(
            zip((each.estimate for each in self.headlines), self._places, strict=True),
            key=lambda each: each[0].value,
        )
        low, high = (
            f"{with_interval(estimate, self._measure.unit)} at {place}"
            for estimate, place in (figures[0], figures[-1])
        )
        said = [f"{opening}, the {self._measure.noun} runs from {low} to {high}."]
        if not any(estimate.is_rough for estimate, _ in figures):
            said.append(self._on_chance())
        if skipped := prod(map(len, self._axes.values())) - len(self.runs):
            said.append(f"Left out as unplayable: {counted(skipped, 'design')}.")
        return " ".join(filter(None, said))

    def _on_chance(self) -> str:
        """The two ends were picked from many designs, so some gap is to be expected."""
        measure, count = self._measure, len(self.runs)
        wide = [measure.of(run, z_for(count)) for run in self.runs]
        if max(each.low for each in wide) > min(each.high for each in wide):
            return ""
        span = max(each.high for each in wide) - min(each.low for each in wide)
        size = bound(Estimate(0, -span, span), measure.gap_unit)
        return (
            f"Among {count} designs that gap can be chance: there is no detectable difference, "
            f"within {size}{' points' if measure.is_share else ''}."
        )

    def _chart_data(self) -> dict[str, Any]:
        return {"panels": {"current": [as_cell(variable.current) for variable in self._axes]}}


def axes_for(design: Design, settings: object, keywords: dict[str, Any]) -> Axes:
    try:
        named = [*dict(settings or {}).items(), *keywords.items()]  # type: ignore[call-overload]
    except (TypeError, ValueError):
        named = []
    variables = [variable_named(design, name) for name, _ in named]
    if len(variables) not in (1, 2) or len(set(variables)) < len(variables):
        raise BraziersError(
            "Name one setting to sweep, or two different ones, as in "
            "sweep(design, enemy_hp=range(50, 91, 10))."
        )
    lists = [values for _, values in named]
    axes = dict(zip(variables, map(values_for, variables, lists), strict=True))
    if not 2 <= (count := prod(map(len, axes.values()))) <= MAX_SWEEP_POINTS:
        raise BraziersError(
            f"A sweep tries 2 to {MAX_SWEEP_POINTS} designs, and this has {count:,}."
        )
    return axes


def playable(design: Design, axes: Axes) -> dict[Point, Design]:
    designs, faults = {}, []
    for point in product(*axes.values()):
        values = dict(zip(axes, point, strict=True))
        try:
            designs[point] = with_values(design, values)
        except DesignError as fault:
            faults.append(f"At {values_in_words(values)}, {fault}")
    if len(designs) < 2:
        raise DesignError(faults[0])
    return designs


def sweep(
    design: Design | PathLike,
    settings: Mapping[str, Iterable[Any]] | None = None,
    *,
    measure: str = "win_rate",
    bot: BotLike | None = None,
    fights: int = DEFAULT_FIGHTS,
    seed: int | None = None,
    **keywords: Any,
) -> Sweep:
    """Try each value of one setting, or each pair of values of two, on the same dice.

    Name them as keywords, as in `sweep(design, rupture_recoil=range(9))`, or in `settings`.
    `enemy_hp`, `enemy_growth` and a card's number, such as "Ember Lash.damage", count as settings.
    `measure` is a rate, such as "win_rate", any column of a run's table, or one of `feel`'s.
    """
    design = load(design)
    options = {name: value for name, value in keywords.items() if name in KEYWORDS}
    values = {name: value for name, value in keywords.items() if name not in KEYWORDS}
    axes = axes_for(design, settings, values)
    measured, designs = measure_named(measure, measures_of(design)), playable(design, axes)
    trials = Trials(as_bot(bot), fights, seed, options_for(sweep, options))
    measured.check(trials.bot, trials.fights)
    plan = {
        point: Trial(each, trials.bot, trials.fights, measures=(measured,))
        for point, each in designs.items()
    }
    pairs = [(variable.name, tried) for variable, tried in axes.items()]
    question = trials.question("sweep", design, settings=pairs, measure=measure)
    return trials.answer_from(plan, partial(Sweep, question, axes, measured))
