"""What `feel` answers."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np
import polars as pl

from braziers.lab.measures.arcs import DECISION_ENDS, Arcs
from braziers.lab.measures.measure import FEELINGS, feel_by_fight
from braziers.lab.questions.feel import words
from braziers.lab.questions.feel.findings import Extreme, Record, extremes_of, findings_of
from braziers.lab.result import Exhibit, Headline, Question, Result, table_data
from braziers.render.rare_turns import last_common_turn
from braziers.sim.run import Run, caveats_of, sample_of
from braziers.stats.estimate import Estimate

QUARTILES = (0.25, 0.5, 0.75)
CALIBRATION_COLUMNS = {
    "chance": str,
    "turns": int,
    "forecast": float,
    "win_rate": float,
    "low": float,
    "high": float,
}


class Feel(Result):
    """What a bot's fights are like. `table` has each measure with its definition.

    `per_fight` has a row for each fight of `run`. `calibration` sets the win chance against how
    often such turns led to a win, both as the learner rated it and as it was fitted to this run.
    """

    def __init__(self, question: Question, run: Run) -> None:
        self.question, self.run, self._arcs = question, run, Arcs(run)
        self.per_fight: pl.DataFrame = feel_by_fight(run, decisions=True).drop(DECISION_ENDS)
        found = findings_of(self._arcs, self.per_fight)
        estimates = found.estimates
        self.lead_changes: Estimate = estimates["lead_changes"]
        self.comeback_rate: Estimate = estimates["comeback_rate"]
        self.settled_turn: Estimate = estimates["settled_turn"]
        self.dead_turns: Estimate = estimates["dead_turns"]
        self.decision_rate: Estimate = estimates["decision_rate"]
        self.miscalibration: Estimate = found.miscalibration
        """The mean gap between the win chance and the results."""
        self.calibration = calibration_table(self._arcs)
        rows = [(each.name, *estimates[each.name], each.definition) for each in FEELINGS]
        columns = ["measure", "value", "low", "high", "definition"]
        self.table = pl.DataFrame(rows, columns, orient="row")
        self.headlines = (
            *(Headline(each.meaning, each.unit, estimates[each.name]) for each in FEELINGS),
            Headline("Win rate", "share", run.win_rate),
            Headline("Miscalibration", "share", self.miscalibration),
        )
        self.title, self._words = words.title(run), words.sentences(run, found)
        self.caveats = found.caveats + caveats_of(run)

    def _chart_data(self) -> dict[str, Any]:
        last_turn = last_common_turn(sample_of(self.run).tables.ends())
        tables = {
            "chances": self._chances_by_turn(last_turn + 1),
            "turns": self._fights_by_turn(last_turn),
            "calibration": table_data(self.calibration),
        }
        return {"panels": {"tables": tables}}

    def _chances_by_turn(self, last_turn: int) -> dict[str, Any]:
        won, rows = self.per_fight["won"].to_numpy(), []
        for result, fights in (("Won", won), ("Not won", ~won)):
            if not fights.any():
                continue
            for turn in range(1, last_turn + 1):
                quartiles = np.quantile(self._arcs.at(turn)[fights], QUARTILES)
                rows.append((turn, result, *quartiles.round(4).tolist()))
        return {"columns": ["turn", "result", "low", "median", "high"], "rows": rows}

    def _fights_by_turn(self, last_turn: int) -> dict[str, Any]:
        arcs, rows = self._arcs, []
        for turn in range(1, last_turn + 1):
            in_doubt = (self.per_fight["settled_turn"] >= turn).sum()
            played = (self.per_fight["turns"] >= turn).sum()
            rows.append((turn, in_doubt, played, int(arcs.matters[arcs.turn == turn].sum())))
        return {"columns": ["turn", "in_doubt", "played", "decisions"], "rows": rows}

    def _exhibits(self) -> Sequence[Exhibit]:
        return self._cached_exhibits

    @cached_property
    def _cached_exhibits(self) -> tuple[Exhibit, ...]:
        sample_of(self.run).job.check_rules()
        return tuple(map(self._exhibit, extremes_of(self._arcs, self.per_fight)))

    def _exhibit(self, extreme: Extreme) -> Exhibit:
        """A decision opens at its own move, and any other at the start of its turn."""
        log = sample_of(self.run).replayed(extreme.fight).last_turn_log()
        moves = log["key_move" if extreme.record is Record.DECISION else "first_move"]
        game = partial(self.run.game, extreme.fight)
        return Exhibit(words.caption(extreme), game, int(moves[extreme.turn - 1]))


def calibration_table(arcs: Arcs) -> pl.DataFrame:
    rows = [
        (chance, band.turns, band.forecast, *band.won)
        for chance, bands in (("rated", arcs.rated_bands), ("fitted", arcs.fitted_bands))
        for band in bands
    ]
    return pl.DataFrame(rows, CALIBRATION_COLUMNS, orient="row")
