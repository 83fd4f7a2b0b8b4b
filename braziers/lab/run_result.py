"""A plain run, seen as the answer to a question."""

from typing import Any

from braziers.errors import BraziersError, quoted
from braziers.lab.result import Headline, Question, Result
from braziers.sim.run import Run, caveats_of, sample_of
from braziers.stats.estimate import in_percent


class RunResult(Result):
    """Its table is the run's `counts`."""

    def __init__(self, run: Run) -> None:
        self.run, turns = run, run.mean("turns")
        self.question = Question(
            "simulate", (run.design,), run.bot, run.seed, run.fights, code=sample_of(run).code
        )
        self.title = run.design.name
        self.table = run.counts
        self.headlines = (
            Headline("Win rate", "share", run.win_rate),
            Headline("Turns", "number", turns),
        )
        self.caveats = caveats_of(run)
        self._words = (
            f"Played by {run.bot}, the win rate is {in_percent(run.win_rate)}, "
            f"and fights last {turns.value:.2f} turns on average."
        )

    def _chart_data(self) -> dict[str, Any]:
        return sample_of(self.run).tables.chart_data()


def as_result(answer: Result | Run) -> Result:
    if isinstance(answer, Run):
        return RunResult(answer)
    if not isinstance(answer, Result):
        raise BraziersError(f"{quoted(answer)} is not the result of a question, such as compare.")
    return answer
