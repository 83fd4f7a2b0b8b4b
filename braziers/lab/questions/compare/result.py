"""What `compare` answers."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any

import polars as pl

from braziers.bots.bot import bot_to_data
from braziers.errors import BraziersError
from braziers.lab.answer import StoredEstimate
from braziers.lab.measures.calibration import calibration_caveats
from braziers.lab.measures.measure import (
    FEELINGS,
    TURNS,
    WIN_RATE,
    Measure,
    measure_named,
    shared_measures,
)
from braziers.lab.questions.compare import words
from braziers.lab.questions.compare.findings import Agreement, findings_of, name_of_difference
from braziers.lab.questions.compare.pairing import gaps_between
from braziers.lab.questions.compare.panel import as_evidence
from braziers.lab.result import Headline, Question, Result
from braziers.play.game import Game
from braziers.render.palette import SIDES
from braziers.schema.turn_table import Series
from braziers.sim.options import RunOptions
from braziers.sim.run import Run, caveats_of, sample_of
from braziers.stats.estimate import Estimate
from braziers.stats.intervals import Gaps, widened, z_for
from braziers.values import Values

ENDINGS = ("outcome", "turns", "player_hp", "enemy_hp")
CHARTED_MEANS = {"turns": ("Turns", "turns"), "player_hp": ("Your HP at the end", "HP")}
CHARTED_BANDS = {"player_hp": "Your HP", "enemy_hp": "The enemy's HP"}


class Comparison(Result):
    """Two runs under one seed, set side by side. Every difference is B minus A."""

    agreed: bool
    """False if B surely wins more for one player of the panel, and surely less for another."""
    panel: Values
    """By name, the same comparison as casual and the learner play it, if they were asked."""

    def __init__(
        self, a: Run, b: Run, _gaps: dict[str, Gaps] | None = None, *, feel: bool = False
    ) -> None:
        if (a.seed, a.fights) != (b.seed, b.fights):
            raise BraziersError("Two runs pair only if they have the same seed and fights.")
        self.a, self.b = a, b
        self._feelings = FEELINGS if feel else ()
        self._measures = shared_measures(a.design, b.design)
        self._gaps = _gaps or gaps_between(a, b)
        self.difference: Estimate = self.difference_in("win_rate")
        self.gained, self.lost = self._gaps["win_rate"].gained, self._gaps["win_rate"].lost
        """The fights that only B won, and that only A won."""
        self.changes = a.design.diff(b.design)
        self.question = question_of(a, b, feel)
        self.title = words.title(a, b, self.changes.summary)
        self.headlines = (
            self._headline(WIN_RATE),
            Headline("Win rate of A", "share", a.win_rate),
            Headline("Win rate of B", "share", b.win_rate),
            self._headline(TURNS),
            *map(self._headline, self._feelings),
        )
        self.table = self._table()
        self._set_panel({})

    def _set_panel(self, panel: Mapping[str, "Comparison"]) -> None:
        """Also sets all that depends on the panel: the findings, their words and the caveats."""
        a, b = self.a, self.b
        self.panel = Values(dict(panel))
        found = findings_of((a, b), self.difference_in, self._feelings, self._differences)
        self.agreed = found.agreement is Agreement.AGREEMENT
        self.findings = found.stored()
        self._words = words.sentences(a, b, found)
        others = [run for each in panel.values() for run in (each.a, each.b)]
        calibration = calibration_caveats(a, b) if self._feelings else ()
        self.caveats = calibration + caveats_of(a, b, *others)

    def difference_in(self, measure: str) -> Estimate:
        """B minus A, for any measure in `table`, or of feel if both bots have a win chance.

        The intervals of the measures of feel hold all together.
        """
        found = measure_named(measure, self._measures | {each.name: each for each in FEELINGS})
        if not found.is_feel:
            return found.difference(self._gaps[measure])
        return widened(found.difference(found.gaps(self.a, self.b)), z_for(len(FEELINGS)))

    @cached_property
    def flipped(self) -> pl.DataFrame:
        """The fights whose outcome differs, with how each ended under A and under B."""
        sides = {"a": self.a.table, "b": self.b.table}
        ends = [
            table[name].alias(f"{name}_{side}") for name in ENDINGS for side, table in sides.items()
        ]
        both = pl.DataFrame([sides["a"]["fight"], *ends])
        return both.filter(pl.col("outcome_a") != pl.col("outcome_b"))

    def games(self, fight: int) -> tuple[Game, Game]:
        """One fight as it went under A and under B, from the same seed."""
        return self.a.game(fight), self.b.game(fight)

    @property
    def _players(self) -> dict[str, "Comparison"]:
        """The panel's comparisons and this one, by player. Empty if there is no panel."""
        if self.panel and self.a.bot.name not in self.panel:
            return {self.a.bot.name: self, **self.panel}
        return dict(self.panel)

    @property
    def _differences(self) -> dict[str, Estimate]:
        return {name: each.difference for name, each in self._players.items()}

    def _headline(self, measure: Measure) -> Headline:
        difference = self.difference_in(measure.name)
        return Headline(name_of_difference(measure), measure.gap_unit, difference)

    def _table(self) -> pl.DataFrame:
        rows = []
        for measure in (*self._measures.values(), *self._feelings):
            a, b = measure.of(self.a).value, measure.of(self.b).value
            rows.append((measure.name, measure.meaning, a, b, *self.difference_in(measure.name)))
        columns = ["measure", "meaning", "a", "b", "difference", "low", "high"]
        return pl.DataFrame(rows, columns, orient="row")

    def _evidence(
        self, recorded: Sequence[StoredEstimate], options: RunOptions
    ) -> dict[str, Estimate]:
        return super()._evidence(recorded, options) | as_evidence(
            self._differences, self.a.bot.name
        )

    def _chart_data(self) -> dict[str, Any]:
        runs = self.a, self.b
        means = [
            {
                "title": title,
                "noun": noun,
                "estimates": [self.difference_in(name), self.a.mean(name), self.b.mean(name)],
            }
            for name, (title, noun) in CHARTED_MEANS.items()
        ]
        means += [
            {
                "title": each.meaning,
                "noun": "points" if each.is_share else "",
                "estimates": [self.difference_in(each.name), each.of(self.a), each.of(self.b)],
            }
            for each in self._feelings
        ]
        bands = [
            {
                "title": title,
                "thresholds": [],
                "lines": [
                    sample_of(run).tables.line(Series(name, side, colour))
                    for run, (side, colour) in zip(runs, SIDES.items(), strict=True)
                ],
            }
            for name, title in CHARTED_BANDS.items()
        ]
        panels = {"means": means, "flips": (self.lost, self.gained), "bands": bands}
        panels["players"] = [
            {"name": name, "estimates": [each.difference, each.a.win_rate, each.b.win_rate]}
            for name, each in self._players.items()
        ]
        return {"lengths": [sample_of(run).tables.ends() for run in runs], "panels": panels}


def question_of(a: Run, b: Run, feel: bool) -> Question:
    arguments: dict[str, Any] = {}
    if a.bot != b.bot:
        arguments["bot_b"] = bot_to_data(b.bot)
    if feel:
        arguments["feel"] = True
    code = sample_of(a).code | sample_of(b).code
    designs, bot_b = (a.design, b.design), None if a.bot == b.bot else b.bot
    return Question("compare", designs, a.bot, a.seed, a.fights, arguments, code, bot_b)


def with_panel(comparison: Comparison, panel: Mapping[str, Comparison]) -> Comparison:
    """A copy that has this panel. The panel may include the comparison itself."""
    whole = copy(comparison)
    whole._set_panel(panel)
    return whole
