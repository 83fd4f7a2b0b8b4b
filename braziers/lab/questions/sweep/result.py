"""What `sweep` and `skill_curve` answer."""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from braziers.lab.measures.measure import TURNS, WIN_RATE, Measure
from braziers.lab.questions.sweep import words
from braziers.lab.questions.sweep.axes import Axis, Point
from braziers.lab.questions.sweep.findings import caveats_of_sweep, findings_of
from braziers.lab.result import Headline, Question, Result
from braziers.lab.trials import as_cell
from braziers.sim.run import Run


class Sweep(Result):
    """A measure at each value of one setting or of the bot's skill, or at each pair of two.

    `runs` has the run behind each row of `table`.
    """

    def __init__(
        self, question: Question, axes: Sequence[Axis], measure: Measure, runs: Mapping[Point, Run]
    ) -> None:
        self.question, self._axes = question, axes
        self.runs = tuple(runs.values())
        found = findings_of(measure, runs)
        names = [axis.name for axis in axes]
        others = [each for each in (WIN_RATE, TURNS) if each != measure]
        headlines, rows = [], []
        for point, estimate in found.estimates.items():
            cells = [as_cell(value) for value in point]
            name = f"{measure.meaning} at {words.place(axes, point)}"
            at = tuple(zip(names, cells, strict=True))
            headlines.append(Headline(name, measure.unit, estimate, measure.name, at))
            rows.append((*cells, *estimate, *(each.of(runs[point]).value for each in others)))
        self.headlines = tuple(headlines)
        columns = [*names, measure.column, "low", "high", *(each.column for each in others)]
        self.table = pl.DataFrame(rows, columns, orient="row")
        self.title = words.title(question, axes, measure)
        self._words = words.sentences(question, axes, measure, found)
        self.findings = found.stored(axes)
        self.caveats = caveats_of_sweep(axes, measure, self.runs)

    def _chart_data(self) -> dict[str, Any]:
        return {"panels": {"current": [as_cell(axis.marked) for axis in self._axes]}}
