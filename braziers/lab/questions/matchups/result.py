"""What `matchups` answers."""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from braziers.checks import folded
from braziers.errors import BraziersError, advice, quoted
from braziers.lab.questions.matchups import words
from braziers.lab.questions.matchups.findings import Cell, caveats_about_rules, findings_of
from braziers.lab.result import Headline, Question, Result
from braziers.render.html import html
from braziers.sim.run import Run, caveats_of

GAP_COLUMNS = {
    "deck": pl.String,
    "other_deck": pl.String,
    "enemy": pl.String,
    "difference": pl.Float64,
    "low": pl.Float64,
    "high": pl.Float64,
}


class Matchups(Result):
    """A win rate for each deck against each enemy. `run` gives the fights behind one."""

    def __init__(self, question: Question, runs: Mapping[Cell, Run]) -> None:
        self.question, self._runs = question, dict(runs)
        found = findings_of(runs)
        self.decks, self.enemies = found.decks, found.enemies
        self.unbeaten = found.unbeaten
        """The enemies against which every deck surely wins less than half of its fights."""
        self.best_everywhere = found.best_everywhere
        """The deck that is surely ahead of every other against every enemy, if there is one."""
        self.never_behind = found.never_behind
        """The decks that could still be best everywhere: none is surely ahead of them anywhere."""
        self.gaps = pl.DataFrame(
            [(*names, *gap) for names, gap in found.gaps.items()], GAP_COLUMNS, orient="row"
        )
        """How much more often one deck wins than another, against each enemy."""
        self.same_question = found.same_question
        """Groups of enemies that surely favour the same decks."""
        self.headlines = tuple(
            Headline(f"{deck} against {enemy}", "share", run.win_rate)
            for (deck, enemy), run in runs.items()
        )
        self.table = pl.DataFrame(
            [(*cell, *run.win_rate, run.mean("turns").value) for cell, run in runs.items()],
            ["deck", "enemy", "win_rate", "low", "high", "mean_turns"],
            orient="row",
        )
        self.title = words.title(question, found)
        self._words = words.sentences(question, found, self.headlines)
        self.findings = found.stored()
        decks, enemies = question.designs[: len(self.decks)], question.designs[len(self.decks) :]
        self.caveats = caveats_about_rules(decks, enemies) + caveats_of(*runs.values())

    def run(self, deck: str, enemy: str) -> Run:
        """One cell's fights. Its `design` is that deck against that enemy."""
        row, column = name_in(self.decks, deck, "a deck"), name_in(self.enemies, enemy, "an enemy")
        return self._runs[row, column]

    def _chart_data(self) -> dict[str, Any]:
        return {"panels": {}}

    def _repr_html_(self) -> str:
        """It has too many designs to say how each differs from the default."""
        return html(
            "result", title=self.title, differs=[], sentence=self.sentence, chart=self.chart()
        )


def name_in(names: Sequence[str], given: object, kind: str) -> str:
    for name in names:
        if folded(name) == folded(str(given)):
            return name
    raise BraziersError(f"{quoted(given)} is not {kind} here. {advice(given, names)}")
