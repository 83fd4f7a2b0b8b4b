"""What `tune` answers."""

from typing import Any

import polars as pl

from braziers.design.variables import Variable
from braziers.lab.questions.tune import words
from braziers.lab.questions.tune.findings import findings_of
from braziers.lab.result import Headline, Question
from braziers.lab.search.result import SearchResult
from braziers.lab.search.searching import Search
from braziers.lab.trials import as_cells, values_in_words
from braziers.sim.run import Run
from braziers.stats.estimate import rough


class Tuning(SearchResult):
    """The search for one setting's value. It is that of `balance`, with one setting and target.

    `found` is true if the value's whole interval lies within the tolerance. Then `value` and
    `design` give the answer; otherwise they are None. `closest` is the best value that was played,
    `run` its fights and `estimate` their result.
    """

    def __init__(self, question: Question, variable: Variable, search: Search) -> None:
        super().__init__(question, search)
        [target], [dimension] = search.targets, search.space.dimensions
        found, measure, runs = findings_of(search), target.measure, search.closest.runs
        self._variable = variable
        self.closest: Any = found.closest
        self.value: Any = self.closest if self.found else None
        self.estimate = found.estimate
        self.run: Run | None = runs[0] if runs else None
        at = {variable: self.closest}
        name = f"{measure.meaning} at {values_in_words(at)}"
        self.headlines = (Headline(name, measure.unit, self.estimate, target.name, as_cells(at)),)
        self.table = table_of(search)
        self.title = words.title(question, dimension, measure)
        self._words = words.sentences(question, dimension, self._findings, found)

    def _chart_data(self) -> dict[str, Any]:
        return {"panels": {"current": [self._variable.current]}}


def table_of(search: Search) -> pl.DataFrame:
    """A row for each value that was tried, and a last one for the closest."""
    [target], [dimension], best = search.targets, search.space.dimensions, search.closest
    rows = []
    for point in sorted({*search.screen.seen, best.point}):
        if check := search.checks.get(point):
            fights, estimate = check.fights, check.estimates[0]
        elif search.checks:
            fights, estimate = 0, rough(float(search.screen.values([point])[0, 0]))
        else:  # So far there has been only a rough look at the design's own value.
            fights, estimate = 0, rough(best.estimates[0].value)
        rows.append((dimension.values[point[0]], "search", fights, *estimate))
    rows.append((dimension.values[best.point[0]], "check", best.fights, *best.estimates[0]))
    columns = [dimension.variable.name, "stage", "fights", target.measure.column, "low", "high"]
    return pl.DataFrame(rows, columns, orient="row")
